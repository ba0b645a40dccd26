#include "PlaytestOutput.h"

#include "PlaytestJson.h"
#include "playtest/PlaytestText.h"

#include <QJsonDocument>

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

QString compactJson(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace

QString PlaytestOutput::playtest(const Plan& plan, const BotRuns& runs) const {
    if (m_format == Format::Json) return compactJson(playtestJson::of(plan, runs, m_language));
    return tables(plan, Summary::of(runs));
}

QString PlaytestOutput::tables(const Plan& plan, const Summary& summary) const {
    using enum Played::Outcome;
    QStringList parts{tr("Skill: %1. Runs: %2. Time limit: %3 s.")
                          .arg(PlaytestText::skill(plan.skill), QString::number(summary.runs),
                               QString::number(plan.limit / ticksPerSecond))};
    QList<QStringList> outcomes;
    for (const auto& [outcome, count] : {std::pair{Won, summary.won},
                                         {Lost, summary.lost},
                                         {TimeLimit, summary.timeLimited},
                                         {Faulted, summary.faulted}}) {
        if (count > 0) outcomes << countRow(PlaytestText::outcome(outcome), count, summary.runs);
        if (outcome != Lost) continue;
        for (const Summary::Cause& cause : summary.causes)
            if (const QString text = cause.text.in(m_language); !text.isEmpty())
                outcomes << countRow("  " + text, cause.runs, summary.runs);
    }
    parts << alignedTable(outcomes);

    QList<QStringList> spreads{{"", tr("1 in 10 below"), tr("Median"), tr("1 in 10 above")}};
    if (summary.seconds) spreads << spreadRow(tr("Length"), Measure::Seconds, *summary.seconds);
    if (summary.score) spreads << spreadRow(tr("Score"), Measure::Score, *summary.score);
    if (spreads.size() > 1) parts << alignedTable(spreads);
    return parts.join("\n\n");
}

} // namespace palanca
