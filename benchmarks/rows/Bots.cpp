// How fast the bots play, as a multiple of real time. Only ticks of play count, and starting the
// processes is part of the time. It is by the clock, since an edited game plays in a sandbox, whose
// processor time is lost when it is ended.

#include "content/game/FolderPlan.h"
#include "engine/playtest/Playtest.h"
#include "rows/Rows.h"
#include "system/Await.h"

namespace palanca::benchmark {
namespace {

struct BotTiming {
    double played = 0;
    double clock = 0;
};

BotTiming timeBots(const Plan& plan, int workers) {
    BotTiming timing;
    timing.clock = millisecondsOf([&] {
        Playtest playtest(workers);
        if (const Failure failure =
                awaitSignal(playtest, &Playtest::finished, [&] { playtest.start(plan); }))
            giveUp(failure->message);
        for (const BotRun& run : playtest.runs()) timing.played += 1000 * run.seconds();
    });
    return timing;
}

Plan aSecondOf(Plan plan) {
    plan.runs = 1;
    timeBots(plan, 1); // in case it has to be built
    plan.runs = 40;
    plan.runs = std::max(plan.runs, int(plan.runs * 1000 / timeBots(plan, 1).clock));
    return plan;
}

} // namespace

double botSpeed(Plan plan) {
    const BotTiming timing = timeBots(aSecondOf(std::move(plan)), 1);
    return timing.played / timing.clock;
}

void measureBots(Table& table) {
    for (const GameFolder& game : GameFolder::stock()) {
        Plan plan = orGiveUp(FolderPlan::of(game));
        std::map<double, BotSkill> bySpeed;
        for (const BotSkill skill : {BotSkill::Novice, BotSkill::Average, BotSkill::Expert}) {
            plan.skill = skill;
            bySpeed[botSpeed(plan)] = skill;
        }
        plan.skill = bySpeed.begin()->second;
        const double target = game.id == "horror" ? 5'000 : game.id == "invaders" ? 15'000 : 20'000;
        table.add(QString("Slowest bot on one core, %1 (%2)").arg(game.id, skillName(plan.skill)),
                  {bySpeed.begin()->first, "s"}, {1, "s"}, atLeast(target));

        Plan edited = plan;
        edited.source += "// edited\n";
        std::vector<double> editedSpeeds;
        std::vector<double> shippedSpeeds;
        for (int round = 0; round < 3; round++) {
            editedSpeeds.push_back(botSpeed(edited));
            shippedSpeeds.push_back(botSpeed(plan));
        }
        table.add("The same on an edited game, " + game.id, {median(editedSpeeds), "s"},
                  {median(shippedSpeeds), "s"}, atLeast(0.7));

        plan = aSecondOf(plan);
        std::map<int, std::vector<double>> speedsByWorkers;
        for (int round = 0; round < 5; round++) {
            for (const int workers : {1, 2}) {
                const BotTiming timing = timeBots(plan, workers);
                speedsByWorkers[workers].push_back(timing.played / timing.clock);
            }
        }
        table.add("Two cores against one, " + game.id, {median(speedsByWorkers[2]), "s"},
                  {median(speedsByWorkers[1]), "s"}, atLeast(1.8));
    }
}

} // namespace palanca::benchmark
