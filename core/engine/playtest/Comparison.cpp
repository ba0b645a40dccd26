#include "engine/playtest/Comparison.h"

#include "engine/playtest/PlaytestText.h"
#include "engine/playtest/SignedRank.h"

#include <cmath>

namespace palanca {
namespace {

std::optional<double> measureOfRun(const BotRun& run, Measure measure) {
    if (run.fault) return std::nullopt;
    if (measure == Measure::Seconds) return run.playTicks; // whole, so that ties are exact
    if (measure == Measure::WinRate) return run.outcome == Played::Outcome::Won ? 1 : 0;
    return run.score && std::isfinite(*run.score) ? run.score : std::nullopt;
}

} // namespace

Comparison Comparison::of(const BotRuns& original, const BotRuns& changed, Measure measure) {
    BotRuns firsts;
    BotRuns seconds;
    std::vector<double> differences;
    for (std::size_t i = 0; i < std::min(original.size(), changed.size()); i++) {
        const std::optional<double> first = measureOfRun(original[i], measure);
        const std::optional<double> second = measureOfRun(changed[i], measure);
        if (!first || !second || original[i].seed != changed[i].seed) continue;
        firsts.push_back(original[i]);
        seconds.push_back(changed[i]);
        differences.push_back(*second - *first);
    }
    if (differences.empty()) return {.measure = measure};

    const SignedRank test = signedRankTest(differences);
    Verdict verdict = test.direction > 0 ? Verdict::Higher : Verdict::Lower;
    if (test.p >= significance) verdict = Verdict::WithinNoise;
    if (std::ranges::count(differences, 0.0) == std::ssize(differences)) verdict = Verdict::Same;
    return {.measure = measure,
            .verdict = verdict,
            .pairs = int(differences.size()),
            .before = Summary::of(firsts).measured(measure).value_or(Estimate{}),
            .after = Summary::of(seconds).measured(measure).value_or(Estimate{}),
            .p = test.p};
}

QString Comparison::sentence() const {
    const QString was = PlaytestText::amount(measure, before);
    const QString is = PlaytestText::amount(measure, after);
    switch (verdict) {
    case Verdict::NothingToCompare: return tr("There are no runs to compare with the original.");
    case Verdict::Same: return tr("The result is the same as the original's in every run.");
    case Verdict::WithinNoise:
        if (was == is) return tr("The difference from the original is within the noise.");
        return tr("The difference from the original is within the noise: %1 against %2.")
            .arg(is, was);
    case Verdict::Higher:
    case Verdict::Lower: break;
    }
    // Runs can lean one way and leave the median be, as when most of them reach the time limit.
    const bool medianAgrees = (after.value > before.value) == (verdict == Verdict::Higher);
    if (was != is && medianAgrees) return changeOfTheTypicalRun().arg(is, was);
    return changeOfOtherRuns().arg(is);
}

QString Comparison::changeOfTheTypicalRun() const {
    if (measure == Measure::Seconds) return tr("A typical run now lasts %1 instead of %2.");
    if (measure == Measure::Score) return tr("A typical run now scores %1 instead of %2.");
    return tr("The bot now wins %1 of its runs instead of %2.");
}

QString Comparison::changeOfOtherRuns() const {
    const bool higher = verdict == Verdict::Higher;
    if (measure == Measure::Seconds)
        return higher ? tr("Runs tend to be longer now, though a typical one lasts %1.")
                      : tr("Runs tend to be shorter now, though a typical one lasts %1.");
    if (measure == Measure::Score)
        return higher ? tr("Scores tend to be higher now, though a typical one is %1.")
                      : tr("Scores tend to be lower now, though a typical one is %1.");
    return higher ? tr("The bot wins slightly more often now: %1 of its runs.")
                  : tr("The bot wins slightly less often now: %1 of its runs.");
}

} // namespace palanca
