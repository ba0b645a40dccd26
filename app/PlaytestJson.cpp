#include "PlaytestJson.h"

#include "engine/run/FaultText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace palanca {
namespace {

double inThousandths(double value) { return std::round(value * 1000) / 1000; }

QJsonValue spreadJson(const std::optional<Spread>& spread) {
    if (!spread) return QJsonValue::Null;
    QJsonObject json{{"min", inThousandths(spread->least)}, {"max", inThousandths(spread->most)}};
    QJsonArray atLeast;
    for (const auto& [name, estimate] :
         {std::pair{"p10", spread->p10}, {"median", spread->median}, {"p90", spread->p90}}) {
        json[name] = inThousandths(estimate.value);
        if (estimate.atLeast) atLeast << name;
    }
    json["at_least"] = atLeast;
    return json;
}

QJsonObject faultJson(Seed seed, const Fault& fault) {
    return {{"seed", qint64(seed)},
            {"tick", fault.tick},
            {"file", fault.inBot ? "bot.cpp" : "game.cpp"},
            {"line", fault.line},
            {"message", FaultText::explain(fault)}};
}

QJsonObject summaryJson(const Summary& summary, Language language) {
    QJsonArray causes;
    for (const Summary::Cause& cause : summary.causes)
        causes << QJsonObject{{"cause", cause.text.in(language)}, {"runs", cause.runs}};
    QJsonArray faults;
    for (const BotRun& run : summary.faults)
        faults << faultJson(run.seed, run.fault.value_or(Fault{}));
    return {{"runs", summary.runs},
            {"won", summary.won},
            {"lost", summary.lost},
            {"time_limit", summary.timeLimited},
            {"faulted", summary.faulted},
            {"win_rate", summary.winRate()},
            {"seconds", spreadJson(summary.seconds)},
            {"score", spreadJson(summary.score)},
            {"causes", causes},
            {"faults", faults},
            {"never_seen", QJsonArray::fromStringList(summary.neverSeen)}};
}

QJsonArray pointsJson(const std::vector<SweepPoint>& points, Language language) {
    QJsonArray json;
    for (const SweepPoint& point : points) {
        QJsonObject object = summaryJson(point.summary, language);
        object["value"] = point.value;
        json << object;
    }
    return json;
}

QJsonObject comparisonJson(const Comparison& comparison) {
    constexpr std::array verdicts{"nothing_to_compare", "same", "within_noise", "higher", "lower"};
    return {{"verdict", verdicts.at(std::size_t(comparison.verdict))},
            {"pairs", comparison.pairs},
            {"p", comparison.p},
            {"message", comparison.sentence()}};
}

QString jsonWithPlan(const Plan& plan, QJsonObject json) {
    json["bot"] = plan.isGeneral() ? "general" : "own";
    json["skill"] = skillName(plan.skill);
    json["seed"] = qint64(plan.firstSeed);
    json["limit"] = plan.limit / ticksPerSecond;
    json["measure"] = measureName(plan.measure);
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace

QString PlaytestJson::playtest(const Plan& plan, const BotRuns& runs,
                               const BotRuns* original) const {
    QJsonObject json = summaryJson(Summary::of(runs), language());
    if (original) {
        json["original"] = summaryJson(Summary::of(*original), language());
        json["comparison"] = comparisonJson(Comparison::of(*original, runs, plan.measure));
    }
    return jsonWithPlan(plan, json);
}

QString PlaytestJson::sweep(const Plan& plan, const Axis& axis,
                            const std::vector<SweepPoint>& points) const {
    return jsonWithPlan(plan, {{"constant", QString::fromStdString(axis.constant)},
                               {"points", pointsJson(points, language())}});
}

QString PlaytestJson::aim(const Plan& plan, const Axis& axis, const Goal& goal,
                          const Aim& aim) const {
    constexpr std::array verdicts{"found", "unconfirmed", "out_of_reach", "unmeasured"};
    const AimResult result = aim.result();
    const bool found = result.verdict == AimResult::Verdict::Found;
    QJsonValue nearest;
    if (result.verdict != AimResult::Verdict::Unmeasured)
        nearest = QJsonObject{{"value", result.value},
                              {"measured", inThousandths(result.measured.value)},
                              {"runs", result.runs}};
    return jsonWithPlan(plan, {{"constant", QString::fromStdString(axis.constant)},
                               {"goal", QJsonObject{{measureName(goal.measure), goal.target}}},
                               {"verdict", verdicts.at(std::size_t(result.verdict))},
                               {"value", found ? QJsonValue(result.value) : QJsonValue()},
                               {"nearest", nearest},
                               {"message", aim.sentence()},
                               {"points", pointsJson(aim.tried(), language())}});
}

} // namespace palanca
