#pragma once

#include "content/game/GameFolder.h"

#include <QJsonObject>

#include <map>

namespace palanca {

/// An assignment: the work that a teacher sets. docs/assignments.md gives the format.
struct SetWork {
    Q_DECLARE_TR_FUNCTIONS(SetWork)

public:
    static constexpr const char* suffix = "palanca-assignment";
    static constexpr int longestTitle = 80;
    static constexpr int longestNote = 4000;
    static constexpr int mostAttempts = 20;
    static constexpr int mostParts = 200;

    enum class Solutions { Never, AfterAttempts, Always };

    /// A chapter, a stock game or a lesson of the teacher's own.
    struct Part {
        QString id; ///< of the game, as a hand-in has it
        Bilingual title{};
        QStringList exercises{}; ///< none for a lesson that is only to be read
        bool isTeachers = false;
        std::map<QString, QByteArray> files{}; ///< of a teacher's lesson
        Bilingual course{};                    ///< the title of the teacher's, if it is in one
        int chapter = 0;                       ///< its number in that course, from 1
    };

    /// Without the parts' files. An error says what is wrong, and leaves the file's name out.
    static Result<SetWork> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// From its id, which can be any text.
    QString fileStem() const;
    /// Null if that game is not part of it.
    const Part* part(const QString& gameId) const;
    bool includes(const QString& gameId, const QString& exercise) const;
    /// The installed chapter or game, or else why this Palanca cannot offer that part.
    static Result<GameFolder> installed(const Part& part);

    QString id; ///< stays the same when the teacher changes the assignment
    QString title{};
    QString note{}; ///< plain text, for the learners
    Solutions solutions = Solutions::AfterAttempts;
    int attempts = 1;
    bool asksForOwnGame = false; ///< which the teacher marks with a rubric
    std::vector<Part> parts{};
};

} // namespace palanca
