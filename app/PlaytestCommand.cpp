#include "PlaytestCommand.h"

#include "PlaytestOutput.h"
#include "playtest/Playtest.h"
#include "playtest/PlaytestText.h"
#include "run/InputFile.h"

#include <QThread>

namespace palanca {
namespace {

constexpr int mostPlaytestJobs = 256;

} // namespace

QString PlaytestCommand::summary() const {
    return tr("Have the game's bot play it many times, and say how it went.");
}

Command::Syntax PlaytestCommand::syntax() const {
    return {tr("GAME [OPTION…]"),
            1,
            1,
            {{"runs", tr("How many runs to play; 200 unless given."), "N"},
             {"skill", tr("novice, average or expert; average unless given."), tr("SKILL")},
             {"seed", tr("The first run's seed, which gives the others; 1 unless given."), "N"},
             {"set", tr("Start with this value. Can be repeated."), tr("NAME=VALUE")},
             {"limit", tr("Stop a run after this many seconds of play."), "N"},
             {"jobs", tr("How many runs to play at once; one for each core unless given."), "N"},
             {"json", tr("Print JSON, for scripts.")}}};
}

ExitStatus PlaytestCommand::run(const QCommandLineParser& call, Language language) {
    const Result<GameFolder> game = GameFolder::find(call.positionalArguments().at(0));
    if (!game) return fail(game.error());
    const Result<Plan> original = Plan::of(*game);
    if (!original) return fail(original.error());
    const Result<Plan> plan = planFor(call, *original);
    if (!plan) return fail(plan.error());
    const Result<int> jobs = count(call, "jobs", QThread::idealThreadCount(), mostPlaytestJobs);
    if (!jobs) return fail(jobs.error());

    const Result<BotRuns> runs = Playtest::playAndWait(*plan, *jobs);
    if (!runs) return fail(runs.error(), ExitStatus::GameFailed);
    const PlaytestOutput output(call.isSet("json") ? PlaytestOutput::Format::Json
                                                   : PlaytestOutput::Format::Table,
                                language);
    print(output.playtest(*plan, *runs));
    ExitStatus status = ExitStatus::Fine;
    for (const BotRun& run : *runs)
        if (run.fault) status = fail({PlaytestText::fault(run)}, ExitStatus::GameFailed);
    return status;
}

Result<int> PlaytestCommand::count(const QCommandLineParser& call, const QString& option, int usual,
                                   int most) {
    if (!call.isSet(option)) return usual;
    const int value = call.value(option).toInt();
    if (value >= 1 && value <= most) return value;
    return Error{tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                     .arg(option, "1", QString::number(most), call.value(option))};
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
    if (call.isSet("seed")) {
        const Result<Seed> seed = InputFile::parseSeed(call.value("seed"));
        if (!seed) return seed.error();
        plan.firstSeed = *seed;
    }
    const std::vector<Constant> constants = findConstants(plan.source);
    for (const QString& text : call.values("set")) {
        const Result<Assignment> set = Assignment::parse(text, constants);
        if (!set) return set.error();
        plan.source = withValues(plan.source, {*set});
    }
    return plan;
}

} // namespace palanca
