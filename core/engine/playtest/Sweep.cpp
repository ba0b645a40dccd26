#include "engine/playtest/Sweep.h"

namespace palanca {

Sweep::Sweep(int workers, QObject* parent) : QObject(parent), m_playtest(workers) {
    connect(&m_playtest, &Playtest::progressed, this, &Sweep::progressed);
    connect(&m_playtest, &Playtest::finished, this, &Sweep::onPlaytestFinished);
}

void Sweep::start(const Plan& plan, const Axis& axis, int points) {
    m_plan = plan;
    m_constant = axis.constant;
    m_values = axis.spread(std::max(1, points));
    m_points.clear();
    playNext();
}

double Sweep::progress() const {
    if (m_values.empty()) return 0;
    return (double(m_points.size()) + (isBusy() ? m_playtest.progress() : 0)) /
           double(m_values.size());
}

void Sweep::playNext() { m_playtest.start(m_plan.with(m_constant, m_values[m_points.size()])); }

void Sweep::onPlaytestFinished(const Failure& failure) {
    if (failure) return emit finished(failure);
    m_points.push_back({m_values[m_points.size()], Summary::of(m_playtest.runs())});
    if (m_points.size() == m_values.size()) return emit finished({});
    playNext();
    emit progressed();
}

} // namespace palanca
