#include "PlaytestCsv.h"

#include <array>
#include <cmath>

namespace palanca {
namespace {

QString roundedCell(const Csv& csv, std::optional<double> value) {
    return value ? csv.number(std::round(*value * 1000) / 1000) : QString();
}

QStringList spreadCells(const Csv& csv, const std::optional<Spread>& spread) {
    if (!spread) return {"", "", ""};
    return {roundedCell(csv, spread->p10.value), roundedCell(csv, spread->median.value),
            roundedCell(csv, spread->p90.value)};
}

/// Printing it ends the last line.
QString printableTable(const Csv& csv) { return csv.table().chopped(1); }

} // namespace

/// Scripts read the table with commas or tabs, and expect no byte-order mark.
PlaytestCsv::PlaytestCsv(Language language, Csv::Separator separator)
    : PlaytestOutput(language),
      m_empty(separator, separator == Csv::Separator::Semicolon ? Csv::Framing::ForExcel
                                                                : Csv::Framing::Plain) {}

QString PlaytestCsv::playtest(const Plan& /*plan*/, const BotRuns& runs,
                              const BotRuns* /*original*/) const {
    constexpr std::array outcomes{"won", "lost", "time_limit", "faulted"};
    Csv csv = m_empty;
    csv.addRow({"seed", "outcome", "seconds", "score", "cause", "x", "y"});
    for (const BotRun& run : runs)
        csv.addRow({QString::number(run.seed), outcomes.at(std::size_t(run.outcome)),
                    run.fault ? "" : roundedCell(csv, run.seconds()), roundedCell(csv, run.score),
                    Csv::text(run.cause().in(language())),
                    run.place ? roundedCell(csv, run.place->x) : "",
                    run.place ? roundedCell(csv, run.place->y) : ""});
    return printableTable(csv);
}

QString PlaytestCsv::sweep(const Plan& /*plan*/, const Axis& axis,
                           const std::vector<SweepPoint>& points) const {
    Csv csv = m_empty;
    csv.addRow({QString::fromStdString(axis.constant), "runs", "won", "lost", "time_limit",
                "faulted", "win_rate", "seconds_p10", "seconds_median", "seconds_p90", "score_p10",
                "score_median", "score_p90"});
    for (const auto& [value, summary] : points) {
        QStringList cells{csv.number(value)};
        for (const int count :
             {summary.runs, summary.won, summary.lost, summary.timeLimited, summary.faulted})
            cells << QString::number(count);
        cells << roundedCell(csv, summary.winRate()) << spreadCells(csv, summary.seconds)
              << spreadCells(csv, summary.score);
        csv.addRow(cells);
    }
    return printableTable(csv);
}

QString PlaytestCsv::aim(const Plan& plan, const Axis& axis, const Goal& /*goal*/,
                         const Aim& aim) const {
    return sweep(plan, axis, aim.tried());
}

} // namespace palanca
