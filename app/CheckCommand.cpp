#include "CheckCommand.h"

#include "GameNotes.h"
#include "content/starter/Origin.h"
#include "course/exercise/AddedLines.h"
#include "course/exercise/TaskChecks.h"
#include "system/Files.h"
#include "system/Nearest.h"

#include <QJsonArray>
#include <QJsonObject>

namespace palanca {
namespace {

QString withoutBackticks(QString markdown) { return markdown.remove('`'); }

/// What failed in the game's own code, once for each place; else the exercise's first failure.
QStringList causesOfFailure(const Verdict& verdict, const Exercise& exercise, Language language) {
    QStringList causes;
    for (const std::vector<Finding>& step : verdict.steps)
        for (const Finding& finding : step)
            if (finding.line() > 0) causes << finding.whatHappened(language);
    if (causes.isEmpty() && !verdict.passed())
        causes << exercise.id + ": " + verdict.message(exercise, language);
    return causes;
}

/// Play is watched as far as the first failure, or else for a while with no keys.
Problems notesOfChecked(const std::string& source, const QString& folder,
                        const std::vector<Verdict>& verdicts) {
    std::optional<Finding::Moment> watched;
    for (const Verdict& verdict : verdicts)
        for (const std::vector<Finding>& step : verdict.steps)
            for (const Finding& finding : step)
                if (!watched) watched = finding.moment;
    GameNotes notes(source, Builder::buildAndWait(source), folder);
    if (const Built* built = notes.toWatch())
        notes.play().watchReplay(
            *built, watched ? watched->recording : Recording{},
            std::clamp(watched ? watched->tick : 0, 10 * ticksPerSecond, 60 * ticksPerSecond));
    return notes.all();
}

QJsonArray notesAsJson(const Problems& notes) {
    QJsonArray json;
    for (const Problem& note : notes)
        json << QJsonObject{{"line", note.line}, {"message", note.explanation()}};
    return json;
}

} // namespace

QString CheckCommand::summary() const {
    return tr("Play a game as its exercises ask, and say which requirements it meets.");
}

Command::Syntax CheckCommand::syntax() const {
    return {tr("GAME [OPTION…]"),
            1,
            1,
            {{"exercise", tr("Check only this exercise. Can be repeated."), "ID"},
             {"against", tr("Use this game's exercises, checks and bot."), tr("GAME")},
             {"answer", tr("The answer to a prediction. Can be repeated."), tr("ID=TEXT")},
             {"code", tr("Check the code that each task starts from, or its solution."),
              "start|solved"},
             {"brief", tr("End each step at its first requirement that is not met.")},
             {"no-warnings", tr("Do not look for slips in the code, which is quicker.")},
             jobsOption(),
             jsonOption()}};
}

ExitStatus CheckCommand::run(const QCommandLineParser& call, Language language) {
    const Result<NamedGame> game = readGame(call.positionalArguments().at(0));
    if (!game) return fail(game.error());
    Result<Submission> submission = submissionFor(call, *game);
    if (!submission) return fail(submission.error());
    if (const Failure failure = readAnswers(call, *submission)) return fail(*failure);
    submission->isBrief = call.isSet("brief");
    const Result<int> jobs = jobCount(call);
    if (!jobs) return fail(jobs.error());
    const auto verdicts = verdictsOn(*submission, call, *jobs);
    if (!verdicts && verdicts.error().isTheComputers)
        return fail({tr("Not checked. %1").arg(verdicts.error().message)}, ExitStatus::GameFailed);
    if (!verdicts) return fail(verdicts.error());

    Problems notes = call.isSet("code") || call.isSet("no-warnings")
                         ? Problems()
                         : notesOfChecked(submission->source, game->folder.path, *verdicts);
    const Problems added = onAddedLines(notes, submission->source, submission->original);
    QJsonArray json;
    QStringList causes;
    for (const Verdict& verdict : *verdicts) {
        const Exercise& exercise = *submission->exercises.find(verdict.exercise, language);
        const Problems suspects = verdict.passed() ? Problems() : added;
        if (call.isSet("json"))
            json << toJson(verdict, suspects, exercise, language);
        else
            printChecklist(verdict, suspects, exercise, language);
        causes << causesOfFailure(verdict, exercise, language);
    }
    if (call.isSet("json"))
        printJson(json);
    else
        print(tr("Passed: %1 of %2.")
                  .arg(std::ranges::count_if(*verdicts, &Verdict::passed))
                  .arg(verdicts->size()));
    causes.removeDuplicates();
    if (!notes.empty() && !causes.filter(notes.front().explanation()).isEmpty())
        notes.erase(notes.begin()); // the first error is told as a cause
    GameNotes::print(notes);
    return causes.isEmpty() ? ExitStatus::Fine : fail({causes.join('\n')}, ExitStatus::GameFailed);
}

Result<Submission> CheckCommand::submissionFor(const QCommandLineParser& call,
                                               const NamedGame& named) {
    const GameFolder& game = named.folder;
    const Result<GameFolder> judge =
        call.isSet("against") ? GameFolder::find(call.value("against")) : Result<GameFolder>(game);
    if (!judge) return judge.error();

    // A copy of a stock game that is checked in place has lost its original, and perhaps more.
    const std::optional<GameFolder> stock =
        judge->path == game.path ? origin::stock(game) : std::nullopt;
    Result<Exercises> exercises = Exercises::read(*judge);
    if (exercises && exercises->isEmpty() && stock) exercises = Exercises::read(*stock);
    if (!exercises) return exercises.error();
    if (exercises->isEmpty())
        return Error{tr("“%1” has no exercises. Name a game that has them with --against.")
                         .arg(judge->reference())};

    Result<Submission> submission = Submission::of(named.source, *exercises);
    if (!submission) return submission;
    if (call.isSet("exercise")) submission->ids = call.values("exercise");
    if (!stock) return submission;
    const Result<std::string> original = Files::readText(stock->sourcePath());
    if (!original) return original.error();
    submission->original = *original;
    return submission;
}

Failure CheckCommand::readAnswers(const QCommandLineParser& call, Submission& submission) {
    for (const QString& given : call.values("answer")) {
        const QString id = given.section('=', 0, 0);
        const Exercise* task = submission.exercises.find(id, Language::English);
        if (!task || !task->question() || !given.contains('='))
            return Error{
                tr("--answer takes the id of a prediction, then = and the answer, not “%1”.")
                    .arg(excerptOf(given))};
        submission.answers[id] = given.section('=', 1);
    }
    return std::nullopt;
}

Result<std::vector<Verdict>> CheckCommand::verdictsOn(const Submission& submission,
                                                      const QCommandLineParser& call, int jobs) {
    const QString code = call.value("code");
    if (call.isSet("code") && code != "start" && code != "solved")
        return Error{tr("--code takes start or solved, not “%1”.").arg(excerptOf(code))};
    for (const QString& id : call.values("exercise"))
        if (const Exercise* task = submission.exercises.find(id, Language::English);
            task && task->kind == Exercise::Kind::ByHand)
            return Error{tr("“%1” is marked by the teacher, so it cannot be checked.").arg(id)};
    const bool isUntouched = !call.isSet("against") && submission.source == submission.original;
    if (code.isEmpty())
        return checkTasks(submission, isUntouched ? CodeToCheck::Untouched : CodeToCheck::Submitted,
                          jobs);
    return checkTasks(submission, code == "start" ? CodeToCheck::Start : CodeToCheck::Solved, jobs);
}

void CheckCommand::printChecklist(const Verdict& verdict, const Problems& notes,
                                  const Exercise& exercise, Language language) {
    const QString heading = verdict.passed() ? tr("%1 (%2): passed") : tr("%1 (%2): not yet");
    print(heading.arg(withoutBackticks(exercise.title), exercise.id));
    for (std::size_t step = 0; step < verdict.steps.size(); step++) {
        const Exercise::Step& text = exercise.steps[step];
        if (!text.title.isEmpty())
            print(QString("  %1. ").arg(step + 1) + withoutBackticks(text.title));
        for (std::size_t i = 0; i < verdict.steps[step].size(); i++) {
            const Finding& finding = verdict.steps[step][i];
            print((finding.met ? "    ✓ " : "    ✗ ") +
                  withoutBackticks(text.requirements[i].text));
            if (!finding.met || exercise.question())
                print("      " + finding.whatHappened(language));
        }
    }
    if (!notes.empty()) print("  " + tr("This may be the cause, in the lines that you added:"));
    for (const Problem& note : notes) print("    " + GameNotes::lineOf(note));
    print({});
}

QJsonObject CheckCommand::toJson(const Verdict& verdict, const Problems& notes,
                                 const Exercise& exercise, Language language) {
    QJsonArray requirements;
    for (std::size_t step = 0; step < verdict.steps.size(); step++) {
        for (std::size_t i = 0; i < verdict.steps[step].size(); i++) {
            const Finding& finding = verdict.steps[step][i];
            QJsonObject one{{"step", int(step + 1)},
                            {"text", withoutBackticks(exercise.steps[step].requirements[i].text)},
                            {"met", finding.met},
                            {"message", finding.whatHappened(language)}};
            if (finding.isBreakdown()) one["broke"] = true;
            if (finding.line() > 0) one["line"] = finding.line();
            if (finding.moment) one["seed"] = qint64(finding.moment->recording.seed);
            if (finding.moment) one["tick"] = finding.moment->tick;
            requirements << one;
        }
    }
    QJsonObject json{{"exercise", verdict.exercise},
                     {"passed", verdict.passed()},
                     {"message", verdict.message(exercise, language)},
                     {"requirements", requirements}};
    if (!notes.empty()) json["notes"] = notesAsJson(notes);
    return json;
}

} // namespace palanca
