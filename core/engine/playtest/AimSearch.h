#pragma once

#include "engine/playtest/Axis.h"
#include "engine/playtest/Goal.h"

#include <deque>
#include <map>

namespace palanca {

struct AimResult {
    enum class Verdict {
        Found,       ///< `measured` is from seeds that had no part in choosing the value
        Unconfirmed, ///< the curve comes to the goal, but no value held on fresh seeds
        OutOfReach,  ///< `value` is the nearest that the range comes
        Unmeasured,  ///< every value faulted, or the game reports no score
    };

    Verdict verdict = Verdict::Unmeasured;
    double value = 0;
    Estimate measured{};
    int runs = 0; ///< behind `measured`
};

/// Decides which playtests an aim needs, one at a time. A curve can rise and fall, so it scans
/// the whole range, halves each stretch that crosses the goal, starting with the one nearest the
/// constant's present value, and confirms the outcome on fresh seeds.
class AimSearch {
public:
    enum class Stage { Scan, Refine, Confirm };

    struct Trial {
        Stage stage = Stage::Scan;
        double value = 0;
        int firstRun = 0; ///< as Plan::seedOfRun counts
        int runs = 0;
    };

    AimSearch(Axis axis, Goal goal, int runs);

    /// Nothing once the search is over.
    const std::optional<Trial>& trial() const { return m_trial; }
    /// What that trial measured, if anything.
    void report(std::optional<Estimate> measured);

    const AimResult& result() const { return m_result; }
    double progress() const; ///< a guess from 0 to 1, which never goes back

private:
    /// From a value that measures below the goal to one above it; a lone value has equal ends.
    struct Stretch {
        double under = 0;
        double over = 0;
        int runs = 0;
    };

    void scanNext();
    void findStretches();
    void lookAround(double value);
    void beginStretch();
    void refine(std::optional<Estimate> measured);
    void halve();
    void confirm();
    void judge(std::optional<Estimate> measured);
    double miss(Estimate estimate) const;

    Axis m_axis;
    Goal m_goal;
    int m_runs;
    std::optional<Trial> m_trial;
    int m_trials = 0;
    int m_firstRun = 0; ///< of the seeds being used to choose

    std::deque<double> m_toScan;
    std::map<double, std::optional<Estimate>> m_scanned;
    int m_closerLooks = 0;

    std::deque<Stretch> m_stretches;
    Stretch m_narrowed;
    int m_halvings = 0;
    std::optional<std::pair<double, double>> m_best; ///< a miss, and the value that gave it
    int m_confirmations = 0;

    AimResult m_result;
};

} // namespace palanca
