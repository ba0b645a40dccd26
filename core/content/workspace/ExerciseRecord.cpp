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
    record.attempts = std::max(0, json["attempts"].toInt());
    record.answer = json["answer"].toString();
    record.solutionAfter = std::max(never, json["solutionAfter"].toInt(record.solutionAfter));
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
    before["attempts"] = attempts;
    before["answer"] = answer;
    before["solutionAfter"] = solutionAfter;
    return before;
}

} // namespace palanca
