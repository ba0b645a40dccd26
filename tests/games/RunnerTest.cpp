#include "support/GameRun.h"
#include "support/Test.h"

#include <algorithm>
#include <cmath>
#include <set>

using namespace palanca;
using namespace palanca::test;

namespace {

constexpr float runnerGround = 300;

GameRun startedRunner(const Assignments& values = {}, Seed seed = 1, View view = {}) {
    GameRun run(stockSource("runner"), values, seed, view);
    run.start();
    return run;
}

GameRun safeRunner(Assignments values = {}) {
    values.push_back({"PRACTICE", 1});
    return startedRunner(values);
}

float runnerAltitude(const GameRun& run) {
    const Rect player = run.box("player");
    return runnerGround - (player.y + player.height);
}

struct RunnerFlight {
    float rise = 0;
    int ticks = 0;
};

/// Follows a jump whose key is already down, calling `beforeTick` with the ticks flown so far.
RunnerFlight followRunnerJump(GameRun& run, const std::function<void(int)>& beforeTick = {}) {
    RunnerFlight flight;
    do {
        if (beforeTick) beforeTick(flight.ticks);
        run.advance();
        flight.ticks++;
        flight.rise = std::max(flight.rise, runnerAltitude(run));
    } while (runnerAltitude(run) > 0.001F && flight.ticks < 300);
    return flight;
}

Tick runUntilRunnerCrashes(GameRun& run) {
    return run.advanceUntil([&] { return run.scene() == "lost"; }, 600);
}

struct RunnerArrival {
    Rect box;
    double distance = 0;
    double speed = 0;
};

std::vector<RunnerArrival> runnerArrivals(GameRun& run, int ticks) {
    std::vector<RunnerArrival> arrivals;
    for (int tick = 0; tick < ticks; tick++) {
        run.advance();
        for (const Rect& box : run.boxes("obstacle"))
            if (box.x >= 640)
                arrivals.push_back({box, run.report().scrolled.x, run.number("speed")});
    }
    return arrivals;
}

/// Centres a full jump on each block and a slide on each bar.
void dodgeRunnerObstacles(GameRun& run, Tick until) {
    while (run.tick() < until && run.scene() == "play") {
        run.advance();
        for (const Rect& box : run.boxes("obstacle")) {
            const double seconds = (box.x + box.width / 2 - 120) / run.number("speed");
            if (seconds < 0 || seconds > 0.32) continue;
            const GameKey key = box.height == 22 ? GameKey::Down : GameKey::Space;
            run.press(key);
            run.advance(36);
            run.release(key);
            break;
        }
    }
}

/// Whether any timing of a full jump clears the largest block at a steady speed.
bool runnerClearsLargestBlock(double speed) {
    GameRun run = safeRunner();
    run.press(GameKey::Space);
    int ticksAbove = 0;
    followRunnerJump(run, [&](int) { ticksAbove += runnerAltitude(run) >= 56; });
    // The block and the player must pass each other between the two ticks that are too low.
    return (ticksAbove + 1) * speed / 60 >= 54 + 28;
}

} // namespace

class RunnerTest : public QObject {
    Q_OBJECT

private slots:
    void theTitleWaitsForAStartKey() {
        for (const GameKey key : {GameKey::Enter, GameKey::Space, GameKey::Click}) {
            GameRun run(stockSource("runner"));
            run.tap(GameKey::Up);
            run.advance(200);
            QCOMPARE(run.scene(), "title");
            run.press(key);
            run.advance(5);
            QCOMPARE(run.scene(), "play");
            QCOMPARE(run.box("player"), (Rect{106, 256, 28, 44})); // that press is not a jump
        }
    }

    void aFullJumpRises111PixelsIn39Ticks() {
        for (const GameKey key : {GameKey::Space, GameKey::Up, GameKey::Click, letterKey('w')}) {
            GameRun run = safeRunner();
            run.press(key);
            const RunnerFlight flight = followRunnerJump(run);
            QVERIFY(flight.rise >= 111 && flight.rise <= 112);
            QVERIFY(flight.ticks == 38 || flight.ticks == 39);
        }
    }

