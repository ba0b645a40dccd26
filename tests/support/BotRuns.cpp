#include "support/BotRuns.h"

#include "content/game/FolderPlan.h"
#include "engine/playtest/Playtest.h"
#include "engine/playtest/RunRecorder.h"
#include "engine/playtest/Solver.h"
#include "engine/run/Replay.h"
#include "support/Abandon.h"
#include "system/Await.h"

#include <QEventLoop>

namespace palanca::test {
namespace {

constexpr Seed heldOutSeed = 20'240'607;

} // namespace

Plan stockPlan(const QString& id, BotSkill skill, int runs, const Assignments& values) {
    Plan plan = orAbandon(FolderPlan::of(orAbandon(GameFolder::find(id))));
    for (const Assignment& value : values) {
        if (!findByName(findConstants(plan.source), value.name))
            abandon("No constant " + QString::fromStdString(value.name));
        plan = plan.with(value.name, value.value);
    }
    plan.skill = skill;
    plan.runs = runs;
    plan.firstSeed = heldOutSeed;
    return plan;
}

Plan generalPlan(std::string source, BotSkill skill, int runs, int seconds) {
    Plan plan = Plan::general(std::move(source));
    plan.skill = skill;
    plan.runs = runs;
    plan.limit = seconds * ticksPerSecond;
    plan.firstSeed = heldOutSeed;
    return plan;
}

Result<BotRuns> tryPlaytest(const Plan& plan, int workers) {
    Playtest playtest(workers);
    if (const Failure failure =
            awaitSignal(playtest, &Playtest::finished, [&] { playtest.start(plan); }))
        return *failure;
    return playtest.runs();
}

BotRuns playtestOf(const Plan& plan, int workers) { return orAbandon(tryPlaytest(plan, workers)); }

double measureOf(const Plan& plan) {
    return Summary::of(playtestOf(plan)).measured(plan.measure).value().value;
}

Recording recordingOf(const Plan& plan, const BotRun& run) {
    RunRecorder recorder;
    QEventLoop loop;
    Result<Recording> result = Error{};
    QObject::connect(&recorder, &RunRecorder::finished, &loop,
                     [&](const Result<Recording>& recording) {
                         result = recording;
                         loop.quit();
                     });
    recorder.record(plan, run);
    loop.exec();
    return orAbandon(result);
}

Reply replayTo(const Plan& plan, const Recording& recording, Tick tick) {
    return Replay(std::get<Built>(Replay::build(plan.source, recording)), recording)
        .goTo(tick, false);
}

Result<Solution> trySolve(std::string source, Quest::Goal goal, std::int64_t steps) {
    Solver solver;
    const Quest quest{.source = std::move(source), .goal = goal, .steps = steps};
    if (const Failure failure =
            awaitSignal(solver, &Solver::finished, [&] { solver.start(quest); }))
        return *failure;
    return solver.solution();
}

Solution solutionOf(std::string source, Quest::Goal goal, std::int64_t steps) {
    return orAbandon(trySolve(std::move(source), goal, steps));
}

} // namespace palanca::test
