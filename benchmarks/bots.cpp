// How fast the bots play, as a multiple of real time: for each stock game that has a bot, or for
// the games named. Only ticks of play count, and starting the processes is part of the time.

#include "playtest/Playtest.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>

#include <sys/resource.h>

#include <cstdio>

using namespace palanca;

namespace {

constexpr double secondsToMeasure = 1;
constexpr std::size_t runsOfAFirstAnswer = 30;

struct Timing {
    double played = 0; ///< all in seconds
    double clock = 0;
    double processor = 0;
    double firstAnswer = 0;
};

/// This process's and those of its children that have ended.
double processorSeconds() {
    double seconds = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime})
            seconds += double(time.tv_sec) + double(time.tv_usec) / 1e6;
    }
    return seconds;
}

Result<Timing> measure(const Plan& plan, int workers) {
    Timing timing;
    Failure failure;
    const double processorBefore = processorSeconds();
    QElapsedTimer clock;
    clock.start();
    {
        Playtest playtest(workers);
        QEventLoop loop;
        QObject::connect(&playtest, &Playtest::progressed, [&] {
            timing.clock = double(clock.nsecsElapsed()) / 1e9;
            if (timing.firstAnswer == 0 && playtest.runs().size() >= runsOfAFirstAnswer)
                timing.firstAnswer = timing.clock;
        });
        QObject::connect(&playtest, &Playtest::finished, [&](const Failure& finished) {
            failure = finished;
            loop.quit();
        });
        playtest.start(plan);
        loop.exec();
        for (const BotRun& run : playtest.runs()) timing.played += run.seconds();
    }
    timing.processor = processorSeconds() - processorBefore;
    if (failure) return *failure;
    return timing;
}

Failure printRow(const QString& name, Plan plan) {
    plan.runs = int(runsOfAFirstAnswer);
    if (const Result<Timing> build = measure(plan, 1); !build) return build.error();
    const Result<Timing> trial = measure(plan, 1);
    if (!trial) return trial.error();
    plan.runs = std::max(plan.runs, int(plan.runs * secondsToMeasure / trial->processor));
    const Result<Timing> one = measure(plan, 1);
    if (!one) return one.error();
    const Result<Timing> two = measure(plan, 2);
    if (!two) return two.error();
    std::printf("%-10s %-8s %6d %14.0f %12.0f %12.2f %11.0f ms\n", qPrintable(name),
                qPrintable(skillName(plan.skill)), plan.runs, one->played / one->processor,
                one->played / one->clock, one->clock / two->clock, one->firstAnswer * 1000);
    return std::nullopt;
}

Failure printRows(const QString& name) {
    const Result<GameFolder> game = GameFolder::find(name);
    if (!game) return game.error();
    Result<Plan> plan = Plan::of(*game);
    if (!plan) return plan.error();
    for (const BotSkill skill : {BotSkill::Novice, BotSkill::Average, BotSkill::Expert}) {
        plan->skill = skill;
        if (Failure failure = printRow(game->id, *plan)) return failure;
    }
    return std::nullopt;
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    QStringList names = QCoreApplication::arguments().mid(1);
    if (names.isEmpty())
        for (const GameFolder& game : GameFolder::stock())
            if (Plan::hasBot(game)) names << game.id;

    std::printf("%-10s %-8s %6s %14s %12s %12s %14s\n", "game", "skill", "runs", "by CPU time",
                "by clock", "two workers", "first 30 runs");
    for (const QString& name : names) {
        if (const Failure failure = printRows(name)) {
            std::fprintf(stderr, "%s\n", qPrintable(failure->message));
            return 1;
        }
    }
    return 0;
}
