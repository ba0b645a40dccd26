#pragma once

#include "content/game/GameFolder.h"
#include "content/workspace/ExerciseRecord.h"
#include "course/classroom/Archive.h"

#include <QDateTime>

namespace palanca {

/// One game in a hand-in.
struct HandedGame {
    /// The installed game that it is the learner's version of, if any.
    std::optional<GameFolder> stock() const;
    QByteArray source() const { return files.at("game.cpp"); }
    ExerciseRecord record(const QString& exercise) const;
    /// The code with which the learner passed that exercise, as they claim.
    std::optional<QByteArray> passedVersion(const QString& exercise) const;

    /// Of a stock game, only these are the learner's. The rest comes with the program.
    static bool isCodeOrAsset(const QString& name);
    /// Of what a workspace remembers about a game, these travel, with the pictures and sounds.
    static bool isKept(const QString& name);

    QString name; ///< of its folder; no two are alike
    QString id;
    bool isStock = false;
    Bilingual title{};
    QDateTime edited{};
    FileSet files{};     ///< of its folder; there is always a game.cpp
    FileSet kept{};      ///< what the workspace remembers about it
    bool isBare = false; ///< it came as a file of code, with nothing to say which game it is
};

/// All of one learner's work, as one file. docs/grading.md gives the format.
struct HandIn {
    Q_DECLARE_TR_FUNCTIONS(HandIn)

public:
    static constexpr const char* suffix = "palanca";
    static constexpr const char* manifestFile = "hand-in.json";
    static constexpr int longestName = 80;

    /// Into memory. An error says what is wrong with the file, and leaves naming it to the caller.
    static Result<HandIn> read(const QString& path);
    /// From the files of one that has been unpacked.
    static Result<HandIn> of(const FileSet& all);
    Failure write(const QString& path) const;

    /// Under its own name, or under that with a number if it is taken.
    void add(HandedGame game);

    /// Those with that id, the latest edited first.
    std::vector<const HandedGame*> versionsOf(const QString& id) const;

    QString learner;
    QDateTime saved{};
    std::vector<HandedGame> games{};
    FileSet recordings{};
    QJsonObject assignment{}; ///< the one that the learner was working on, if any

private:
    static Result<QJsonObject> manifestOf(const FileSet& all);
    static Result<HandedGame> gameOf(const QJsonObject& entry, const FileSet& all);
};

/// Empty if there is no such file, or it holds something else.
QJsonObject jsonObjectIn(const FileSet& files, const QString& name);

/// For a text that the learner had a say in. It is shown in the teacher's tables and terminal,
/// which obey control characters and the marks that turn the direction of writing.
QString asPlainLine(QString text, qsizetype longest);

} // namespace palanca
