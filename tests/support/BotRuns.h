#pragma once

#include "engine/playtest/Solution.h"
#include "engine/playtest/Summary.h"
#include "engine/run/Recording.h"

/// Playtests for tests. An Error throws, which fails the test.
namespace palanca::test {

/// For a stock game, on seeds that no bot was tuned on.
Plan stockPlan(const QString& id, BotSkill skill, int runs, const Assignments& values = {});

Plan generalPlan(std::string source, BotSkill skill, int runs, int seconds);

Result<BotRuns> tryPlaytest(const Plan& plan, int workers);
BotRuns playtestOf(const Plan& plan, int workers = 2);
/// On the plan's own measure.
double measureOf(const Plan& plan);

Recording recordingOf(const Plan& plan, const BotRun& run);
/// Plays a recording with no bot.
Reply replayTo(const Plan& plan, const Recording& recording, Tick tick);

/// Within a number of steps, and so the same on any computer.
Result<Solution> trySolve(std::string source, Quest::Goal goal, std::int64_t steps);
Solution solutionOf(std::string source, Quest::Goal goal, std::int64_t steps);

} // namespace palanca::test
