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
        bool isFinished() const { return passed == tasks; }
    };

    static CourseProgress of(const Workspace& workspace, const CourseFolder& course);
    /// As GameFolder::find(), but the folder of a course stands for its present chapter.
    static Result<GameFolder> find(const Workspace& workspace, const QString& idOrPath);

    bool isBegun() const;
    /// The furthest in which a task is passed, or the next if that one is finished: a task that was
    /// left undone in the first week must not hold anyone there.
    std::size_t presentChapter() const;

    std::vector<Chapter> chapters;
};

} // namespace palanca
