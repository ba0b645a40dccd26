#pragma once

#include "content/game/GameFolder.h"

namespace palanca {

/// A folder with a course.json, and the game folders that it names as its chapters.
class CourseFolder {
    Q_DECLARE_TR_FUNCTIONS(CourseFolder)

public:
    static constexpr int newestVersion = 1;
    static constexpr int mostChapters = 200;

    static bool isOne(const QString& path);
    static Result<CourseFolder> open(const QString& path);
    /// Those that come with the program.
    static std::vector<CourseFolder> stock();
    /// Nothing for a game that is no chapter, or whose course cannot be read.
    static std::optional<CourseFolder> of(const GameFolder& game);

    /// From 0; -1 for a game that is not one of its chapters.
    int indexOf(const GameFolder& game) const;

    QString path;
    Bilingual title;
    Bilingual teaches;
    std::vector<GameFolder> chapters; ///< at least one

private:
    Failure addChapter(const QString& name);
    QString manifestPath() const { return path + "/course.json"; }
};

} // namespace palanca
