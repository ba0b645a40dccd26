#pragma once

#include "engine/playtest/Summary.h"
#include "system/Result.h"

namespace palanca {

/// What an aim looks for: a median length or score, or a win rate from 0 to 1.
struct Goal {
    Q_DECLARE_TR_FUNCTIONS(Goal)

public:
    /// From `seconds=60`, `score=25`, `win_rate=0.5` or `win_rate=50%`.
    static Result<Goal> parse(const QString& text);

    /// A goal to begin with: a little under what the game gives now, since most constants can make
    /// a game that much harder.
    static Goal suggested(Measure measure, const Summary& present);

    /// Five points of a win rate, or a tenth of any other target.
    double tolerance() const;
    /// Never by a value that the time limit cut short.
    bool isMetBy(Estimate estimate) const;

    Measure measure = Measure::Seconds;
    double target = 0;
};

} // namespace palanca
