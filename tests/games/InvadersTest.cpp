#include "support/GameRun.h"
#include "support/Test.h"

#include <algorithm>
#include <cmath>

using namespace palanca;
using namespace palanca::test;

namespace {

GameRun startedInvaders(const Assignments& values = {}) {
    GameRun run(stockSource("invaders"), values);
    run.start();
    return run;
}

/// A single alien, in the top left place of the formation.
GameRun startedWithOneAlien(Assignments values) {
    values.insert(values.end(), {"ROWS", 1});
    values.insert(values.end(), {"COLUMNS", 1});
    return startedInvaders(values);
}

Tick playOutFleet(GameRun& run) {
    return run.advanceUntil([&] { return run.scene() != "play"; }, 200 * ticksPerSecond);
}

Tick awaitFleetTurn(GameRun& run) {
    const float top = run.box("alien").y;
    return run.advanceUntil([&] { return run.box("alien").y != top; }, 20 * ticksPerSecond);
}

int aliensLeft(const GameRun& run) { return int(run.boxes("alien").size()); }
int shotsFlying(const GameRun& run) { return int(run.boxes("shot").size()); }

/// Where an alien's middle will be when a shot fired now reaches it, allowing for one turn.
double leadOnAlien(const Rect& alien, const std::vector<Rect>& fleet, double speed) {
    const auto [left, right] = std::ranges::minmax(fleet, {}, &Rect::x);
    const double travel = std::abs(speed) * (545 - (alien.y + alien.height)) / 400;
    const double room = speed > 0 ? 750 - right.x : left.x - 10;
    const double ahead = travel < room ? travel : 2 * room - travel;
    return alien.x + alien.width / 2 + (speed > 0 ? ahead : -ahead);
}

/// One tick of a player who leads each shot and narrows the fleet from its left.
void playInvadersWell(GameRun& run) {
    const std::vector<Rect> fleet = run.boxes("alien");
    const double gun = run.box("player").x + 20;
    const auto offset = [&](const Rect& alien) {
        return leadOnAlien(alien, fleet, run.number("fleet_speed")) - gun;
    };
    const Rect target = std::ranges::min(
        fleet, {}, [&](const Rect& alien) { return std::abs(offset(alien)) + alien.x - alien.y; });
    if (offset(target) > 4) run.tap(GameKey::Right);
    if (offset(target) < -4) run.tap(GameKey::Left);
    if (std::ranges::any_of(fleet, [&](const Rect& alien) { return std::abs(offset(alien)) < 12; }))
        run.tap(GameKey::Space);
    run.advance();
}

} // namespace

class InvadersTest : public QObject {
    Q_OBJECT

private slots:
    void theTitleWaitsForEnterSpaceOrAClick() {
        for (const GameKey key : {GameKey::Enter, GameKey::Space, GameKey::Click}) {
            GameRun run(stockSource("invaders"));
            run.tap(GameKey::Left);
            run.advance(200);
            QCOMPARE(run.scene(), "title");
            run.tap(key);
            run.advance();
            QCOMPARE(run.scene(), "play");
        }
    }

    void shipAndFleetStartInFormation() {
        const GameRun run = startedInvaders();
        QCOMPARE(run.box("player"), (Rect{370, 550, 40, 25}));
        std::vector<Rect> formation;
        for (int y = 50; y <= 170; y += 30)
            for (int x = 100; x <= 650; x += 50) formation.push_back({float(x), float(y), 40, 25});
        QCOMPARE(run.boxes("alien"), formation);
        QCOMPARE(run.number("lives"), 2);
        QCOMPARE(run.number("score"), 0);
    }

    void theShipSlidesBetweenItsLimits() {
        GameRun run = startedInvaders();
        run.press(GameKey::Right);
        run.advance(60);
        QCOMPARE(run.box("player").x, 370.0F + 120);
        run.advance(200);
        QCOMPARE(run.box("player").x, 750.0F);
        run.release(GameKey::Right);
        run.press(letterKey('a'));
        run.advance(400);
        QCOMPARE(run.box("player").x, 10.0F);
    }

    void theFleetTurnsDropsAndSpeedsUpOnTime() {
        GameRun run = startedInvaders();
        Tick ticks = 0;
        int turns = 0;
        for (const double seconds : {1.37, 3.87, 6.30}) {
            ticks += awaitFleetTurn(run);
            turns++;
            QVERIFY(std::abs(ticks - std::lround(seconds * ticksPerSecond)) <= 1);
            QCOMPARE(run.box("alien").y, float(50 + 10 * turns));
            const float before = run.box("alien").x;
            run.advance(60);
            ticks += 60;
            QVERIFY(std::abs(run.box("alien").x - before - 75 * std::pow(-1.025, turns)) < 0.01);
        }
    }

