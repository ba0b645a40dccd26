#pragma once

#include "content/game/GameFolder.h"
#include "course/exercise/Edits.h"
#include "course/exercise/Exercise.h"

namespace palanca {

/// A game's exercises, which have the same ids, steps and requirements in both languages.
class Exercises {
    Q_DECLARE_TR_FUNCTIONS(Exercises)

public:
    /// A folder with no file of exercises has none. An error names the file and the line.
    static Result<Exercises> read(const GameFolder& game);

    const GameFolder& game() const { return m_game; }
    bool isEmpty() const { return m_english.exercises.empty(); }
    /// Each starts where the one before it ends.
    bool isCumulative() const { return !isEmpty() && m_english.exercises.front().isCumulative; }
    /// Exercises in one language only show in that one.
    const std::vector<Exercise>& in(Language language) const { return file(language).exercises; }
    const QString& path(Language language) const { return file(language).path; }
    QStringList ids() const;
    /// Null if there is none.
    const Exercise* find(const QString& id, Language language) const;

    bool hasSolution(const QString& id) const;
    /// TaskCode knows what it applies to.
    Result<Edits> solution(const QString& id) const;

private:
    struct File {
        QString path;
        std::vector<Exercise> exercises;
    };

    const File& file(Language language) const {
        return language == Language::Spanish ? m_spanish : m_english;
    }
    static Result<File> readFile(const QString& path);
    Failure compareLanguages() const;
    QString solutionPath(const QString& id) const;

    GameFolder m_game;
    File m_english;
    File m_spanish;
};

} // namespace palanca
