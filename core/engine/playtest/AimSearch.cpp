#include "engine/playtest/AimSearch.h"

#include <cmath>
#include <numeric>

namespace palanca {
namespace {

constexpr int pointsOfAScan = 13;
constexpr int mostCloserLooks = 3;
constexpr int mostHalvings = 7;
constexpr int mostConfirmations = 4;
constexpr int runsOfASecondTry = 4; // times those of the first

} // namespace

AimSearch::AimSearch(Axis axis, Goal goal, int runs)
    : m_axis(std::move(axis)), m_goal(goal), m_runs(runs) {
    std::ranges::copy(m_axis.spread(pointsOfAScan), std::back_inserter(m_toScan));
    scanNext();
}

void AimSearch::report(std::optional<Estimate> measured) {
    if (!m_trial) return;
    m_trials++;
    if (m_trial->stage == Stage::Refine) return refine(measured);
    if (m_trial->stage == Stage::Confirm) return judge(measured);
    m_scanned[m_trial->value] = measured;
    scanNext();
}

double AimSearch::progress() const {
    if (!m_trial) return 1;
    const double usual = pointsOfAScan + mostHalvings;
    return m_trials < usual ? 0.9 * m_trials / usual : 1 - 0.1 * usual / m_trials;
}

double AimSearch::miss(Estimate estimate) const { return std::abs(estimate.value - m_goal.target); }

void AimSearch::scanNext() {
    if (m_toScan.empty()) findStretches();
    if (m_toScan.empty()) return beginStretch();
    m_trial = {Stage::Scan, m_toScan.front(), 0, (m_runs + 1) / 2};
    m_toScan.pop_front();
}

void AimSearch::findStretches() {
    std::optional<std::pair<double, Estimate>> last;
    std::vector<Stretch> loneValues;
    m_result = {};
    for (const auto& [value, measured] : m_scanned) {
        if (!measured) continue;
        if (m_result.runs == 0 || miss(*measured) < miss(m_result.measured))
            m_result = {AimResult::Verdict::OutOfReach, value, *measured, (m_runs + 1) / 2};
        const bool under = measured->value < m_goal.target;
        if (last && under != (last->second.value < m_goal.target))
            m_stretches.push_back(
                {under ? value : last->first, under ? last->first : value, m_runs});
        if (m_goal.isMetBy(*measured)) loneValues.push_back({value, value, m_runs});
        last = {value, *measured};
    }
    const auto fromPresent = [this](const Stretch& stretch) {
        return std::abs(std::midpoint(stretch.under, stretch.over) - m_axis.present);
    };
    std::ranges::stable_sort(m_stretches, {}, fromPresent);
    std::ranges::stable_sort(loneValues, {}, fromPresent);
    std::ranges::copy(loneValues, std::back_inserter(m_stretches));
    if (m_stretches.empty() && m_result.runs > 0 && m_closerLooks++ < mostCloserLooks)
        lookAround(m_result.value);
}

/// A peak or a dip that reaches the goal can hide on either side of the nearest value.
void AimSearch::lookAround(double value) {
    const auto nearest = m_scanned.find(value);
    const auto below = nearest == m_scanned.begin() ? nearest : std::prev(nearest);
    const auto above = std::next(nearest) == m_scanned.end() ? nearest : std::next(nearest);
    for (const auto& neighbour : {below, above}) {
        const double between = m_axis.snap(std::midpoint(value, neighbour->first));
        if (!m_scanned.contains(between)) m_toScan.push_back(between);
    }
}

void AimSearch::beginStretch() {
    if (m_stretches.empty() || m_confirmations == mostConfirmations) return m_trial.reset();
    m_narrowed = m_stretches.front();
    m_halvings = 0;
    m_best.reset();
    for (const double end : {m_narrowed.under, m_narrowed.over}) {
        // The scan had the fewest runs, so a value that has had more is preferred.
        const double doubt = m_narrowed.runs > m_runs ? m_goal.tolerance() : 0;
        const std::pair scanned(miss(m_scanned.at(end).value_or(Estimate{})) + doubt, end);
        m_best = std::min(m_best.value_or(scanned), scanned);
    }
    halve();
}

void AimSearch::halve() {
    const double middle = m_axis.snap(std::midpoint(m_narrowed.under, m_narrowed.over));
    const bool noneBetween = middle == m_narrowed.under || middle == m_narrowed.over;
    if (noneBetween || m_halvings++ == mostHalvings) return confirm();
    m_trial = {Stage::Refine, middle, m_firstRun, m_narrowed.runs};
}

void AimSearch::refine(std::optional<Estimate> measured) {
    if (!measured) return confirm();
    const double value = m_trial->value;
    m_best = std::min(m_best, std::optional(std::pair(miss(*measured), value)));
    if (miss(*measured) <= m_goal.tolerance() / 10) return confirm();
    (measured->value < m_goal.target ? m_narrowed.under : m_narrowed.over) = value;
    halve();
}

void AimSearch::confirm() {
    m_confirmations++;
    m_trial = {Stage::Confirm, m_best->second, m_firstRun + m_narrowed.runs, 2 * m_narrowed.runs};
}

void AimSearch::judge(std::optional<Estimate> measured) {
    const Trial trial = *m_trial;
    if (measured && m_goal.isMetBy(*measured)) {
        m_result = {AimResult::Verdict::Found, trial.value, *measured, trial.runs};
        return m_trial.reset();
    }
    const bool isFirst = m_result.verdict != AimResult::Verdict::Unconfirmed;
    if (measured && (isFirst || miss(*measured) < miss(m_result.measured)))
        m_result = {AimResult::Verdict::Unconfirmed, trial.value, *measured, trial.runs};

    // A near miss may be bad luck, and more runs will tell. A wide one is a jump in the curve.
    Stretch& stretch = m_stretches.front();
    if (measured && miss(*measured) <= 3 * m_goal.tolerance() && stretch.runs == m_runs)
        stretch.runs *= runsOfASecondTry;
    else
        m_stretches.pop_front();
    m_firstRun = trial.firstRun + trial.runs;
    beginStretch();
}

} // namespace palanca