    void theJumpFollowsItsConstants() {
        GameRun run = safeRunner({{"GRAVITY", 1500}, {"JUMP_FORCE", 900}});
        run.press(GameKey::Space);
        const RunnerFlight flight = followRunnerJump(run);
        QVERIFY(flight.rise >= 261 && flight.rise <= 263);
        QVERIFY(flight.ticks == 71 || flight.ticks == 72);
    }

    void releasingEarlyCutsTheJumpOnce() {
        for (const bool tapAgain : {false, true}) {
            GameRun run = safeRunner();
            run.press(GameKey::Space);
            const RunnerFlight flight = followRunnerJump(run, [&](int ticks) {
                if (ticks == 6) run.release(GameKey::Space);
                if (ticks == 7 && tapAgain) run.tap(GameKey::Space);
            });
            QCOMPARE(std::lround(flight.rise), 71);
        }
    }

    void aTapShorterThanATickIsAHop() {
        GameRun run = safeRunner();
        run.tap(GameKey::Space);
        // One tick at 683 px/s, then six more from half of that.
        QCOMPARE(std::lround(followRunnerJump(run).rise), std::lround(11.4 + 23.75));
    }

    void downDucksOnTheGround() {
        GameRun run = safeRunner();
        run.press(GameKey::Down);
        run.advance();
        QCOMPARE(run.box("player"), (Rect{106, 280, 28, 20}));
        run.release(GameKey::Down);
        run.advance();
        QCOMPARE(run.box("player").height, 44);
    }

    void downDivesInTheAir() {
        GameRun run = safeRunner();
        run.press(GameKey::Space);
        run.press(GameKey::Down);
        run.advance(5);
        QCOMPARE(run.box("player").height, 44);
        const double expected = 5 * 720.0 / 60 - (1 + 2 + 3 + 4 + 5) * (2200.0 + 3000) / 3600;
        QVERIFY(std::abs(runnerAltitude(run) - expected) < 0.01);
    }

    void speedGrowsUpToItsLimitAndPracticeNeverEnds() {
        GameRun run = safeRunner();
        run.advance(600);
        QCOMPARE(std::lround(run.number("speed")), 390);
        QCOMPARE(run.number("metres"), 345);
        run.advance(3000);
        QCOMPARE(run.number("speed"), 760);
        QCOMPARE(run.number("metres"), 3384);
        QCOMPARE(run.scene(), "play");
    }

    void accelerationShowsInTheSkyAndTheGauge() {
        GameRun steady = safeRunner({{"ACCELERATION", 0}});
        GameRun eager = safeRunner({{"ACCELERATION", 100}});
        steady.advance(300);
        eager.advance(300);
        QVERIFY(steady.shows("300 px/s"));
        QVERIFY(eager.shows("760 px/s"));
        const auto skyRed = [](GameRun& run) { return run.picture().shapes.front().fill.from.red; };
        QVERIFY(skyRed(eager) > skyRed(steady) + 100);
    }

    void everyHundredMetresIsMarkedAndHeard() {
        GameRun run = safeRunner();
        run.advance(600);
        QCOMPARE(run.outputs().marks.size(), 3U);
        QCOMPARE(run.outputs().marks.back().english, "300 m");
        QVERIFY(!run.outputs().sounds.empty());
    }

    void obstaclesComeInTheirSizesAndThreeInTenAreBars() {
        GameRun run = safeRunner({{"MIN_GAP", 0.3}, {"MAX_GAP", 0.3}});
        const std::vector<RunnerArrival> arrivals = runnerArrivals(run, 6000);
        std::set<float> widths, heights;
        double bars = 0;
        for (const RunnerArrival& arrival : arrivals) {
            if (arrival.box == Rect{640, 248, 44, 22}) {
                bars++;
                continue;
            }
            QCOMPARE(arrival.box.y + arrival.box.height, runnerGround);
            widths.insert(arrival.box.width);
            heights.insert(arrival.box.height);
        }
        QCOMPARE(widths, (std::set<float>{22, 30, 54}));
        QCOMPARE(heights, (std::set<float>{30, 44, 56}));
        QVERIFY(std::abs(bars / double(arrivals.size()) - 0.3) < 0.08); // three standard errors
    }

