#pragma once

#include "engine/playtest/Summary.h"

namespace palanca {

/// A playtest's results in words, for the window and the command line alike.
class PlaytestText {
    Q_DECLARE_TR_FUNCTIONS(PlaytestText)

public:
    static QString skill(BotSkill skill);
    /// Which bot plays, and for the general one that it is a rough model.
    static QString bot(const Plan& plan);
    /// Empty unless the general bot has no goal to play for.
    static QString aimless(const Plan& plan);
    static QString outcome(Played::Outcome outcome);
    /// The cause that the game gives, or else the outcome.
    static QString ending(const BotRun& run, Language language);
    /// "41 s", "over 300 s", "1,250" or "62%".
    static QString amount(Measure measure, Estimate estimate);
    /// The file, the line, the seed and the cause, for a run that has a fault.
    static QString fault(const BotRun& run);
    /// Empty unless the bot may have been playing blind.
    static QString neverSeen(const Summary& summary);
};

} // namespace palanca
