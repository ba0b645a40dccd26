#pragma once

#include "engine/playtest/Summary.h"

namespace palanca {

/// How a changed game differs from its original, judged run by run on the same seeds.
struct Comparison {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    enum class Verdict { NothingToCompare, Same, WithinNoise, Higher, Lower };

    /// Stricter than the usual 1 in 20, because a learner compares after every move of a slider.
    static constexpr double significance = 0.01;

    /// Either playtest may be under way: a run counts once both have it, and neither faulted.
    static Comparison of(const BotRuns& original, const BotRuns& changed, Measure measure);

    /// One plain sentence, worded when called.
    QString sentence() const;

    Measure measure = Measure::WinRate;
    Verdict verdict = Verdict::NothingToCompare;
    int pairs = 0;
    Estimate before{};
    Estimate after{};
    double p = 1;

private:
    QString changeOfTheTypicalRun() const;
    QString changeOfOtherRuns() const;
};

} // namespace palanca
