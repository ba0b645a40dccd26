#include "PlaytestJson.h"

#include "run/FaultText.h"

#include <QJsonArray>

#include <cmath>

namespace palanca::playtestJson {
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

} // namespace

QJsonObject of(const Plan& plan) {
    return {{"skill", skillName(plan.skill)},
            {"seed", qint64(plan.firstSeed)},
            {"limit", plan.limit / ticksPerSecond},
            {"measure", measureName(plan.measure)}};
}

QJsonObject of(const Summary& summary, Language language) {
    QJsonArray causes;
    for (const Summary::Cause& cause : summary.causes)
        causes << QJsonObject{{"cause", cause.text.in(language)}, {"runs", cause.runs}};
    return {{"runs", summary.runs},
            {"won", summary.won},
            {"lost", summary.lost},
            {"time_limit", summary.timeLimited},
            {"faulted", summary.faulted},
            {"win_rate", summary.winRate()},
            {"seconds", spreadJson(summary.seconds)},
            {"score", spreadJson(summary.score)},
            {"causes", causes},
            {"never_seen", QJsonArray::fromStringList(summary.neverSeen)}};
}

QJsonObject of(const Plan& plan, const BotRuns& runs, Language language) {
    QJsonObject json = of(Summary::of(runs), language);
    const QJsonObject settings = of(plan);
    for (const QString& key : settings.keys()) json[key] = settings[key];
    QJsonArray faults;
    for (const BotRun& run : runs)
        if (run.fault) faults << faultJson(run.seed, *run.fault);
    json["faults"] = faults;
    return json;
}

} // namespace palanca::playtestJson
