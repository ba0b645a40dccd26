#pragma once

#include "content/workspace/ExerciseRecord.h"
#include "content/workspace/Workspace.h"
#include "runtime/run/BestScores.h"

#include <functional>

namespace palanca {

/// What is remembered about a learner and one game, apart from the code.
class Progress : public QObject {
    Q_OBJECT

public:
    /// Scores made under changed constants or code have a table of their own.
    enum class Rules { Original, Changed };

    Progress(Workspace& workspace, const GameFolder& game, QObject* parent = nullptr);
    const Failure& loadFailure() const { return m_loadFailure; }

    BestScores best(Rules rules) const;
    void addScore(Rules rules, std::int32_t score);

    int page() const { return (*m_stored)["page"].toInt(); }
    void setPage(int page) { store("page", page); }

    /// The lesson turns to that exercise when it is next shown.
    void setExerciseToOpen(const QString& id);
    /// Empty if there is none. It is given only once.
    QString takeExerciseToOpen();

    /// What a chapter was started from. Unset until the learner's own code has been on offer.
    enum class Start { Unset, OwnCode, SoundCopy };
    Start start() const;
    void setStart(Start start);

    /// The learner's work on a program to mend, apart from their own code.
    std::optional<std::string> draft(const QString& id) const;
    void keepDraft(const QString& id, const std::string& source);

    Workspace& workspace() const { return m_workspace; }

    bool hungLastTime() const { return (*m_stored)["hung"].toBool(); }
    void setHung(bool hung);

    /// Notes about the code that the learner does not want to see again.
    bool isDismissed(const QString& note) const { return (*m_stored)["dismissed"][note].toBool(); }
    void dismiss(const QString& note);

    ExerciseRecord exercise(const QString& id) const;
    /// Of a game that is not open. It changes no file, not even one that it cannot understand.
    static ExerciseRecord peekExercise(const Workspace& workspace, const GameFolder& game,
                                       const QString& id);
    void changeExercise(const QString& id, const std::function<void(ExerciseRecord&)>& change);

signals:
    /// The workspace moved, and any progress that was in the new folder has been added.
    void merged();

private:
    void store(const QString& key, const QJsonValue& value);
    QString draftPath(const QString& id) const;

    Workspace& m_workspace;
    GameFolder m_game;
    std::map<QString, std::string> m_drafts; ///< which may still be waiting to be saved
    std::shared_ptr<StoredObject> m_stored;
    Failure m_loadFailure;
};

} // namespace palanca
