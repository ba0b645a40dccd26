#include "workspace/Progress.h"

#include <QJsonArray>

namespace palanca {
namespace {

QString scoresKey(Progress::Rules rules) {
    return rules == Progress::Rules::Original ? "best" : "bestChanged";
}

QString progressPath(const Workspace& workspace, const GameFolder& game) {
    return workspace.folderOf(game) + "/progress.json";
}

} // namespace

Progress::Progress(Workspace& workspace, const GameFolder& game, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_stored(progressPath(workspace, game)),
      m_loadFailure(m_stored.load()) {
    connect(&workspace, &Workspace::moved, this, [this, game] {
        if (const Failure failure = m_stored.moveTo(progressPath(m_workspace, game)))
            emit m_workspace.saveFailed(*failure);
    });
}

BestScores Progress::best(Rules rules) const {
    BestScores best{};
    for (const auto& score : m_stored[scoresKey(rules)].toArray()) enterScore(best, score.toInt());
    return best;
}

void Progress::addScore(Rules rules, std::int32_t score) {
    m_stored.load(); // a second window may have scored too
    BestScores scores = best(rules);
    enterScore(scores, score);
    QJsonArray table;
    for (const std::int32_t entry : scores)
        if (entry > 0) table << entry;
    store(scoresKey(rules), table);
}

void Progress::setHung(bool hung) {
    if (hung != hungLastTime()) store("hung", hung);
}

ExerciseRecord Progress::exercise(const QString& id) const {
    return ExerciseRecord::fromJson(m_stored["exercises"][id].toObject());
}

ExerciseRecord Progress::peekExercise(const Workspace& workspace, const GameFolder& game,
                                      const QString& id) {
    const QJsonValue all = StoredObject::peek(progressPath(workspace, game)).value("exercises");
    return ExerciseRecord::fromJson(all[id].toObject());
}

void Progress::changeExercise(const QString& id,
                              const std::function<void(ExerciseRecord&)>& change) {
    m_stored.load(); // a second window may have passed another
    ExerciseRecord record = exercise(id);
    change(record);
    QJsonObject all = m_stored["exercises"].toObject();
    all[id] = record.toJson(all.value(id).toObject());
    store("exercises", all);
}

void Progress::store(const QString& key, const QJsonValue& value) {
    m_workspace.keep(m_stored, key, value);
}

} // namespace palanca
