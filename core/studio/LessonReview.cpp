#include "studio/LessonReview.h"

#include "content/game/CourseFolder.h"
#include "content/lesson/Teaching.h"
#include "course/exercise/TaskCode.h"
#include "course/exercise/TaskMistakes.h"
#include "studio/ExerciseReview.h"
#include "studio/FolderReview.h"
#include "system/Files.h"

namespace palanca {
namespace {

/// An exercise may point at a line, or try a constant, that only a solution brings.
std::vector<std::string> programsOfTasks(const Exercises& exercises) {
    const TaskCode code(exercises);
    std::vector<std::string> programs;
    for (const QString& id : exercises.ids())
        for (const Result<std::string>& program : {code.start(id), code.solved(id)})
            if (program && std::ranges::count(programs, *program) == 0)
                programs.push_back(*program);
    return programs;
}

std::vector<Error> authorsMistakesIn(const GameFolder& game) {
    const Result<std::string> source = Files::readText(game.sourcePath());
    if (!source) return {source.error()};
    std::vector<Error> mistakes = Teaching::read(game).errors;
    const auto add = [&mistakes](const std::vector<Error>& more) {
        mistakes.insert(mistakes.end(), more.begin(), more.end());
    };
    add(FolderReview::mistakesIn(game, {*source}));
    const Result<Exercises> exercises = Exercises::read(game);
    if (!exercises) {
        mistakes.push_back(exercises.error());
        return mistakes;
    }
    add(ExerciseReview::mistakesIn(*exercises));
    add(taskMistakes(*exercises));
    std::vector<std::string> programs = programsOfTasks(*exercises);
    programs.push_back(*source);
    add(FolderReview::mistakesInExercises(game, programs));
    return mistakes;
}

} // namespace

LessonReview LessonReview::of(const QString& idOrPath) {
    LessonReview review;
    if (!GameFolder::stockWithId(idOrPath) && CourseFolder::isOne(idOrPath)) {
        const Result<CourseFolder> read = CourseFolder::open(idOrPath);
        if (!read) return {.mistakes = {read.error()}};
        review = {read->title, read->chapters};
    } else if (const Result<GameFolder> game = GameFolder::find(idOrPath)) {
        review.games = {*game};
    } else {
        return {.mistakes = {game.error()}};
    }
    for (const GameFolder& game : review.games)
        for (const Error& mistake : authorsMistakesIn(game))
            if (std::ranges::count(review.mistakes, mistake.message, &Error::message) == 0)
                review.mistakes.push_back(mistake);
    return review;
}

} // namespace palanca
