#pragma once

#include "engine/playtest/PlanBuilder.h"
#include "engine/run/PlayerProcess.h"

namespace palanca {

/// Plays one run of a playtest again to get its recording, which leads to the same end, or the
/// same fault of the game's, with no bot.
class RunRecorder : public QObject {
    Q_OBJECT

public:
    explicit RunRecorder(QObject* parent = nullptr);

    /// Abandons the one under way.
    void record(const Plan& plan, const BotRun& run);
    void cancel();

signals:
    /// The run's end is at its `lastTick`.
    void finished(const palanca::Result<palanca::Recording>& recording);

private:
    void onBuilt(const Result<BuiltPlan>& built);
    void finish(const Result<Recording>& recording);

    BotRun m_run;
    PlanBuilder m_builder;
    Player m_process;
};

} // namespace palanca
