#include "engine/playtest/Summary.h"

#include <cmath>

namespace palanca {
namespace {

using Outcome = Played::Outcome;

/// Between the two nearest ranks, as spreadsheets do it.
Estimate percentileOf(const std::vector<Estimate>& sorted, double share) {
    const double rank = share * double(sorted.size() - 1);
    const Estimate& below = sorted[std::size_t(std::floor(rank))];
    const Estimate& above = sorted[std::size_t(std::ceil(rank))];
    return {std::lerp(below.value, above.value, rank - std::floor(rank)),
            below.atLeast || above.atLeast};
}

std::optional<Spread> spreadOf(std::vector<Estimate> values) {
    if (values.empty()) return std::nullopt;
    std::ranges::sort(values, {}, [](Estimate one) { return std::pair(one.value, one.atLeast); });
    return Spread{percentileOf(values, 0.1), percentileOf(values, 0.5), percentileOf(values, 0.9),
                  values.front().value, values.back().value};
}

/// Only a loss lowers the curve. All the runs that reach the limit stop at the same time, so it
/// needs no correction for them.
std::vector<Summary::Survival> survivalOf(std::vector<double> losses, int runs, double longest) {
    std::ranges::sort(losses);
    std::vector<Summary::Survival> curve{{0, 1}};
    for (std::size_t i = 0; i < losses.size(); i++)
        if (i + 1 == losses.size() || losses[i + 1] > losses[i])
            curve.push_back({losses[i], 1 - double(i + 1) / runs});
    if (longest > curve.back().seconds) curve.push_back({longest, curve.back().share});
    return curve;
}

void countCause(std::vector<Summary::Cause>& causes, const Bilingual& text) {
    const auto known = std::ranges::find_if(causes, [&text](const Summary::Cause& cause) {
        return cause.text.english == text.english;
    });
    (known != causes.end() ? *known : causes.emplace_back(Summary::Cause{text})).runs++;
}

QStringList unseenInEveryRun(const BotRuns& runs) {
    std::optional<std::vector<std::string>> common;
    for (const BotRun& run : runs) {
        if (run.fault) continue;
        if (!common) common = run.neverSeen;
        std::erase_if(*common, [&run](const std::string& name) {
            return std::ranges::count(run.neverSeen, name) == 0;
        });
    }
    QStringList names;
    for (const std::string& name : common.value_or(std::vector<std::string>{}))
        names << QString::fromStdString(name);
    return names;
}

} // namespace

Summary Summary::of(const BotRuns& runs) {
    const auto count = [&runs](Outcome outcome) {
        return int(std::ranges::count(runs, outcome, &BotRun::outcome));
    };
    Summary summary{.runs = int(runs.size()),
                    .won = count(Outcome::Won),
                    .lost = count(Outcome::Lost),
                    .timeLimited = count(Outcome::TimeLimit),
                    .faulted = count(Outcome::Faulted),
                    .neverSeen = unseenInEveryRun(runs)};
    std::vector<Estimate> lengths;
    std::vector<Estimate> scores;
    std::vector<double> losses;
    for (const BotRun& run : runs) {
        if (run.outcome == Outcome::Faulted) {
            summary.faults.push_back(run);
            continue;
        }
        const bool cutShort = run.outcome == Outcome::TimeLimit;
        lengths.push_back({run.seconds(), cutShort});
        if (run.score && std::isfinite(*run.score)) scores.push_back({*run.score, cutShort});
        if (run.outcome != Outcome::Lost) continue;
        losses.push_back(run.seconds());
        countCause(summary.causes, run.cause());
    }
    summary.seconds = spreadOf(std::move(lengths));
    summary.score = spreadOf(std::move(scores));
    if (summary.seconds)
        summary.survival = survivalOf(losses, summary.completed(), summary.seconds->most);
    std::ranges::stable_sort(summary.causes, std::greater{}, &Cause::runs);
    return summary;
}

std::optional<Estimate> Summary::measured(Measure measure) const {
    if (completed() == 0) return std::nullopt;
    if (measure == Measure::WinRate) return Estimate{winRate()};
    const std::optional<Spread>& spread = measure == Measure::Seconds ? seconds : score;
    return spread ? std::optional(spread->median) : std::nullopt;
}

} // namespace palanca
