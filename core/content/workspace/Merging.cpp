#include "content/workspace/Merging.h"

#include "content/workspace/ExerciseRecord.h"
#include "runtime/run/BestScores.h"

#include <QJsonArray>

namespace palanca::merging {
namespace {

QJsonObject laidOver(const QJsonObject& top, QJsonObject bottom) {
    for (const QString& key : top.keys()) bottom[key] = top[key];
    return bottom;
}

/// What both have counts once, since one may be a copy of the other.
QVariantList entriesOfBoth(const QJsonValue& one, const QJsonValue& other) {
    const QVariantList first = one.toArray().toVariantList();
    QVariantList rest = other.toArray().toVariantList();
    for (const QVariant& entry : first) rest.removeOne(entry);
    return first + rest;
}

QJsonArray bestOfBoth(const QJsonValue& one, const QJsonValue& other) {
    BestScores best{};
    for (const QVariant& score : entriesOfBoth(one, other)) enterScore(best, score.toInt());
    QJsonArray table;
    for (const std::int32_t score : best)
        if (score > 0) table << score;
    return table;
}

QJsonObject recordOfBoth(const QJsonObject& newer, const QJsonObject& older) {
    ExerciseRecord kept = ExerciseRecord::fromJson(newer);
    ExerciseRecord other = ExerciseRecord::fromJson(older);
    if (other.passed() && !kept.passed()) std::swap(kept, other);
    if (kept.steps.empty()) kept.steps = other.steps;
    if (kept.prediction.isEmpty()) kept.prediction = other.prediction;
    if (kept.answer.isEmpty()) kept.answer = other.answer;
    kept.attempts = std::max(kept.attempts, other.attempts);
    if (kept.passed() == other.passed()) { // or the help did not lead to the pass
        kept.hintsOpened = std::max(kept.hintsOpened, other.hintsOpened);
        kept.solutionOpened |= other.solutionOpened;
    }
    return kept.toJson(laidOver(newer, older));
}

} // namespace

QJsonObject progress(const QJsonObject& newer, const QJsonObject& older) {
    QJsonObject both = laidOver(newer, older);
    for (const char* table : {"best", "bestChanged"})
        if (both.contains(table)) both[table] = bestOfBoth(newer[table], older[table]);

    const QJsonObject recent = newer["exercises"].toObject();
    QJsonObject records = older["exercises"].toObject();
    for (const QString& id : recent.keys())
        records[id] = recordOfBoth(recent[id].toObject(), records.value(id).toObject());
    if (!records.isEmpty()) both["exercises"] = records;
    return both;
}

QJsonObject settings(const QJsonObject& newer, const QJsonObject& older) {
    QJsonObject both = laidOver(newer, older);
    for (const QString& key : newer.keys()) {
        if (newer[key].isObject())
            both[key] = laidOver(newer[key].toObject(), older[key].toObject());
        if (key == "trustedFolders")
            both[key] = QJsonArray::fromVariantList(entriesOfBoth(newer[key], older[key]));
    }
    return both;
}

} // namespace palanca::merging
