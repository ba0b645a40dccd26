#include "engine/playtest/Aim.h"

#include "engine/playtest/PlaytestText.h"
#include "runtime/numbers/Numbers.h"

namespace palanca {

Aim::Aim(int workers, QObject* parent) : QObject(parent), m_playtest(workers) {
    connect(&m_playtest, &Playtest::finished, this, &Aim::onPlaytestFinished);
}

Failure Aim::objection(const Plan& plan, const Goal& goal) {
    const int limit = plan.limit / ticksPerSecond;
    if (goal.measure != Measure::Seconds || goal.target < limit) return std::nullopt;
    return Error{
        tr("The goal must be less than the time limit of a run, which is %1 s.").arg(limit)};
}

void Aim::start(const Plan& plan, const Axis& axis, const Goal& goal) {
    m_plan = plan;
    m_axis = axis;
    m_goal = goal;
    m_tried.clear();
    play(*m_search.emplace(axis, goal, plan.runs).trial());
}

void Aim::play(const AimSearch::Trial& trial) {
    Plan plan = m_plan.with(m_axis.constant, trial.value);
    plan.firstSeed = m_plan.seedOfRun(trial.firstRun);
    plan.runs = trial.runs;
    m_playtest.start(plan);
}

void Aim::onPlaytestFinished(const Failure& failure) {
    if (failure) return emit finished(failure);
    const Summary summary = Summary::of(m_playtest.runs());
    m_tried.push_back({m_search->trial()->value, summary});
    // A value that breaks the game is no answer.
    m_search->report(summary.faults.empty() ? summary.measured(m_goal.measure) : std::nullopt);
    if (!m_search->trial()) return emit finished({});
    play(*m_search->trial());
    emit progressed();
}

QString Aim::sentence() const {
    const auto show = [](double value) { return QString::fromStdString(formatGameNumber(value)); };
    const AimResult found = result();
    const QString name = QString::fromStdString(m_axis.constant);
    const QString value = show(found.value);
    const QString measured = PlaytestText::amount(m_goal.measure, found.measured);
    switch (found.verdict) {
    case AimResult::Verdict::Found:
        return tr("%1 = %2 meets the goal: on fresh seeds it gave %3.").arg(name, value, measured);
    case AimResult::Verdict::Unconfirmed:
        return tr("No value of %1 met the goal on fresh seeds. The nearest was %2, which gave %3.")
            .arg(name, value, measured);
    case AimResult::Verdict::OutOfReach:
        return tr("No value of %1 from %2 to %3 was found to meet the goal. The nearest was %4, "
                  "which gave %5.")
            .arg(name, show(m_axis.min), show(m_axis.max), value, measured);
    case AimResult::Verdict::Unmeasured: break;
    }
    if (!m_tried.empty() && m_tried.front().summary.faults.empty())
        return tr("There is nothing to aim at: the game's inspect() reports no score.");
    return tr("The game crashed or hung with every value of %1 that was tried.").arg(name);
}

} // namespace palanca
