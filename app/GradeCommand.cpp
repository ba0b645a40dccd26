#include "GradeCommand.h"

#include "GradeText.h"
#include "ProgressBar.h"
#include "content/workspace/Workspace.h"
#include "course/classroom/GradeCsv.h"
#include "course/classroom/GradeJson.h"
#include "course/sending/SetWorkFile.h"

#include <QEventLoop>
#include <QFileInfo>

#include <cstdio>

namespace palanca {
namespace {

QString teachersFolderIn(const QCommandLineParser& call) {
    const QString given = call.value("workspace");
    return Workspace::placeOf(given.isEmpty() ? Workspace::usualFolder() : given);
}

} // namespace

QString GradeCommand::summary() const {
    return tr("Check a class's hand-ins with your own checks, and print a row for each learner.");
}

Command::Syntax GradeCommand::syntax() const {
    return {tr("FOLDER-OR-ZIP [OPTION…]"),
            1,
            1,
            {{"assignment", tr("Grade only the work that this assignment sets."), tr("FILE")},
             {"against", tr("Grade by this game's exercises only. Can be repeated."), tr("GAME")},
             {"all", tr("Grade everything, even if the hand-ins name an assignment.")},
             {"stuck", tr("Print the steps that most learners are stuck on, and not the table.")},
             {"csv", tr("Print CSV, for a spreadsheet in the language of --lang.")},
             separatorOption(),
             jsonOption(),
             {"workspace", tr("Take the marks that you gave from this workspace."), tr("FOLDER")},
             {"jobs", tr("Check N hand-ins at once. The default is one for each core."), "N"},
             {"trust", tr("Run the code with no sandbox: it can do all that you can.")}}};
}

ExitStatus GradeCommand::run(const QCommandLineParser& call, Language language) {
    if (const Failure failure = checkChoices(call)) return fail(*failure);
    const Result<Csv::Separator> between = separator(call, language);
    if (!between) return fail(between.error());
    const Result<Scope> scope = scopeOf(call);
    if (!scope) return fail(scope.error());
    const Result<MarkBook> marks = marksOf(call);
    if (!marks) return fail(marks.error());
    const Result<int> jobs = jobCount(call);
    if (!jobs) return fail(jobs.error());

    using enum Sandbox::Protection;
    Result<GradeBook> book = gradeAndWait({call.positionalArguments().at(0), *scope, language,
                                           call.isSet("trust") ? None : Bubblewrap, *jobs});
    if (!book) return fail(book.error());
    for (const Error& unread : marks->unread) book->notes << unread.message;
    if (call.isSet("stuck")) {
        const std::vector<StuckStep> steps = StuckStep::allIn(*book, language);
        call.isSet("json") ? printJson(gradeJson::of(steps)) : GradeText::printStuck(steps);
    } else if (call.isSet("csv")) {
        const QByteArray csv = GradeCsv::of(*book, *marks, language, *between);
        std::fwrite(csv.constData(), 1, std::size_t(csv.size()), stdout);
    } else if (call.isSet("json")) {
        printJson(gradeJson::rowsOf(*book, *marks));
    } else {
        GradeText::printTable(*book, *marks, language);
        return ExitStatus::Fine;
    }
    for (const QString& note : std::as_const(book->notes))
        std::fprintf(stderr, "%s\n", qUtf8Printable(note));
    return ExitStatus::Fine;
}

Failure GradeCommand::checkChoices(const QCommandLineParser& call) {
    for (const auto& [one, other] :
         {std::pair{"csv", "json"}, std::pair{"csv", "stuck"}, std::pair{"assignment", "against"},
          std::pair{"assignment", "all"}, std::pair{"against", "all"}})
        if (call.isSet(one) && call.isSet(other))
            return Error{tr("Choose --%1 or --%2, not both.").arg(one, other)};
    return std::nullopt;
}

Result<Scope> GradeCommand::scopeOf(const QCommandLineParser& call) {
    Scope scope{.isEverything = call.isSet("all")};
    scope.findKept = std::bind_front(&SetWorkFile::keptIn, teachersFolderIn(call));
    if (call.isSet("assignment")) {
        const Result<SetWork> work = SetWorkFile::read(call.value("assignment"));
        if (!work) return work.error();
        scope.work = *work;
    }
    for (const QString& reference : call.values("against")) {
        const Result<GameFolder> game = GameFolder::find(reference);
        const Result<Judge> judge = game ? Judge::of(*game) : game.error();
        if (!judge) return judge.error();
        scope.judges.push_back(*judge);
    }
    return scope;
}

Result<MarkBook> GradeCommand::marksOf(const QCommandLineParser& call) {
    const QString given = call.value("workspace");
    if (call.isSet("workspace") && !QFileInfo(given).isDir())
        return Error{tr("There is no folder “%1”.").arg(given)};
    return MarkBook::read(teachersFolderIn(call));
}

Result<GradeBook> GradeCommand::gradeAndWait(const Grading::Request& request) {
    GradeBook book;
    Failure failure;
    ProgressBar bar;
    QEventLoop loop;
    const auto giveUp = [&](const Error& error) {
        failure = error;
        loop.quit();
    };
    const Grading grading(request);
    QObject::connect(&grading, &Grading::began, [&book](const GradeBook& empty) { book = empty; });
    QObject::connect(&grading, &Grading::progressed,
                     [&bar](int done, int total) { bar.show(double(done) / total); });
    QObject::connect(&grading, &Grading::graded, [&book](const Grade& grade) { book.add(grade); });
    QObject::connect(&grading, &Grading::finished, &loop, &QEventLoop::quit);
    QObject::connect(&grading, &Grading::failed, giveUp);
    QObject::connect(&grading, &Grading::unprotected, [&giveUp](const Error& error) {
        giveUp({error.message + '\n' +
                tr("Nothing was run. If you trust every hand-in, add --trust to grade without "
                   "it.")});
    });
    loop.exec();
    if (failure) return *failure;
    return book;
}

} // namespace palanca
