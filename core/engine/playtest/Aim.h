#pragma once

#include "engine/playtest/AimSearch.h"
#include "engine/playtest/Sweep.h"

namespace palanca {

/// Looks for the value of one constant that meets a goal, without blocking.
class Aim : public QObject {
    Q_OBJECT

public:
    explicit Aim(int workers, QObject* parent = nullptr);

    /// Why a plan could never show that this goal is met, if that is so.
    static Failure objection(const Plan& plan, const Goal& goal);

    /// Abandons the aim under way. No signal comes before this has returned.
    void start(const Plan& plan, const Axis& axis, const Goal& goal);
    void cancel() { m_playtest.cancel(); }
    bool isBusy() const { return m_playtest.isBusy(); }

    /// Each playtest so far, in the order played.
    const std::vector<SweepPoint>& tried() const { return m_tried; }
    double progress() const { return m_search ? m_search->progress() : 0; } ///< from 0 to 1

    // Once it has finished with no failure.
    AimResult result() const { return m_search ? m_search->result() : AimResult{}; }
    QString sentence() const;

signals:
    void progressed();
    void finished(const palanca::Failure& failure);

private:
    void play(const AimSearch::Trial& trial);
    void onPlaytestFinished(const Failure& failure);

    Plan m_plan;
    Axis m_axis;
    Goal m_goal;
    std::optional<AimSearch> m_search;
    std::vector<SweepPoint> m_tried;
    Playtest m_playtest;
};

} // namespace palanca
