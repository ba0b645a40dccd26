#include "content/workspace/Progress.h"

#include "content/workspace/Layout.h"
#include "system/Files.h"

#include <QJsonArray>

namespace palanca {
namespace {

QString scoresKey(Progress::Rules rules) {
    return rules == Progress::Rules::Original ? "best" : "bestChanged";
}

QString progressPath(const Workspace& workspace, const GameFolder& game) {
    return workspace.folderOf(game) + '/' + layout::progressFile;
}

BestScores scoresIn(const QJsonValue& table) {
    BestScores best{};
    for (const auto& score : table.toArray()) enterScore(best, score.toInt());
    return best;
}

} // namespace

Progress::Progress(Workspace& workspace, const GameFolder& game, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_game(game),
      m_stored(workspace.storedObject(progressPath(workspace, game))),
      m_loadFailure(m_stored->load()) {
    connect(&workspace, &Workspace::moved, this, &Progress::merged);
}

BestScores Progress::best(Rules rules) const { return scoresIn((*m_stored)[scoresKey(rules)]); }

void Progress::addScore(Rules rules, std::int32_t score) {
    m_stored->change([key = scoresKey(rules), score](QJsonObject& stored) {
        BestScores scores = scoresIn(stored.value(key));
        enterScore(scores, score);
        QJsonArray table;
        for (const std::int32_t entry : scores)
            if (entry > 0) table << entry;
        stored.insert(key, table);
    });
    m_workspace.keep(m_stored);
}

void Progress::setExerciseToOpen(const QString& id) { store("openAt", id); }

QString Progress::takeExerciseToOpen() {
    QString id = (*m_stored)["openAt"].toString();
    if (!id.isEmpty()) store("openAt", "");
    return id;
}

Progress::Start Progress::start() const {
    const QString start = (*m_stored)["start"].toString();
    if (start == "own") return Start::OwnCode;
    return start == "sound" ? Start::SoundCopy : Start::Unset;
}

void Progress::setStart(Start start) {
    store("start", QStringList{"", "own", "sound"}.at(int(start)));
}

QString Progress::draftPath(const QString& id) const {
    return m_workspace.folderOf(m_game) + "/tasks/" + id + ".cpp";
}

std::optional<std::string> Progress::draft(const QString& id) const {
    if (const auto known = m_drafts.find(id); known != m_drafts.end()) return known->second;
    const Result<std::string> saved = Files::readText(draftPath(id));
    return saved ? std::optional(*saved) : std::nullopt;
}

void Progress::keepDraft(const QString& id, const std::string& source) {
    m_drafts[id] = source;
    m_workspace.keepFile(draftPath(id), QByteArray::fromStdString(source));
}

void Progress::setHung(bool hung) {
    if (hung != hungLastTime()) store("hung", hung);
}

void Progress::dismiss(const QString& note) {
    m_stored->set("dismissed", note, true);
    m_workspace.keep(m_stored);
}

ExerciseRecord Progress::exercise(const QString& id) const {
    return ExerciseRecord::fromJson((*m_stored)["exercises"][id].toObject());
}

ExerciseRecord Progress::peekExercise(const Workspace& workspace, const GameFolder& game,
                                      const QString& id) {
    const QJsonValue all = StoredObject::peek(progressPath(workspace, game)).value("exercises");
    return ExerciseRecord::fromJson(all[id].toObject());
}

void Progress::changeExercise(const QString& id,
                              const std::function<void(ExerciseRecord&)>& change) {
    m_stored->load(); // a second window may have passed it
    ExerciseRecord record = exercise(id);
    change(record);
    const QJsonObject before = (*m_stored)["exercises"][id].toObject();
    if (record.toJson(before) == before) return;
    m_stored->set("exercises", id, record.toJson(before));
    m_workspace.keep(m_stored);
}

void Progress::store(const QString& key, const QJsonValue& value) {
    if ((*m_stored)[key] == value) return;
    m_stored->set(key, value);
    m_workspace.keep(m_stored);
}

} // namespace palanca
