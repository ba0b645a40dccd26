#include "PlaytestCsv.h"

#include "source/Numbers.h"

#include <cmath>

namespace palanca {
namespace {

QString csvNumber(std::optional<double> value) {
    if (!value || !std::isfinite(*value)) return {};
    return QString::fromStdString(formatNumber(std::round(*value * 1000) / 1000));
}

/// A game writes its own causes, and a spreadsheet would run one that starts like a formula.
QString csvText(QString text) {
    if (text.isEmpty()) return text;
    if (QString("=+-@").contains(text.front())) text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QStringList csvSpread(const std::optional<Spread>& spread) {
    if (!spread) return {"", "", ""};
    return {csvNumber(spread->p10.value), csvNumber(spread->median.value),
            csvNumber(spread->p90.value)};
}

} // namespace

QString PlaytestCsv::playtest(const Plan& /*plan*/, const BotRuns& runs,
                              const BotRuns* /*original*/) const {
    constexpr std::array outcomes{"won", "lost", "time_limit", "faulted"};
    QStringList lines{"seed,outcome,seconds,score,cause,x,y"};
    for (const BotRun& run : runs)
        lines << QStringList{QString::number(run.seed),
                             outcomes.at(std::size_t(run.outcome)),
                             run.fault ? "" : csvNumber(run.seconds()),
                             csvNumber(run.score),
                             csvText(run.cause().in(language())),
                             run.place ? csvNumber(run.place->x) : "",
                             run.place ? csvNumber(run.place->y) : ""}
                     .join(',');
    return lines.join('\n');
}

QString PlaytestCsv::sweep(const Plan& /*plan*/, const Axis& axis,
                           const std::vector<SweepPoint>& points) const {
    QStringList lines{QString::fromStdString(axis.constant) +
                      ",runs,won,lost,time_limit,faulted,win_rate,seconds_p10,seconds_median,"
                      "seconds_p90,score_p10,score_median,score_p90"};
    for (const auto& [value, summary] : points) {
        QStringList cells{QString::fromStdString(formatNumber(value))};
        for (const int count :
             {summary.runs, summary.won, summary.lost, summary.timeLimited, summary.faulted})
            cells << QString::number(count);
        cells << csvNumber(summary.winRate()) << csvSpread(summary.seconds)
              << csvSpread(summary.score);
        lines << cells.join(',');
    }
    return lines.join('\n');
}

QString PlaytestCsv::aim(const Plan& plan, const Axis& axis, const Goal& /*goal*/,
                         const Aim& aim) const {
    return sweep(plan, axis, aim.tried());
}

} // namespace palanca
