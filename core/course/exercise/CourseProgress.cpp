#include "course/exercise/CourseProgress.h"

#include "content/workspace/Progress.h"
#include "course/exercise/Exercises.h"

namespace palanca {
namespace {

std::vector<ExerciseRecord> peekedRecords(const Workspace& workspace, const GameFolder& game) {
    const Result<Exercises> exercises = Exercises::read(game);
    std::vector<ExerciseRecord> records;
    for (const QString& id : exercises ? exercises->ids() : QStringList())
        records.push_back(Progress::peekExercise(workspace, game, id));
    return records;
}

} // namespace

std::vector<bool> passedExercises(const Workspace& workspace, const GameFolder& game) {
    std::vector<bool> passed;
    for (const ExerciseRecord& record : peekedRecords(workspace, game))
        passed.push_back(record.passed());
    return passed;
}

CourseProgress CourseProgress::of(const Workspace& workspace, const CourseFolder& course) {
    CourseProgress progress;
    for (const GameFolder& folder : course.chapters) {
        Chapter& chapter = progress.chapters.emplace_back();
        for (const ExerciseRecord& record : peekedRecords(workspace, folder)) {
            chapter.tasks++;
            chapter.passed += record.passed() ? 1 : 0;
            chapter.latestPass = std::max(chapter.latestPass, record.version);
        }
    }
    return progress;
}

Result<GameFolder> CourseProgress::find(const Workspace& workspace, const QString& idOrPath) {
    if (const std::optional<GameFolder> stock = GameFolder::stockWithId(idOrPath)) return *stock;
    if (!CourseFolder::isOne(idOrPath)) return GameFolder::find(idOrPath);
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
        if (chapters[i].passed > 0 && chapters[i].latestPass >= chapters[present].latestPass)
            present = i;
    while (present + 1 < chapters.size() && chapters[present].passed > 0 &&
           chapters[present].isFinished())
        present++;
    return present;
}

} // namespace palanca
