#include "content/workspace/ExerciseRecord.h"

#include <QFileInfo>
#include <QJsonArray>

namespace palanca {

ExerciseRecord ExerciseRecord::fromJson(const QJsonObject& json) {
    ExerciseRecord record;
    for (const auto& step : json["steps"].toArray()) record.steps.push_back(step.toBool());
    record.version = QFileInfo(json["passedWith"].toString()).fileName(); // never a path
    record.prediction = json["prediction"].toString();
    record.hintsOpened = std::max(0, json["hints"].toInt());
    record.solutionOpened = json["solution"].toBool();
    return record;
}

QJsonObject ExerciseRecord::toJson(QJsonObject before) const {
    QJsonArray passedSteps;
    for (const bool step : steps) passedSteps << step;
    before["steps"] = passedSteps;
    before["passedWith"] = version;
    before["prediction"] = prediction;
    before["hints"] = hintsOpened;
    before["solution"] = solutionOpened;
    return before;
}

} // namespace palanca
