#pragma once

#include "engine/playtest/Axis.h"
#include "engine/playtest/Playtest.h"
#include "engine/playtest/Summary.h"

namespace palanca {

struct SweepPoint {
    double value = 0;
    Summary summary;
};

/// Playtests a plan at several values of one constant, all on the same seeds, without blocking.
class Sweep : public QObject {
    Q_OBJECT

public:
    static constexpr int usualPoints = 11;

    explicit Sweep(int workers, QObject* parent = nullptr);

    /// Abandons the sweep under way. No signal comes before this has returned.
    void start(const Plan& plan, const Axis& axis, int points = usualPoints);
    void cancel() { m_playtest.cancel(); }
    bool isBusy() const { return m_playtest.isBusy(); }

    /// Those that are complete, from the least value up.
    const std::vector<SweepPoint>& points() const { return m_points; }
    double progress() const; ///< from 0 to 1

signals:
    void progressed();
    void finished(const palanca::Failure& failure);

private:
    void playNext();
    void onPlaytestFinished(const Failure& failure);

    Plan m_plan;
    std::string m_constant;
    std::vector<double> m_values;
    std::vector<SweepPoint> m_points;
    Playtest m_playtest;
};

} // namespace palanca
