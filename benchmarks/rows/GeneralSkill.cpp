// How well the general bot plays, and how soon `palanca solve` finds a win or a planted fault.

#include "content/game/FolderPlan.h"
#include "content/starter/NewGame.h"
#include "engine/playtest/Playtest.h"
#include "engine/playtest/Solver.h"
#include "engine/playtest/Summary.h"
#include "games/PlantedFaults.h"
#include "games/RandomKeys.h"
#include "rows/Rows.h"
#include "system/Await.h"

#include <limits>

namespace palanca::benchmark {
namespace {

using namespace std::chrono_literals;

constexpr int runsOfTheExpert = 10;
constexpr int runsOfItsRival = 100;

double measuredIn(const Plan& plan) {
    Playtest playtest(1);
    if (const Failure failure =
            awaitSignal(playtest, &Playtest::finished, [&] { playtest.start(plan); }))
        giveUp(failure->message);
    return Summary::of(playtest.runs()).measured(plan.measure).value().value;
}

Plan expertOn(const GameFolder& game) {
    Plan plan = Plan::general(sourceOf(game));
    plan.skill = BotSkill::Expert;
    plan.runs = runsOfTheExpert;
    return plan;
}

/// A rival that never wins counts as winning once, so that there is a ratio.
void compareWithRival(Table& table, const QString& what, Plan expert, Plan rival, double times) {
    rival.runs = runsOfItsRival;
    expert.measure = rival.measure;
    const double baseline = std::max(measuredIn(rival), 1.0 / runsOfItsRival);
    const QString unit = measureName(rival.measure);
    table.add(what, {measuredIn(expert), unit}, {baseline, unit}, atLeast(times));
}

/// As the plain command searches, for a win and a fault at once. Shortening and the replay count.
void timeSearch(Table& table, const QString& what, const std::string& source, Quest::Goal goal,
                std::chrono::seconds target) {
    Builder::buildAndWait(source);
    Solver solver;
    const auto hasFound = [&] {
        const Solution& found = solver.solution();
        return goal == Quest::Goal::Win ? found.winsAt.has_value()
                                        : found.fault || found.losesPlayerAt;
    };
    solver.start({.source = source, .goal = Quest::Goal::Both, .time = target});
    const double time =
        millisecondsOf([&] { waitUntil([&] { return hasFound() || !solver.isBusy(); }); });
    table.add(what, {hasFound() ? time / 1000 : std::numeric_limits<double>::infinity(), "s"},
              {double(target.count()), "s"}, atMost(1));
}

void measureOnBeginnersGames(Table& table) {
    std::vector<GameFolder> games = NewGame::templates();
    games.push_back(orGiveUp(GameFolder::open(PALANCA_BENCHMARKS "/../docs/coin-maze")));
    for (const GameFolder& game : games) {
        const Plan expert = expertOn(game);
        Plan random = expert;
        random.botSource = test::randomKeysBot;
        compareWithRival(table, "General expert against random keys, " + game.id, expert, random,
                         5);
        if (expert.measure == Measure::WinRate)
            timeSearch(table, "A win found, " + game.id, expert.source, Quest::Goal::Win, 10s);
    }
}

} // namespace

void measureGeneralSkill(Table& table) {
    measureOnBeginnersGames(table);
    for (const GameFolder& game : GameFolder::stock()) {
        Plan novice = orGiveUp(FolderPlan::of(game));
        novice.skill = BotSkill::Novice;
        compareWithRival(table, "General expert against the game's own novice, " + game.id,
                         expertOn(game), novice, 1);
        if (novice.measure == Measure::WinRate)
            timeSearch(table, "A win found, " + game.id, novice.source, Quest::Goal::Win, 60s);
    }
    for (const test::PlantedFault& planted : test::plantedFaults)
        timeSearch(table, QString("A fault found, %1: %2").arg(planted.game, planted.name),
                   planted.plantedIn(sourceOf(orGiveUp(GameFolder::find(planted.game)))),
                   Quest::Goal::Break, 30s);
}

} // namespace palanca::benchmark
