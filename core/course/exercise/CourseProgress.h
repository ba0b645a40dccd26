#pragma once

#include "content/game/CourseFolder.h"
#include "content/workspace/Workspace.h"

namespace palanca {

/// For each exercise of a game that need not be open, whether it was ever passed.
std::vector<bool> passedExercises(const Workspace& workspace, const GameFolder& game);

/// How far a learner is through a course.
struct CourseProgress {
    struct Chapter {
        int passed = 0;
        int tasks = 0;
        QString latestPass{}; ///< its name in the history, which sorts by time
        bool isFinished() const { return passed == tasks; }
    };

    static CourseProgress of(const Workspace& workspace, const CourseFolder& course);
    /// As GameFolder::find(), but the folder of a course stands for its present chapter, and a
    /// chapter's id always for the chapter.
    static Result<GameFolder> find(const Workspace& workspace, const QString& idOrPath);

    bool isBegun() const;
    /// That of the latest pass, or the next that is not finished: neither a task left undone in the
    /// first week nor a look at the last chapter holds anyone there.
    std::size_t presentChapter() const;

    std::vector<Chapter> chapters;
};

} // namespace palanca
