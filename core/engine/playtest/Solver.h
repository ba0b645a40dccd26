#pragma once

#include "engine/playtest/PlanBuilder.h"
#include "engine/playtest/Solution.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace palanca {

/// Answers "Can it be won?" and "Can it be broken?" without blocking, in one player process of low
/// priority. What it finds is shortened, and then replayed in a fresh process before it is told.
class Solver : public QObject {
    Q_OBJECT

public:
    explicit Solver(QObject* parent = nullptr);

    /// Abandons the search under way. No signal comes before this has returned.
    void start(const Quest& quest);
    /// Ends the processes. No signal follows.
    void cancel();
    bool isBusy() const { return m_busy; }

    const Quest& quest() const { return m_quest; }
    /// So far: `reached` grows while it searches.
    const Solution& solution() const { return m_solution; }
    double progress() const; ///< from 0 to 1

signals:
    /// About ten times a second.
    void progressed();
    /// A failure is a game that does not build or is too large, or the computer's.
    void finished(const palanca::Failure& failure);

private:
    void onBuilt(const Result<BuiltPlan>& built);
    void searchOn();
    void onSearched(const Searched& news);
    void onSearcherFaulted(const Fault& fault);
    void onTimeUp();
    Recording recordingOf(const Searched& news) const;
    void replayCandidate();
    void onReplayed(const std::optional<Fault>& fault, bool isWon);
    void finish(const Failure& failure);

    Quest m_quest;
    PlanBuilder m_builder;
    Libraries m_libraries;
    Search m_request;
    Player m_searcher;
    Player m_replayer;
    std::optional<Searched> m_candidate;
    Solution m_solution;
    QElapsedTimer m_clock;
    QElapsedTimer m_sliceClock;
    std::int64_t m_slice = 0;
    QDeadlineTimer m_shorteningEnds;
    QTimer m_deadline; ///< at which the searcher is ended, even in the middle of a slice
    bool m_busy = false;
};

} // namespace palanca
