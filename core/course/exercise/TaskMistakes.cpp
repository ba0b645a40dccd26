#include "course/exercise/TaskMistakes.h"

#include "content/lesson/Listing.h"
#include "content/lesson/Teaching.h"
#include "course/exercise/Prediction.h"

namespace palanca {
namespace {

Failure mistakeInListings(const QString& markdown, const std::string& program) {
    const QStringList unknown = unknownInListings(markdown, program);
    if (unknown.isEmpty()) return std::nullopt;
    return Error{TaskCode::tr("A listing names “%1”, which its program does not define.")
                     .arg(unknown.front())};
}

Failure mistakeInTask(const TaskCode& code, const Exercises& exercises, const Exercise& task) {
    const Result<std::string> start = code.start(task.id);
    if (!start) return start.error();
    if (exercises.hasSolution(task.id))
        if (const Result<std::string> solved = code.solved(task.id); !solved) return solved.error();
    if (const Question* question = task.question())
        if (const auto prediction = Prediction::of(code, exercises.game(), task.id, *question);
            !prediction)
            return prediction.error();
    return mistakeInListings(task.allTexts().join('\n'), *start);
}

Failure mistakeInPage(const TaskCode& code, const Exercises& exercises, const Lesson::Page& page) {
    const Result<std::optional<PageQuestion>> question = PageQuestion::in(page.markdown);
    if (!question) return question.error();
    return mistakeInTask(code, exercises,
                         *question ? Exercise::ofPage(**question)
                                   : Exercise{.goal = page.markdown});
}

} // namespace

std::vector<Error> taskMistakes(const Exercises& exercises) {
    const TaskCode code(exercises);
    const GameFolder& game = exercises.game();
    const Teaching teaching = Teaching::read(game);
    std::vector<Error> mistakes;
    QStringList told; // a broken solution is in the way of every later task, in both languages
    const auto note = [&](const QString& place, const Failure& failure) {
        if (!failure || told.contains(failure->message)) return;
        told << failure->message;
        const bool hasPlace = failure->message.startsWith(game.path);
        mistakes.push_back({hasPlace ? failure->message : place + ": " + failure->message});
    };
    for (const Language language : {Language::English, Language::Spanish}) {
        for (const Exercise& task : exercises.in(language))
            note(exercises.path(language) + ':' + QString::number(task.line),
                 mistakeInTask(code, exercises, task));
        const Lesson& lesson = language == Language::English ? teaching.english : teaching.spanish;
        for (const Lesson::Page& page : lesson.pages)
            note(game.file("lesson." + languageCode(language) + ".md") + ", “" + page.title + "”",
                 mistakeInPage(code, exercises, page));
    }
    return mistakes;
}

} // namespace palanca