    void theFleetPassesTheEdgeUnclamped() {
        GameRun run = startedInvaders();
        run.advance(81);
        QCOMPARE(run.boxes("alien").back().x, 650 + 81 * 1.25F);
    }

    void aFleetSlowedBeyondTheEdgeTurnsOnce() {
        GameRun run = startedInvaders({{"ALIEN_SPEED", 290}});
        run.advanceUntil([&] { return run.boxes("alien").back().x > 750; }, 60);
        run.set("ALIEN_SPEED", 10);
        run.advance(60);
        QCOMPARE(run.box("alien").y, 60.0F);
    }

    void onlyLivingAliensTurnTheFleet() {
        GameRun run = startedInvaders({{"ROWS", 1}, {"COLUMNS", 2}, {"SHOT_SPEED", 3000}});
        run.advanceUntil([&] { return run.boxes("alien").back().x > 355; }, 300);
        run.tap(GameKey::Space);
        run.advance(20);
        QCOMPARE(aliensLeft(run), 1);
        QVERIFY(run.box("alien").x < 350); // the left one of the pair
        awaitFleetTurn(run);
        QVERIFY(run.box("alien").x > 748);
    }

    void doingNothingLosesALifeAfterThirtySixTurns() {
        GameRun run = startedInvaders();
        QVERIFY(std::abs(playOutFleet(run) / 60.0 - 60.6) < 0.05);
        QCOMPARE(run.scene(), "life_lost");
        QCOMPARE(run.box("alien").y, 50.0F + 36 * 10);
        QCOMPARE(run.number("lives"), 1);
        QCOMPARE(aliensLeft(run), 59); // the one that crashed dies too
        QCOMPARE(run.report().cause, "An alien hit you");
    }

    void theFirstShotLeavesTheShipsMiddleAtOnce() {
        GameRun run = startedInvaders({{"SHOT_DELAY", 2}});
        run.tap(GameKey::Space);
        run.advance();
        const Rect shot = run.box("shot");
        QCOMPARE(shot, (Rect{389, shot.y, 2, 5}));
        QCOMPARE(shot.y, 550 - 5 - 400.0F / 60);
        QCOMPARE(run.outputs().sounds.size(), 1U);
    }

    void holdingSpaceFiresOnceEveryDelay() {
        GameRun run = startedInvaders({{"SHOT_SPEED", 100}});
        run.press(GameKey::Space);
        run.advance();
        for (const int shots : {2, 3}) {
            const Tick wait = run.advanceUntil([&] { return shotsFlying(run) == shots; }, 100);
            QVERIFY(wait == 60 || wait == 61);
        }
    }

    void mashingSpaceIsNoFaster() {
        GameRun run = startedInvaders({{"SHOT_SPEED", 100}});
        for (int tap = 0; tap < 75; tap++) {
            run.tap(GameKey::Space);
            run.advance(2);
        }
        QCOMPARE(shotsFlying(run), 3); // at 0, 1 and 2 of 2.5 s
    }

    void aMissGoesWhenItLeavesTheTop() {
        GameRun run = startedWithOneAlien({});
        run.tap(GameKey::Space);
        run.advance(82); // 550 px at 400 px/s is 82.5 ticks
        QCOMPARE(shotsFlying(run), 1);
        run.advance();
        QCOMPARE(shotsFlying(run), 0);
        QCOMPARE(run.number("score"), 0);
    }

    void oneShotKillsTheNearestAlienAtAnySpeed_data() {
        QTest::addColumn<double>("speed");
        for (const int speed : {100, 400, 1199, 1200, 1900, 2500, 3000, 60000})
            QTest::addRow("%d px/s", speed) << double(speed);
    }

    void oneShotKillsTheNearestAlienAtAnySpeed() {
        QFETCH(double, speed);
        GameRun run = startedInvaders({{"SHOT_SPEED", speed}});
        run.advance(16); // a column now stands over the gun
        run.set("ALIEN_SPEED", 0);
        run.tap(GameKey::Space);
        run.advance(400);
        QCOMPARE(aliensLeft(run), 59);
        QCOMPARE(std::ranges::count(run.boxes("alien"), 170.0F, &Rect::y), 11);
        QCOMPARE(run.number("score"), 10);
        QCOMPARE(run.outputs().marks.size(), 1U);
    }

