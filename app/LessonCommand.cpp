#include "LessonCommand.h"

#include "content/lesson/Teaching.h"
#include "course/exercise/Exercises.h"
#include "studio/FolderReview.h"
#include "system/Files.h"

#include <QJsonArray>
#include <QJsonObject>

namespace palanca {

QString LessonCommand::summary() const {
    return tr("Outline a game's lesson, and name the mistakes in its files.");
}

Command::Syntax LessonCommand::syntax() const {
    return {tr("GAME [--json]"), 1, 1, {jsonOption()}};
}

ExitStatus LessonCommand::run(const QCommandLineParser& call, Language language) {
    const Result<GameFolder> game = GameFolder::find(call.positionalArguments().at(0));
    if (!game) return fail(game.error());
    const Result<std::string> source = Files::readText(game->sourcePath());
    if (!source) return fail(source.error());
    const Teaching teaching = Teaching::read(*game);
    const Result<Exercises> exercises = Exercises::read(*game);

    QStringList pages;
    QStringList sliders;
    const QStringList ids = exercises ? exercises->ids() : QStringList();
    for (const Lesson::Page& page : teaching.lesson(language).pages) pages << page.title;
    for (const Lesson::Slider& slider : teaching.lesson(language).sliders) sliders << slider.name;
    if (call.isSet("json")) {
        const QJsonObject json{{"title", game->title.in(language)},
                               {"pages", QJsonArray::fromStringList(pages)},
                               {"sliders", QJsonArray::fromStringList(sliders)},
                               {"exercises", QJsonArray::fromStringList(ids)}};
        printJson(json);
    } else {
        print(game->title.in(language));
        for (qsizetype i = 0; i < pages.size(); i++)
            print(QString("%1. ").arg(i + 1, 4) + pages[i]);
        if (pages.isEmpty()) print(tr("It has no lesson."));
        if (!sliders.isEmpty()) print(tr("Sliders: %1").arg(sliders.join(", ")));
        if (!ids.isEmpty()) print(tr("Exercises: %1").arg(ids.join(", ")));
    }

    std::vector<Error> mistakes = teaching.errors;
    std::ranges::copy(FolderReview::mistakesIn(*game, {*source}), std::back_inserter(mistakes));
    if (!exercises) mistakes.push_back(exercises.error());
    for (const Error& mistake : mistakes) fail(mistake);
    return mistakes.empty() ? ExitStatus::Fine : ExitStatus::WrongCall;
}

} // namespace palanca
