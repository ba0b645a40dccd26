#include "PlaytestCommand.h"

#include "GameNotes.h"
#include "PlaytestCsv.h"
#include "PlaytestJson.h"
#include "PlaytestTables.h"
#include "ProgressBar.h"
#include "content/game/FolderPlan.h"
#include "engine/playtest/PlaytestText.h"
#include "engine/playtest/RunRecorder.h"
#include "runtime/numbers/Numbers.h"
#include "system/Await.h"

namespace palanca {
namespace {

constexpr int mostSweepPoints = 1000;

/// Bots draw nothing, so the start of one run is played again to be looked at.
void printNotesOf(Plan plan, const QString& folder) {
    GameNotes notes(plan.source, Builder::buildAndWait(plan.source), folder);
    if (const Built* built = notes.toWatch()) {
        plan.limit = std::min(plan.limit, 30 * ticksPerSecond);
        RunRecorder recorder;
        const Result<Recording> recording = awaitSignal(recorder, &RunRecorder::finished, [&] {
            recorder.record(plan, {{}, plan.seedOfRun(0)});
        });
        notes.play().watchReplay(*built, recording ? *recording : Recording{}, plan.limit);
    }
    GameNotes::print(notes.all());
}

std::unique_ptr<PlaytestOutput> outputFor(const QCommandLineParser& call, Language language,
                                          Csv::Separator separator) {
    if (call.isSet("json")) return std::make_unique<PlaytestJson>(language);
    if (call.isSet("csv")) return std::make_unique<PlaytestCsv>(language, separator);
    return std::make_unique<PlaytestTables>(language);
}

} // namespace

QString PlaytestCommand::summary() const {
    return tr("Have a bot play the game many times, and say how it went.");
}

Command::Syntax PlaytestCommand::syntax() const {
    return {
        tr("GAME [OPTION…]"),
        1,
        1,
        {{"general", tr("Use the general bot even if the game has a bot.cpp.")},
         {"runs", tr("How many runs to play; 200 unless given, or 40 with the general bot."), "N"},
         {"skill", tr("novice, average or expert; average unless given."), tr("SKILL")},
         {"seed", tr("The first run's seed, which gives the others; 1 unless given."), "N"},
         setOption(),
         {"limit", tr("Stop a run after this many seconds of play."), "N"},
         jobsOption(),
         {"compare", tr("Say what differs from this game, on the same seeds."), tr("GAME")},
         {"sweep",
          tr("Playtest a constant across a range: NAME=MIN..MAX, or NAME for its slider's."),
          tr("RANGE")},
         {"points", tr("How many values a sweep tries; 11 unless given."), "N"},
         {"aim",
          tr("Find the value that meets a goal, such as seconds=60, score=25 or win_rate=0.5."),
          tr("GOAL")},
         {"vary", tr("The constant that --aim changes: NAME, or NAME=MIN..MAX."), tr("RANGE")},
         jsonOption(),
         {"csv", tr("Print a row for each run or value, for spreadsheets.")},
         separatorOption()}};
}

ExitStatus PlaytestCommand::run(const QCommandLineParser& call, Language language) {
    if (const Failure failure = checkCombination(call)) return fail(*failure);
    const Result<Csv::Separator> between = separator(call, language);
    if (!between) return fail(between.error());
    const Result<GameFolder> game = GameFolder::find(call.positionalArguments().at(0));
    if (!game) return fail(game.error());
    const Result<Plan> original =
        FolderPlan::of(*game, call.isSet("general") ? BotChoice::General : BotChoice::Own);
    if (!original) return fail(original.error());
    const Result<Plan> plan = planFor(call, *original);
    if (!plan) return fail(plan.error());
    const Result<int> jobs = jobCount(call);
    if (!jobs) return fail(jobs.error());

    printNotesOf(*plan, game->path);
    const std::unique_ptr<PlaytestOutput> output = outputFor(call, language, *between);
    const Job job{call, *plan, *jobs, *output};
    if (call.isSet("sweep")) return sweep(job);
    return call.isSet("aim") ? aim(job) : playtest(job);
}

ExitStatus PlaytestCommand::playtest(const Job& job) {
    Playtest original(job.workers);
    const bool comparing = job.call.isSet("compare");
    if (comparing) {
        const Result<NamedGame> other = readGame(job.call.value("compare"));
        if (!other) return fail(other.error());
        Plan plan = job.plan;
        plan.source = other->source;
        original.start(plan);
        if (const Failure failure = waitWithProgress(original))
            return fail({other->folder.reference() + ": " + failure->message},
                        ExitStatus::GameFailed);
    }
    Playtest changed(job.workers);
    changed.start(job.plan);
    if (const Failure failure = waitWithProgress(changed))
        return fail(*failure, ExitStatus::GameFailed);

    print(job.output.playtest(job.plan, changed.runs(), comparing ? &original.runs() : nullptr));
    ExitStatus status = ExitStatus::Fine;
    for (const BotRun& run : changed.runs())
        if (run.fault) status = fail({PlaytestText::fault(run)}, ExitStatus::GameFailed);
    return status;
}

ExitStatus PlaytestCommand::sweep(const Job& job) {
    const Result<Axis> axis = Axis::parse(job.call.value("sweep"), findConstants(job.plan.source));
    if (!axis) return fail(axis.error());
    const Result<int> points = count(job.call, "points", Sweep::usualPoints, mostSweepPoints);
    if (!points) return fail(points.error());

    Sweep work(job.workers);
    work.start(job.plan, *axis, *points);
    if (const Failure failure = waitWithProgress(work))
        return fail(*failure, ExitStatus::GameFailed);
    print(job.output.sweep(job.plan, *axis, work.points()));
    return reportFaults(*axis, work.points());
}

ExitStatus PlaytestCommand::aim(const Job& job) {
    const Result<Axis> axis = Axis::parse(job.call.value("vary"), findConstants(job.plan.source));
    if (!axis) return fail(axis.error());
    const Result<Goal> goal = Goal::parse(job.call.value("aim"));
    if (!goal) return fail(goal.error());
    if (const Failure failure = Aim::objection(job.plan, *goal)) return fail(*failure);

    Aim work(job.workers);
    work.start(job.plan, *axis, *goal);
    if (const Failure failure = waitWithProgress(work))
        return fail(*failure, ExitStatus::GameFailed);
    print(job.output.aim(job.plan, *axis, *goal, work));
    return reportFaults(*axis, work.tried());
}

/// The first of each value's faults.
ExitStatus PlaytestCommand::reportFaults(const Axis& axis, const std::vector<SweepPoint>& points) {
    ExitStatus status = ExitStatus::Fine;
    for (const auto& [value, summary] : points) {
        if (summary.faults.empty()) continue;
        const QString setting = QString::fromStdString(axis.constant + '=' + formatNumber(value));
        status = fail({PlaytestText::fault(summary.faults.front()) + " (" + setting + ')'},
                      ExitStatus::GameFailed);
    }
    return status;
}

Failure PlaytestCommand::checkCombination(const QCommandLineParser& call) {
    for (const auto& [one, other] : {std::pair{"json", "csv"},
                                     {"sweep", "aim"},
                                     {"compare", "sweep"},
                                     {"compare", "aim"},
                                     {"compare", "csv"}})
        if (call.isSet(one) && call.isSet(other))
            return Error{tr("--%1 and --%2 cannot be used together.").arg(one, other)};
    for (const auto& [one, other] :
         {std::pair{"aim", "vary"}, {"vary", "aim"}, {"points", "sweep"}})
        if (call.isSet(one) && !call.isSet(other))
            return Error{tr("--%1 needs --%2 as well.").arg(one, other)};
    return std::nullopt;
}

Result<Plan> PlaytestCommand::planFor(const QCommandLineParser& call, Plan plan) {
    const Result<int> runs = count(call, "runs", plan.runs, Plan::mostRuns);
    if (!runs) return runs.error();
    plan.runs = *runs;
    const Result<int> limit =
        count(call, "limit", plan.limit / ticksPerSecond, Plan::longestLimitInSeconds);
    if (!limit) return limit.error();
    plan.limit = *limit * ticksPerSecond;
    if (call.isSet("skill")) {
        const std::optional<BotSkill> skill = skillNamed(call.value("skill"));
        if (!skill)
            return Error{
                tr("--skill takes novice, average or expert, not “%1”.").arg(call.value("skill"))};
        plan.skill = *skill;
    }
    const Result<Seed> seed = seedIn(call, plan.firstSeed);
    if (!seed) return seed.error();
    plan.firstSeed = *seed;
    const Result<Assignments> values =
        Assignment::parseAll(call.values("set"), findConstants(plan.source));
    if (!values) return values.error();
    for (const Assignment& set : *values) plan = plan.with(set.name, set.value);
    return plan;
}

} // namespace palanca
