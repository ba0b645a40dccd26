#include "engine/playtest/Graph.h"

#include "engine/playtest/PlaytestText.h"
#include "runtime/numbers/Numbers.h"

#include <cmath>

namespace palanca {
namespace {

constexpr int stepsAcross = 6;
constexpr int stepsUp = 4;
constexpr int mostScoreBands = 24;
constexpr double largestPlotted = 1e12; // a game can report anything

bool isPlottable(double value) { return std::abs(value) < largestPlotted; } // false for NaN

/// Takes in every point, with zero too unless it is a map.
void fitScales(Graph& graph) {
    const QList<QPointF> all = graph.line + graph.originalLine + graph.guide + graph.dots +
                               graph.originalDots + graph.faults;
    if (all.isEmpty()) return;
    const auto [left, right] = std::ranges::minmax(all, {}, &QPointF::x);
    const auto [low, high] = std::ranges::minmax(all, {}, &QPointF::y);
    graph.x = Graph::Scale::around(left.x(), right.x(), stepsAcross);
    graph.y =
        Graph::Scale::around(graph.isMap ? low.y() : std::min(0.0, low.y()), high.y(), stepsUp);
    std::ranges::stable_sort(graph.marks, {}, [](const Graph::Mark& mark) { return mark.at.x(); });
}

QString unitOfMeasure(Measure measure) {
    return measure == Measure::Score ? QString() : PlaytestText::amount(measure, {0}).mid(1);
}

QList<QPointF> survivalStairs(const Summary& summary) {
    QList<QPointF> stairs;
    for (const Summary::Survival& corner : summary.survival) {
        if (!stairs.isEmpty()) stairs << QPointF(corner.seconds, stairs.back().y());
        stairs << QPointF(corner.seconds, corner.share * 100);
    }
    return stairs;
}

/// For a staircase whose corners go from left to right.
double stairHeightAt(const QList<QPointF>& stairs, double x) {
    const auto after = std::ranges::upper_bound(stairs, x, {}, &QPointF::x);
    return after == stairs.begin() ? 0 : std::prev(after)->y();
}

bool hasPlottableScore(const BotRun& run) {
    return !run.fault && run.score && isPlottable(*run.score);
}

std::vector<double> plottableScores(const BotRuns& runs) {
    std::vector<double> scores;
    for (const BotRun& run : runs)
        if (hasPlottableScore(run)) scores.push_back(run.score.value_or(0));
    return scores;
}

QList<QPointF> scoreStairs(const std::vector<double>& scores, double from, double band, int bands) {
    if (scores.empty()) return {};
    std::vector<int> counts(std::size_t(bands), 0);
    for (const double score : scores)
        counts[std::size_t(std::clamp(int((score - from) / band), 0, bands - 1))]++;
    QList<QPointF> stairs{{from, 0}};
    for (int i = 0; i < bands; i++) {
        const double share = 100.0 * counts[std::size_t(i)] / double(scores.size());
        stairs << QPointF(from + i * band, share) << QPointF(from + (i + 1) * band, share);
    }
    return stairs << QPointF(stairs.back().x(), 0);
}

std::optional<QPointF> placeOfLoss(const BotRun& run) {
    if (run.outcome != Played::Outcome::Lost || !run.place) return std::nullopt;
    if (!isPlottable(run.place->x) || !isPlottable(run.place->y)) return std::nullopt;
    return QPointF(run.place->x, run.place->y);
}

} // namespace

Graph::Scale Graph::Scale::around(double least, double most, int mostSteps) {
    if (most <= least) most = least + 1;
    const double power = std::floor(std::log10((most - least) / mostSteps));
    for (double decade = std::pow(10, power);; decade *= 10)
        for (const double factor : {1.0, 2.0, 2.5, 5.0}) {
            const double step = decade * factor;
            if (factor == 2.5 && step < 25) continue; // it would need a decimal of its own
            constexpr double rounding = 1e-9;
            const double first = std::floor(least / step + rounding);
            const double last = std::max(first + 1, std::ceil(most / step - rounding));
            if (last - first > mostSteps) continue;
            return {first * step + 0.0, last * step, int(last - first),
                    std::max(0, int(std::ceil(-std::log10(step) - rounding)))};
        }
}

QString Graph::describe(const BotRun& run, Language language) {
    QStringList parts{PlaytestText::ending(run, language),
                      PlaytestText::amount(Measure::Seconds, {run.seconds()})};
    if (hasPlottableScore(run))
        parts << tr("Score: %1").arg(PlaytestText::amount(Measure::Score, {run.score.value_or(0)}));
    return parts.join(" · ");
}

Graph Graph::survival(const BotRuns& runs, const BotRuns& original, Language language) {
    Graph graph{.line = survivalStairs(Summary::of(runs)),
                .originalLine = survivalStairs(Summary::of(original))};
    for (const BotRun& run : runs)
        if (!run.fault)
            graph.marks.push_back({{run.seconds(), stairHeightAt(graph.line, run.seconds())},
                                   describe(run, language),
                                   double(run.seed)});
    fitScales(graph);
    graph.x.unit = unitOfMeasure(Measure::Seconds);
    graph.y = {0, 100, 2, 0, unitOfMeasure(Measure::WinRate)};
    return graph;
}

Graph Graph::scores(const BotRuns& runs, const BotRuns& original, Language language) {
    const std::vector<double> own = plottableScores(runs);
    const std::vector<double> originals = plottableScores(original);
    std::vector<double> all = own;
    all.insert(all.end(), originals.begin(), originals.end());
    if (all.empty()) return {};

    // Bands narrower than a point would leave gaps between whole scores.
    const auto [least, most] = std::ranges::minmax(all);
    const Scale bands =
        Scale::around(least, std::max(most + 1, least + mostScoreBands), mostScoreBands);
    const double band = (bands.max - bands.min) / bands.steps;
    const int used = std::min(bands.steps, int((most - bands.min) / band) + 1);
    Graph graph{.line = scoreStairs(own, bands.min, band, used),
                .originalLine = scoreStairs(originals, bands.min, band, used)};
    for (const BotRun& run : runs)
        if (const double score = run.score.value_or(0); hasPlottableScore(run))
            graph.marks.push_back({{score, stairHeightAt(graph.line, score)},
                                   describe(run, language),
                                   double(run.seed)});
    fitScales(graph);
    graph.y.unit = unitOfMeasure(Measure::WinRate);
    return graph;
}

Graph Graph::places(const BotRuns& runs, const BotRuns& original, Language language) {
    Graph graph{.isMap = true};
    for (const BotRun& run : original)
        if (const std::optional<QPointF> place = placeOfLoss(run)) graph.originalDots << *place;
    for (const BotRun& run : runs) {
        const std::optional<QPointF> place = placeOfLoss(run);
        if (!place) continue;
        graph.dots << *place;
        graph.marks.push_back({*place, describe(run, language), double(run.seed)});
    }
    fitScales(graph);
    return graph;
}

Graph Graph::curve(std::vector<SweepPoint> points, const Axis& axis, Measure measure,
                   std::optional<double> goal) {
    const double factor = measure == Measure::WinRate ? 100 : 1;
    std::ranges::stable_sort(points, {}, &SweepPoint::value);
    Graph graph;
    for (const SweepPoint& point : points) {
        const std::optional<Estimate> measured = point.summary.measured(measure);
        const bool faulted = point.summary.faulted > 0;
        const bool plotted = measured && isPlottable(measured->value);
        if (!plotted && !faulted) continue;
        const QPointF at(point.value, plotted ? measured->value * factor : 0);
        (faulted ? graph.faults : graph.dots) << at;
        if (plotted) graph.line << at;
        const QString result = faulted ? PlaytestText::outcome(Played::Outcome::Faulted)
                                       : PlaytestText::amount(measure, *measured);
        graph.marks.push_back(
            {at,
             QString("%1 = %2: %3")
                 .arg(QString::fromStdString(axis.constant),
                      QString::fromStdString(formatGameNumber(point.value)), result),
             point.value});
    }
    if (goal && isPlottable(*goal))
        graph.guide = {{axis.min, *goal * factor}, {axis.max, *goal * factor}};
    fitScales(graph);
    graph.x = Scale::around(axis.min, axis.max, stepsAcross);
    if (measure == Measure::WinRate) graph.y = {0, 100, 2};
    graph.y.unit = unitOfMeasure(measure);
    if (!goal) graph.guide = {{axis.present, graph.y.min}, {axis.present, graph.y.max}};
    return graph;
}

} // namespace palanca
