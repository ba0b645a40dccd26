#include "GradeCommand.h"

#include "ProgressBar.h"
#include "course/classroom/GradeCsv.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonObject>

#include <cstdio>

namespace palanca {
namespace {

QJsonObject gradeAsJson(const GradeBook& book, const Grade& grade) {
    constexpr std::array outcomes{"not_started", "not_passed", "passed", "not_checked"};
    QJsonArray exercises;
    for (std::size_t game = 0; game < book.judges.size(); game++) {
        const QStringList ids = book.judges[game].exercises.ids();
        for (qsizetype i = 0; i < ids.size(); i++) {
            const ExerciseMark& mark = grade.marks[game][std::size_t(i)];
            exercises << QJsonObject{{"game", book.judges[game].game().id},
                                     {"exercise", ids[i]},
                                     {"outcome", outcomes.at(std::size_t(mark.outcome))},
                                     {"message", mark.message},
                                     {"prediction", mark.record.prediction},
                                     {"hints", mark.record.hintsOpened},
                                     {"solution", mark.record.solutionOpened}};
        }
    }
    return {{"file", grade.file},
            {"learner", grade.learner},
            {"saved", grade.saved.toUTC().toString(Qt::ISODate)},
            {"passed", grade.passed()},
            {"notes", QJsonArray::fromStringList(grade.notes)},
            {"exercises", exercises}};
}

} // namespace

QString GradeCommand::summary() const {
    return tr("Check a folder of hand-ins with your own checks, and print a table of the class.");
}

Command::Syntax GradeCommand::syntax() const {
    return {tr("FOLDER [OPTION…]"),
            1,
            1,
            {{"against", tr("Grade by this game's exercises only. Can be repeated."), tr("GAME")},
             {"csv", tr("Print CSV, for a spreadsheet in the language of --lang.")},
             separatorOption(),
             jsonOption(),
             {"jobs", tr("Check N hand-ins at once. The default is one for each core."), "N"},
             {"trust", tr("Run the code with no sandbox: it can do all that you can.")}}};
}

ExitStatus GradeCommand::run(const QCommandLineParser& call, Language language) {
    if (call.isSet("csv") && call.isSet("json"))
        return fail({tr("Choose --csv or --json, not both.")});
    const Result<Csv::Separator> between = separator(call, language);
    if (!between) return fail(between.error());
    const Result<std::vector<Judge>> judges = judgesFor(call.values("against"));
    if (!judges) return fail(judges.error());
    Grading::Request request{call.positionalArguments().at(0), *judges, language};
    if (call.isSet("trust")) request.protection = Sandbox::Protection::None;
    const Result<int> jobs = jobCount(call);
    if (!jobs) return fail(jobs.error());
    request.workers = *jobs;

    const Result<GradeBook> book = gradeAndWait(request);
    if (!book) return fail(book.error());
    if (call.isSet("csv")) {
        const QByteArray csv = GradeCsv::of(*book, language, *between);
        std::fwrite(csv.constData(), 1, std::size_t(csv.size()), stdout);
    } else if (call.isSet("json")) {
        QJsonArray rows;
        for (const Grade& grade : book->rows) rows << gradeAsJson(*book, grade);
        printJson(rows);
    } else {
        printTable(*book, language);
    }
    return ExitStatus::Fine;
}

Result<std::vector<Judge>> GradeCommand::judgesFor(const QStringList& games) {
    if (games.isEmpty()) return Judge::stock();
    std::vector<Judge> judges;
    for (const QString& name : games) {
        const Result<GameFolder> game = GameFolder::find(name);
        if (!game) return game.error();
        const Result<Judge> judge = Judge::of(*game);
        if (!judge) return judge.error();
        judges.push_back(*judge);
    }
    return judges;
}

Result<GradeBook> GradeCommand::gradeAndWait(const Grading::Request& request) {
    GradeBook book{request.folder, request.judges};
    Failure failure;
    ProgressBar bar;
    QEventLoop loop;
    const auto giveUp = [&](const Error& error) {
        failure = error;
        loop.quit();
    };
    const Grading grading(request);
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

void GradeCommand::printTable(const GradeBook& book, Language language) {
    qsizetype nameWidth = tr("Learner").size();
    for (const Grade& grade : book.rows) nameWidth = std::max(nameWidth, grade.name().size());
    QStringList headings{tr("Learner").leftJustified(nameWidth), tr("Total").leftJustified(7)};
    for (const Judge& judge : book.judges)
        headings << judge.game().id.leftJustified(2 * judge.exercises.ids().size() - 1);
    print(headings.join("  ").trimmed());

    for (const Grade& grade : book.rows) {
        QStringList cells{grade.name(), book.total(grade)};
        for (const std::vector<ExerciseMark>& game : grade.marks) {
            QStringList signs;
            for (const ExerciseMark& mark : game) signs << mark.sign();
            cells << signs.join(' ');
        }
        for (qsizetype i = 0; i < cells.size(); i++)
            cells[i] = cells[i].leftJustified(headings[i].size());
        print(cells.join("  ").trimmed());
        for (const QString& note : grade.notes) print("    " + note);
    }

    print('\n' + tr("✓ passed   ✗ not passed   – not started   ? not checked"));
    for (const Judge& judge : book.judges) {
        QStringList titles;
        for (const Exercise& exercise : judge.exercises.in(language))
            titles << plainTitle(exercise);
        print(judge.game().id + ": " + titles.join(" · "));
    }
    print(tr("With --csv you also get the predictions, and the hints and solutions opened."));
}

} // namespace palanca