    void aShotBetweenTwoRowsKillsOnlyOne() {
        // A still shot, made tall enough to span two rows, waits for the column to walk into it.
        const std::string tallShot = QString::fromStdString(stockSource("invaders"))
                                         .replace("box.top() - 5, 2, 5}", "70, 2, 15}")
                                         .toStdString();
        GameRun run(tallShot, {{"ROWS", 2}, {"COLUMNS", 1}, {"SHOT_SPEED", 0}});
        run.start();
        run.tap(GameKey::Space);
        run.advance(300);
        QCOMPARE(aliensLeft(run), 1);
    }

    void shotsPassThroughTheDead() {
        GameRun run = startedInvaders();
        run.advance(16);
        run.set("ALIEN_SPEED", 0);
        run.press(GameKey::Space);
        run.advance(10 * ticksPerSecond);
        QCOMPARE(aliensLeft(run), 55);
        QCOMPARE(run.number("score"), 50);
    }

    void aliensThatGetPastCostOneLife() {
        // Drops of 76 px take the row from y = 506 to 582, clean over the ship.
        GameRun run = startedInvaders({{"ROWS", 1}, {"ALIEN_DROP", 76}});
        playOutFleet(run);
        QCOMPARE(run.scene(), "life_lost");
        QCOMPARE(aliensLeft(run), 12);
        QCOMPARE(run.number("lives"), 1);
        QCOMPARE(run.report().cause, "An alien got past");
    }

    void dyingWithTheLastAlienIsNotAWin() {
        GameRun run = startedWithOneAlien({{"ALIEN_DROP", 50}});
        playOutFleet(run);
        QCOMPARE(aliensLeft(run), 0);
        QCOMPARE(run.scene(), "life_lost");
    }

    void anEndingIsDeafAtFirst() {
        GameRun run = startedInvaders({{"ALIEN_DROP", 80}});
        playOutFleet(run);
        for (int tick = 0; tick < 23; tick++) {
            run.tap(GameKey::Enter);
            run.advance();
            QCOMPARE(run.scene(), "life_lost");
        }
        run.advance();
        run.tap(GameKey::Enter);
        run.advance();
        QCOMPARE(run.scene(), "play");
    }

    void aGoodPlayerWinsAndKeepsScoreAndLives() {
        GameRun run = startedInvaders();
        const std::vector<Rect> formation = run.boxes("alien");
        while (run.scene() == "play" && run.tick() < 200 * ticksPerSecond) playInvadersWell(run);
        QCOMPARE(run.scene(), "won");
        QVERIFY(!run.outputs().score); // the run goes on
        run.advance(30);
        run.tap(GameKey::Enter);
        run.advance();
        QCOMPARE(run.boxes("alien"), formation);
        QCOMPARE(run.number("fleet_speed"), 75);
        QCOMPARE(run.number("score"), 60 * 10);
        QCOMPARE(run.number("lives"), 2);
    }

    void theLastLifeEndsTheGameAndSubmitsTheScore() {
        GameRun run = startedInvaders();
        playOutFleet(run);
        run.advance(30);
        run.tap(GameKey::Enter);
        run.advance();
        QCOMPARE(aliensLeft(run), 60);
        QCOMPARE(run.number("lives"), 1);
        playOutFleet(run);
        QCOMPARE(run.scene(), "lost");
        QCOMPARE(run.number("lives"), 0);
        QCOMPARE(run.outputs().score, std::optional(2 * 10)); // one crash a fleet
        run.advance(30);
        QVERIFY(!run.outputs().score);

        run.tap(GameKey::Enter);
        run.advance(2);
        QCOMPARE(run.scene(), "play"); // a new game, with no title
        QCOMPARE(run.number("score"), 0);
        QCOMPARE(run.number("lives"), 2);
    }

    void practiceForgivesCrashesAndEscapes() {
        for (const double drop : {50, 76}) {
            GameRun run = startedInvaders({{"PRACTICE", 1}, {"ROWS", 1}, {"ALIEN_DROP", drop}});
            QVERIFY(run.advanceUntil([&] { return run.box("alien").y > 480; }, 3000) > 0);
            QVERIFY(run.advanceUntil([&] { return run.box("alien").y == 50; }, 3000) > 0);
            QCOMPARE(run.scene(), "play");
            QCOMPARE(run.number("lives"), 2);
        }
    }
};

PALANCA_TEST(InvadersTest)
#include "InvadersTest.moc"
