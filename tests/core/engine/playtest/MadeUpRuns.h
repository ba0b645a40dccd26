#pragma once

#include "engine/playtest/Plan.h"

namespace palanca::test {

constexpr double madeUpLimit = 300;

/// One for each length in seconds, scoring ten a second: a loss, unless it reaches the limit.
inline BotRuns runsLasting(const std::vector<double>& lengths) {
    BotRuns runs;
    for (const double length : lengths) {
        const double seconds = std::min(length, madeUpLimit);
        runs.push_back(
            {{.outcome = seconds < madeUpLimit ? Played::Outcome::Lost : Played::Outcome::TimeLimit,
              .playTicks = Tick(seconds * ticksPerSecond),
              .score = seconds * 10},
             Seed(runs.size())});
    }
    return runs;
}

inline void makeFaulted(BotRun& run) {
    run = {{.outcome = Played::Outcome::Faulted}, run.seed, Fault{}};
}

} // namespace palanca::test
