#pragma once

#include "engine/playtest/PlanBuilder.h"

#include <deque>
#include <map>

namespace palanca {

/// Has a bot play a plan's runs, in player processes of low priority. Runs are given out in the
/// order of their seeds, so what runs() holds never depends on the number of workers, and the
/// first results are not just the short runs.
class Playtest : public QObject {
    Q_OBJECT

public:
    /// A hang costs half a second, so a playtest ends early at this many faults.
    static constexpr int mostFaults = 5;

    /// One for each core but the one that the window needs, and at least one.
    static int spareCores();

    explicit Playtest(int workers, QObject* parent = nullptr);

    /// Abandons the playtest under way. No signal comes before this has returned.
    void start(const Plan& plan);
    /// Ends the processes and keeps the runs so far. No signal follows.
    void cancel();
    bool isBusy() const { return m_busy; }

    const Plan& plan() const { return m_plan; }
    const BotRuns& runs() const { return m_runs; }
    double progress() const { return double(m_runs.size()) / std::max(1, m_plan.runs); }

signals:
    /// runs() has grown. This can come thousands of times a second: repaint on a timer.
    void progressed();
    /// A failure is a game or a bot that does not build, a game that its bot cannot read, or the
    /// computer's. A crash or a hang is the outcome of one run.
    void finished(const palanca::Failure& failure);

private:
    struct Worker {
        Player process{};
        std::deque<int> queue{}; ///< the runs that it has been asked for
    };

    void onBuilt(const Result<BuiltPlan>& built);
    void startProcess(Worker& worker);
    void feed(Worker& worker, std::size_t depth);
    void ask(Worker& worker, int index);
    void onPlayed(Worker& worker, const Played& played);
    void onFaulted(Worker& worker, const Fault& fault);
    void giveOut();
    void finish(const Failure& failure);

    Plan m_plan;
    PlanBuilder m_builder;
    BuiltPlan m_built;
    std::vector<Worker> m_workers;
    int m_asked = 0;
    std::map<int, BotRun> m_early; ///< finished, with an earlier run still to come
    BotRuns m_runs;
    int m_faults = 0;
    bool m_busy = false;
};

} // namespace palanca
