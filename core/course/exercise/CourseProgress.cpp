#include "course/exercise/CourseProgress.h"

#include "content/workspace/Progress.h"
#include "course/exercise/Exercises.h"

namespace palanca {

std::vector<bool> passedExercises(const Workspace& workspace, const GameFolder& game) {
    const Result<Exercises> exercises = Exercises::read(game);
    std::vector<bool> passed;
    for (const QString& id : exercises ? exercises->ids() : QStringList())
        passed.push_back(Progress::peekExercise(workspace, game, id).passed());
    return passed;
}

CourseProgress CourseProgress::of(const Workspace& workspace, const CourseFolder& course) {
    CourseProgress progress;
    for (const GameFolder& chapter : course.chapters) {
        const std::vector<bool> passed = passedExercises(workspace, chapter);
        progress.chapters.push_back({int(std::ranges::count(passed, true)), int(passed.size())});
    }
    return progress;
}

Result<GameFolder> CourseProgress::find(const Workspace& workspace, const QString& idOrPath) {
    if (GameFolder::stockWithId(idOrPath) || !CourseFolder::isOne(idOrPath))
        return GameFolder::find(idOrPath);
    const Result<CourseFolder> course = CourseFolder::open(idOrPath);
    if (!course) return course.error();
    return course->chapters.at(of(workspace, *course).presentChapter());
}

bool CourseProgress::isBegun() const {
    return std::ranges::any_of(chapters, [](const Chapter& chapter) { return chapter.passed > 0; });
}

std::size_t CourseProgress::presentChapter() const {
    std::size_t present = 0;
    for (std::size_t i = 0; i < chapters.size(); i++)
        if (chapters[i].passed > 0) present = chapters[i].isFinished() ? i + 1 : i;
    return std::min(present, chapters.size() - 1);
}

} // namespace palanca
