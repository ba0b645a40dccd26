#include "ListCommand.h"

#include "content/game/CourseFolder.h"
#include "course/exercise/ExerciseParser.h"
#include "course/exercise/Exercises.h"

#include <QJsonArray>
#include <QJsonObject>

namespace palanca {

QString ListCommand::summary() const { return tr("List the games, or the chapters of a course."); }

Command::Syntax ListCommand::syntax() const {
    return {.arguments = tr("[--course [FOLDER]] [--json]"),
            .most = 1,
            .options = {
                {"course", tr("List the chapters of the first course, or of the one in FOLDER.")},
                jsonOption()}};
}

ExitStatus ListCommand::run(const QCommandLineParser& call, Language language) {
    if (call.isSet("course")) return listChapters(call, language);
    if (!call.positionalArguments().isEmpty())
        return fail({tr("“%1” is one argument too many. A folder goes with --course.")
                         .arg(call.positionalArguments().front())});
    QJsonArray json;
    for (const GameFolder& game : GameFolder::stock()) {
        json << QJsonObject{{"id", game.id},
                            {"title", game.title.in(language)},
                            {"genre", game.genre.in(language)},
                            {"teaches", game.teaches.in(language)}};
        if (!call.isSet("json"))
            print(game.id.leftJustified(10) + game.title.in(language).leftJustified(26) +
                  game.genre.in(language));
    }
    if (call.isSet("json")) printJson(json);
    return ExitStatus::Fine;
}

ExitStatus ListCommand::listChapters(const QCommandLineParser& call, Language language) {
    std::vector<CourseFolder> courses = CourseFolder::stock();
    if (!call.positionalArguments().isEmpty()) {
        const Result<CourseFolder> named = CourseFolder::open(call.positionalArguments().front());
        if (!named) return fail(named.error());
        courses = {*named};
    }
    QJsonArray json;
    for (const GameFolder& chapter :
         courses.empty() ? std::vector<GameFolder>() : courses.front().chapters) {
        const Result<Exercises> exercises = Exercises::read(chapter);
        if (!exercises) return fail(exercises.error());
        QJsonArray tasks;
        for (const Exercise& task : exercises->in(language))
            tasks << QJsonObject{{"id", task.id},
                                 {"kind", ExerciseParser::kinds().at(int(task.kind))},
                                 {"title", plainTitle(task)}};
        json << QJsonObject{{"id", chapter.id},
                            {"title", chapter.title.in(language)},
                            {"teaches", chapter.teaches.in(language)},
                            {"tasks", tasks}};
        if (!call.isSet("json"))
            print(QString::number(json.size()).rightJustified(2) + "  " +
                  chapter.id.leftJustified(14) + ' ' +
                  chapter.title.in(language).leftJustified(30) + ' ' +
                  chapter.teaches.in(language));
    }
    if (call.isSet("json")) printJson(json);
    return ExitStatus::Fine;
}

} // namespace palanca
