#include "course/marking/Rubric.h"

#include <QJsonObject>
#include <QUuid>

#include <algorithm>

namespace palanca {

std::optional<int> Rubric::Criterion::pointsIn(const PointsGiven& given) const {
    const auto points = given.find(id);
    if (points == given.end()) return std::nullopt;
    return std::clamp(points->second, 0, most);
}

Rubric Rubric::usual() {
    return {{{"works", tr("It plays from start to end")},
             {"own", tr("It has rules of its own")},
             {"code", tr("The code is clear")},
             {"explains", tr("Its author can explain it")}}};
}

Rubric::Criterion Rubric::newCriterion() { return {QUuid::createUuid().toString(QUuid::Id128)}; }

Rubric Rubric::fromJson(const QJsonArray& json) {
    Rubric rubric;
    for (qsizetype i = 0; i < json.size() && i < mostCriteria; i++)
        rubric.criteria.push_back({json[i]["id"].toString(),
                                   json[i]["title"].toString().left(longestTitle),
                                   std::clamp(json[i]["most"].toInt(), 1, mostPoints)});
    return rubric;
}

QJsonArray Rubric::toJson() const {
    QJsonArray json;
    for (const Criterion& one : criteria)
        json << QJsonObject{{"id", one.id}, {"title", one.title}, {"most", one.most}};
    return json;
}

int Rubric::most() const {
    int sum = 0;
    for (const Criterion& one : criteria) sum += one.most;
    return sum;
}

std::optional<int> Rubric::totalOf(const PointsGiven& given) const {
    std::optional<int> sum;
    for (const Criterion& one : criteria)
        if (const std::optional<int> points = one.pointsIn(given)) sum = sum.value_or(0) + *points;
    return sum;
}

} // namespace palanca
