#include "support/BotRuns.h"

#include "playtest/Playtest.h"
#include "playtest/RunRecorder.h"
#include "run/Replay.h"

#include <QDebug>
#include <QEventLoop>

namespace palanca::test {
namespace {

constexpr Seed heldOutSeed = 20'240'607;

template <class Value> Value orAbandonPlaytest(const Result<Value>& result) {
    if (result) return *result;
    qWarning().noquote() << result.error().message; // Qt Test does not show an exception's text
    throw std::runtime_error(result.error().message.toStdString());
}

} // namespace

Plan stockPlan(const QString& id, BotSkill skill, int runs, const Assignments& values) {
    Plan plan = orAbandonPlaytest(Plan::of(orAbandonPlaytest(GameFolder::find(id))));
    for (const Assignment& value : values) {
        if (!findByName(findConstants(plan.source), value.name))
            orAbandonPlaytest<Plan>(Error{"No constant " + QString::fromStdString(value.name)});
        plan = plan.with(value.name, value.value);
    }
    plan.skill = skill;
    plan.runs = runs;
    plan.firstSeed = heldOutSeed;
    return plan;
}

BotRuns playtestOf(const Plan& plan, int workers) {
    return orAbandonPlaytest(Playtest::playAndWait(plan, workers));
}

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
    return orAbandonPlaytest(result);
}

Reply replayTo(const Plan& plan, const Recording& recording, Tick tick) {
    return Replay(std::get<Built>(Replay::build(plan.source, recording)), recording)
        .goTo(tick, false);
}

} // namespace palanca::test