    void noBarComesInTheFirst300Pixels() {
        GameRun run = safeRunner({{"BAR_CHANCE", 1}, {"MIN_GAP", 0.3}, {"MAX_GAP", 0.3}});
        const std::vector<RunnerArrival> arrivals = runnerArrivals(run, 120);
        QVERIFY(arrivals.front().distance < 6); // the first comes at once
        QVERIFY(arrivals.back().distance > 300);
        for (const RunnerArrival& arrival : arrivals)
            QCOMPARE(arrival.box.height == 22, arrival.distance > 300);
    }

    void gapsLastTheSameSecondsAtAnySpeed() {
        GameRun run = safeRunner();
        const std::vector<RunnerArrival> arrivals = runnerArrivals(run, 4200);
        std::set<double> gaps;
        for (std::size_t i = 1; i < arrivals.size(); i++)
            gaps.insert((arrivals[i].distance - arrivals[i - 1].distance) / arrivals[i - 1].speed);
        QVERIFY(gaps.size() > 35);
        QVERIFY(*gaps.begin() >= 0.9 && *gaps.begin() < 1.05);
        QVERIFY(*gaps.rbegin() > 1.65 && *gaps.rbegin() <= 1.82);
    }

    void theLargestBlockNeedsMoreThanASpeedOf175() {
        QVERIFY(!runnerClearsLargestBlock(175));
        QVERIFY(runnerClearsLargestBlock(220));
    }

    void goodTimingSurvivesToTopSpeed() {
        for (const Seed seed : {1, 2}) {
            GameRun run = startedRunner({{"START_SPEED", 220}}, seed);
            dodgeRunnerObstacles(run, 4000);
            QCOMPARE(run.scene(), "play");
            QCOMPARE(run.number("speed"), 760);
        }
    }

    void aBarHitsAStandingPlayer() {
        GameRun run = startedRunner({{"BAR_CHANCE", 1}, {"MIN_GAP", 1.5}});
        dodgeRunnerObstacles(run, 600);
        QCOMPARE(run.scene(), "play");
        QVERIFY(runUntilRunnerCrashes(run) > 0);
        QCOMPARE(run.report().cause, "You hit a drone");
    }

    void doingNothingCrashesIntoTheFirstBlock() {
        GameRun run = startedRunner();
        // 506 px from the screen's edge to the player: 300 t + 4.5 t² = 506 gives 1.646 s.
        QVERIFY(std::abs(runUntilRunnerCrashes(run) - 99) <= 1);
        QCOMPARE(run.report().cause, "You hit a block");
        QCOMPARE(run.outputs().score, 51);
        QCOMPARE(run.outputs().marks.size(), 1U);
        QVERIFY(!run.outputs().sounds.empty());
        run.advance(120);
        QCOMPARE(run.number("metres"), 51);
        QVERIFY(!run.outputs().score);
    }

    void theEndingIsDeafAtFirstAndARetrySkipsTheTitle() {
        GameRun run = startedRunner();
        runUntilRunnerCrashes(run);
        for (int tick = 1; tick < 24; tick++) {
            run.tap(tick % 2 ? GameKey::Space : GameKey::Enter);
            run.advance();
            QCOMPARE(run.scene(), "lost");
        }
        run.advance();
        run.tap(GameKey::Enter);
        run.advance(2);
        QCOMPARE(run.scene(), "play");
        QCOMPARE(run.number("metres"), 0);
        QCOMPARE(run.number("best"), 51);
    }

    void onlyALongerRunIsARecord() {
        for (const int best : {50, 51, 80}) {
            GameRun run = startedRunner({}, 1, View{.best = {best}});
            runUntilRunnerCrashes(run);
            run.advance(30);
            QCOMPARE(run.number("best"), std::max(best, 51));
            QCOMPARE(run.shows("New record!"), best < 51);
            QCOMPARE(run.shows("Best: " + std::to_string(best)), best >= 51);
        }
    }
};

PALANCA_TEST(RunnerTest)
#include "RunnerTest.moc"
