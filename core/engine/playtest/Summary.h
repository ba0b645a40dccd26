#pragma once

#include "engine/playtest/Plan.h"

namespace palanca {

/// A number that a playtest measured.
struct Estimate {
    double value = 0;
    bool atLeast = false; ///< the time limit cut those runs short: the true value is no less
    bool operator==(const Estimate&) const = default;
};

struct Spread {
    Estimate p10;
    Estimate median;
    Estimate p90;
    double least = 0;
    double most = 0;
};

/// What a playtest's runs add up to. Those that faulted are counted, and left out of all else.
struct Summary {
    struct Cause {
        Bilingual text; ///< empty for the losses that the game gives no cause for
        int runs = 0;
    };
    /// The share of runs that have not been lost after so many seconds.
    struct Survival {
        double seconds = 0;
        double share = 1;
    };

    static Summary of(const BotRuns& runs);

    int completed() const { return won + lost + timeLimited; }
    double winRate() const { return completed() > 0 ? double(won) / completed() : 0; }
    /// Nothing if no run gives it.
    std::optional<Estimate> measured(Measure measure) const;

    int runs = 0;
    int won = 0;
    int lost = 0;
    int timeLimited = 0;
    int faulted = 0;
    std::optional<Spread> seconds;
    std::optional<Spread> score;    ///< a run that reached the limit counts with its score then
    std::vector<Survival> survival; ///< the corners of a staircase, from 0 s to the longest run
    std::vector<Cause> causes;      ///< of losses, the commonest first
    BotRuns faults;
    QStringList neverSeen; ///< boxes that the bot looked for, and no run reported
};

} // namespace palanca
