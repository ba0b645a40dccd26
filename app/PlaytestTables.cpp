#include "PlaytestTables.h"

#include "engine/playtest/PlaytestText.h"
#include "runtime/numbers/Numbers.h"

namespace palanca {
namespace {

/// The first column to the left and the others to the right, each as wide as it needs.
QString alignedTable(const QList<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); i++) widths[i] = std::max(widths[i], row[i].size());
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line = row.value(0).leftJustified(widths.value(0));
        for (qsizetype i = 1; i < row.size(); i++) line += row[i].rightJustified(widths[i] + 3);
        lines << line;
    }
    return lines.join('\n');
}

QStringList countRow(const QString& label, int count, int total) {
    return {label, QString::number(count),
            PlaytestText::amount(Measure::WinRate, {double(count) / total})};
}

QStringList spreadRow(const QString& label, Measure measure, const Spread& spread) {
    QStringList row{label};
    for (const Estimate estimate : {spread.p10, spread.median, spread.p90})
        row << PlaytestText::amount(measure, estimate);
    return row;
}

QString measuredCell(const Summary& summary, Measure measure) {
    const std::optional<Estimate> estimate = summary.measured(measure);
    return estimate ? PlaytestText::amount(measure, *estimate) : "-";
}

QString paragraphs(QStringList parts) {
    parts.removeAll(QString());
    return parts.join("\n\n");
}

} // namespace

QString PlaytestTables::playtest(const Plan& plan, const BotRuns& runs,
                                 const BotRuns* original) const {
    const Summary summary = Summary::of(runs);
    return paragraphs({heading(plan, summary.runs), outcomes(summary), spreads(summary),
                       PlaytestText::neverSeen(summary),
                       original ? Comparison::of(*original, runs, plan.measure).sentence() : ""});
}

QString PlaytestTables::sweep(const Plan& plan, const Axis& axis,
                              const std::vector<SweepPoint>& points) const {
    return paragraphs({heading(plan, plan.runs), curve(axis, points)});
}

QString PlaytestTables::aim(const Plan& /*plan*/, const Axis& axis, const Goal& /*goal*/,
                            const Aim& aim) const {
    return paragraphs({curve(axis, aim.tried()), aim.sentence()});
}

QString PlaytestTables::heading(const Plan& plan, int runs) {
    const QString settings = tr("Skill: %1. Runs: %2. Time limit: %3 s.")
                                 .arg(PlaytestText::skill(plan.skill), QString::number(runs),
                                      QString::number(plan.limit / ticksPerSecond));
    if (!plan.isGeneral()) return settings;
    const QString bot = PlaytestText::bot(plan) + '\n' + PlaytestText::aimless(plan);
    return bot.trimmed() + '\n' + settings;
}

QString PlaytestTables::outcomes(const Summary& summary) const {
    using enum Played::Outcome;
    QList<QStringList> rows;
    for (const auto& [outcome, count] : {std::pair{Won, summary.won},
                                         {Lost, summary.lost},
                                         {TimeLimit, summary.timeLimited},
                                         {Faulted, summary.faulted}}) {
        if (count > 0) rows << countRow(PlaytestText::outcome(outcome), count, summary.runs);
        if (outcome != Lost) continue;
        for (const Summary::Cause& cause : summary.causes)
            if (const QString text = cause.text.in(language()); !text.isEmpty())
                rows << countRow("  " + text, cause.runs, summary.runs);
    }
    return alignedTable(rows);
}

QString PlaytestTables::spreads(const Summary& summary) {
    QList<QStringList> rows{{"", tr("1 in 10 below"), tr("Median"), tr("1 in 10 above")}};
    if (summary.seconds) rows << spreadRow(tr("Length"), Measure::Seconds, *summary.seconds);
    if (summary.score) rows << spreadRow(tr("Score"), Measure::Score, *summary.score);
    return rows.size() > 1 ? alignedTable(rows) : QString();
}

QString PlaytestTables::curve(const Axis& axis, const std::vector<SweepPoint>& points) const {
    QList<QStringList> rows{{QString::fromStdString(axis.constant), tr("Runs"), tr("Median length"),
                             tr("Median score"), tr("Win rate")}};
    for (const auto& [value, summary] : points)
        rows << QStringList{QString::fromStdString(formatGameNumber(value)),
                            QString::number(summary.runs), measuredCell(summary, Measure::Seconds),
                            measuredCell(summary, Measure::Score),
                            measuredCell(summary, Measure::WinRate)};
    return alignedTable(rows);
}

} // namespace palanca
