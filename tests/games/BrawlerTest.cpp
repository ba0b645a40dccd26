#include "support/GameRun.h"
#include "support/Test.h"

#include <algorithm>
#include <cmath>
#include <set>

using namespace palanca;
using namespace palanca::test;

#define BRAWLER_NEAR(actual, expected, margin)                                                     \
    do {                                                                                           \
        const double measured = (actual), wanted = (expected);                                     \
        QVERIFY2(std::abs(measured - wanted) <= (margin),                                          \
                 qPrintable(QString("%1, not %2").arg(measured).arg(wanted)));                     \
    } while (false)

namespace {

/// A run of the brawler that is past its title, with the moves that the tests share.
class Brawl : public GameRun {
public:
    explicit Brawl(const Assignments& values = {}, Seed seed = 1)
        : GameRun(stockSource("brawler"), values, seed) {
        start();
    }

    static Point feetOf(const Rect& body) {
        return {body.x + body.width / 2, body.y + body.height};
    }
    Point feet() const { return feetOf(box("player")); }
    int count(const std::string& name) const { return int(boxes(name).size()); }
    int standing() const { return count("enemy") - count("downed"); }
    /// How far to the player's right the first enemy is.
    float gap() const { return feetOf(box("enemy")).x - feet().x; }

    void hold(GameKey key, Tick ticks) {
        press(key);
        advance(ticks);
        release(key);
    }

    void punch(Tick ticks = 1) {
        tap(GameKey::Space);
        advance(ticks);
    }

    QList<int> stepsWhenTappingEvery(Tick ticks) {
        QList<int> steps;
        for (int i = 0; i < 6; i++) {
            punch(ticks);
            steps << int(number("combo_step"));
        }
        return steps;
    }

    void walkToNextWave() {
        const double wave = number("wave");
        press(GameKey::Right);
        advanceUntil([&] { return number("wave") > wave; }, 900);
        release(GameKey::Right);
    }

    Tick awaitWarning() {
        return advanceUntil([&] { return count("warning") > 0; }, 900);
    }

    /// Stops in the first tick of the first warning, which comes from the right.
    void meetFirstWave() {
        walkToNextWave();
        awaitWarning();
    }

    /// Turns to each enemy that stands close and punches it; stops as the last one goes down.
    void clearWave() {
        for (Tick i = 0; i < 3000 && standing() > 0 && scene() == "play"; i++) {
            const std::vector<Rect> downed = boxes("downed");
            for (const Rect& enemy : boxes("enemy")) {
                const float ahead = feetOf(enemy).x - feet().x;
                if (i % 20 != 0 || std::abs(ahead) > 61.5 || std::ranges::count(downed, enemy))
                    continue;
                tap(ahead > 0 ? GameKey::Right : GameKey::Left);
                tap(GameKey::Space);
                break;
            }
            advance();
        }
    }

    void reachWave(int wave) {
        while (number("wave") < wave && standing() == 0 && scene() == "play") {
            walkToNextWave();
            if (number("wave") < wave) clearWave();
        }
    }

    bool shows(const QString& words) {
        return QString::fromStdString(picture().text).contains(words);
    }

    /// The width of the combo meter's gold bar, or 0 when there is none.
    float goldBar() {
        const DrawList list = picture();
        for (const Shape& shape : list.shapes)
            if (shape.kind == Shape::Kind::Rectangle && shape.box.y > 0 && shape.box.y < 44 &&
                shape.fill.from == Rgba{255, 208, 70})
                return shape.box.width;
        return 0;
    }

    /// The x of each fighter's face, in the order in which they are painted.
    QList<float> paintedFaces() {
        const DrawList list = picture();
        QList<float> faces;
        for (const Shape& shape : list.shapes)
            if (shape.kind == Shape::Kind::Ellipse && shape.box.width == 28)
                faces << list.transforms[shape.transform].dx;
        return faces;
    }

    /// The sum of a push that loses a tenth before each of `ticks` moves.
    static double slide(double push, int ticks) {
        return push / 60 * 9 * (1 - std::pow(0.9, ticks));
    }
};

} // namespace

class BrawlerTest : public QObject {
    Q_OBJECT

private slots:
    void enterSpaceOrAClickStartsItWithoutAPunch() {
        for (const GameKey key : {GameKey::Enter, GameKey::Space, GameKey::Click}) {
            GameRun run(stockSource("brawler"));
            run.tap(GameKey::Right);
            run.advance(60);
            QCOMPARE(run.scene(), "title");
            run.tap(key);
            run.advance(5);
            QCOMPARE(run.scene(), "play");
            QCOMPARE(run.number("punches"), 0);
            QCOMPARE(run.number("health"), 10);
            QCOMPARE(run.box("player"), (Rect{120 - 14, 280 - 60, 28, 60}));
        }
    }

    void eachAxisHasItsOwnSpeed() {
        Brawl run;
        run.press(GameKey::Down);
        run.hold(GameKey::Right, 30);
        BRAWLER_NEAR(run.feet().x, 120 + 170 / 2.0, 0.01);
        BRAWLER_NEAR(run.feet().y, 280 + 110 / 2.0, 0.01);
    }

    void feetStayOnTheFloorAndInsideTheView() {
        Brawl run;
        run.hold(GameKey::Up, 90);
        QCOMPARE(run.feet().y, 215 + 10);
        run.hold(GameKey::Down, 90);
        QCOMPARE(run.feet().y, 340);
        run.hold(GameKey::Left, 90);
        QCOMPARE(run.feet().x, 16);
    }

    void spaceZAndJAllPunch() {
        Brawl run;
        for (const GameKey key : {GameKey::Space, letterKey('z'), letterKey('j')}) {
            run.tap(key);
            run.advance(30);
        }
        QCOMPARE(run.number("punches"), 3);
    }

    void thePlayerStandsStillForTheLengthOfEachPunch() {
        Brawl run;
        run.press(GameKey::Right);
        for (const double seconds : {0.16, 0.16, 0.3}) {
            const float x = run.feet().x;
            run.punch();
            BRAWLER_NEAR(run.advanceUntil([&] { return run.feet().x > x; }, 60), seconds * 60, 1);
        }
    }

    void aBeatInsideTheWindowChainsAndOneOutsideDoesNot() {
        const QList<int> chained{1, 2, 3, 1, 2, 3}, single(6, 1);
        QCOMPARE(Brawl().stepsWhenTappingEvery(24), chained);
        QCOMPARE(Brawl().stepsWhenTappingEvery(30), single);
        QCOMPARE(Brawl({{"COMBO_WINDOW", 0.25}}).stepsWhenTappingEvery(24), single);
        QCOMPARE(Brawl({{"COMBO_WINDOW", 0.6}}).stepsWhenTappingEvery(30), chained);
    }

    void mashingChainsUnderAnyWindowLongerThanAJab() {
        for (const auto& [window, step] : {std::pair{0.17, 3}, std::pair{0.15, 1}}) {
            Brawl run({{"COMBO_WINDOW", window}});
            for (int i = 0; i < 12; i++) run.punch(2);
            QCOMPARE(run.number("punches"), 3);
            QCOMPARE(run.number("combo_step"), step);
        }
    }

    void theBufferHoldsOneEarlyPress() {
        for (const bool buffer : {true, false}) {
            Brawl run({{"INPUT_BUFFER", double(buffer)}});
            for (int i = 0; i < 4; i++) run.punch(2);
            QCOMPARE(run.number("punches"), 1);
            run.advance(60);
            QCOMPARE(run.number("punches"), buffer ? 2 : 1);
        }
    }

    void theWindowIsSeenRunningOut() {
        Brawl run, roomy({{"COMBO_WINDOW", 0.9}});
        QCOMPARE(run.goldBar(), 0);
        run.punch();
        roomy.punch();
        const float full = run.goldBar();
        QVERIFY(full > 100);
        BRAWLER_NEAR(roomy.goldBar(), 2 * full, 0.1);
        run.advance(9); // a third of 0.45 s
        BRAWLER_NEAR(run.goldBar(), full * 2 / 3, 0.1);
        run.advance(19);
        QCOMPARE(run.goldBar(), 0);
    }

    void theDrumKeepsTheBeat() {
        for (const double beat : {0.4, 0.25}) {
            Brawl run({{"BEAT", beat}, {"BEAT_VOLUME", 0.5}});
            run.advance(4 * 60 + 5);
            QCOMPARE(run.outputs().sounds.size(), size_t(std::lround(4 / beat)));
            QCOMPARE(run.outputs().sounds.front().volume, 0.5F);
        }
    }

    void aStandingPlayersThreePunchesAllLand() {
        for (Tick beat = 10; beat <= 26; beat += 2) {
            Brawl run({}, Seed(beat));
            run.meetFirstWave();
            BRAWLER_NEAR(run.gap(), 50, 0.01);
            run.punch(beat);
            run.punch(beat);
            QCOMPARE(run.count("downed"), 0);
            run.punch();
            QCOMPARE(run.count("downed"), 1);
        }
    }

    void fourSinglePunchesDownAnEnemy() {
        Brawl run;
        run.meetFirstWave();
        for (int i = 0; i < 3; i++) run.punch(30);
        QCOMPARE(run.count("downed"), 0);
        run.punch();
        QCOMPARE(run.number("combo_step"), 1);
        QCOMPARE(run.count("downed"), 1);
    }

    void aJabNudgesAndTheFinisherSendsTheDownedEnemyFlying() {
        Brawl run;
        run.meetFirstWave();
        for (const double push : {40, 40, 420}) { // 5.5, 5.5 and 58 px
            run.punch();
            const float before = run.gap();
            run.advance(23);
            BRAWLER_NEAR(run.gap() - before, Brawl::slide(push, 23), 0.05);
        }
        QCOMPARE(run.count("downed"), 1);
        run.advance(30);
        QCOMPARE(run.count("enemy"), 1);
    }

    void aPunchLandsOnlyInsideItsReachAndLane() {
        const auto lands = [](double reach, Tick sidestep) {
            Brawl run({{"REACH", reach}});
            run.meetFirstWave();
            if (sidestep > 0) run.hold(GameKey::Down, sidestep);
            run.punch();
            return run.count("stunned");
        };
        QCOMPARE(lands(51, 0), 1); // and not the one behind
        QCOMPARE(lands(49, 0), 0);
        QCOMPARE(lands(62, 8), 1); // 14.7 px aside
        QCOMPARE(lands(62, 9), 0); // 16.5 px
    }

    void turningAndPunchingInOneTickHitsTheNewSide() {
        Brawl run;
        run.meetFirstWave();
        run.press(GameKey::Left);
        run.punch();
        QCOMPARE(run.count("stunned"), 1);
        QVERIFY(Brawl::feetOf(run.box("stunned")).x < run.feet().x);
    }

    void anEnemyWarnsAndThenTakesOneHealth() {
        Brawl run;
        run.meetFirstWave();
        BRAWLER_NEAR(run.advanceUntil([&] { return run.number("health") < 10; }, 60), 0.45 * 60, 1);
        QCOMPARE(run.number("health"), 9);
        QCOMPARE(run.outputs().marks.size(), size_t(1));
        BRAWLER_NEAR(0.45 * 60 + run.awaitWarning(), 0.6 * 60, 2);
        run.advance(30); // the second blow falls 0.6 s after the first, while the player is safe
        QCOMPARE(run.count("warning"), 0);
        QCOMPARE(run.number("health"), 9);
    }

    void enemiesComeIntoViewToAttackAPlayerAtItsEdge() {
        for (const GameKey edge : {GameKey::Left, GameKey::Right}) {
            Brawl run({{"PRACTICE", 1}});
            run.reachWave(3);
            run.press(GameKey::Down); // into the corner, where there is least room
            run.press(edge);
            std::set<float> attackers;
            for (Tick i = 0; i < 15 * 60; i++) {
                run.advance();
                for (const Rect& body : run.boxes("warning")) {
                    const float x = Brawl::feetOf(body).x - float(run.number("camera_x"));
                    BRAWLER_NEAR(x, 640 / 2, 640 / 2 + 0.01);
                    if (i > 10 * 60) attackers.insert(std::round(x));
                }
            }
            QCOMPARE(attackers.size(), size_t(4)); // none hides, and none shares a spot
        }
    }

    void aSidestepDodgesTheBlow() {
        Brawl run;
        run.meetFirstWave();
        run.hold(GameKey::Up, 9);
        run.advance(25);
        QCOMPARE(run.count("warning"), 0);
        QCOMPARE(run.number("health"), 10);
    }

    void aPunchStunsAndCancelsTheAttack() {
        Brawl run;
        run.meetFirstWave();
        run.advance(20);
        run.punch();
        QCOMPARE(run.count("warning"), 0);
        BRAWLER_NEAR(run.advanceUntil([&] { return run.count("stunned") == 0; }, 60), 0.4 * 60, 1);
        QCOMPARE(run.number("health"), 10);
        const auto warnsAgain = [&] { return run.count("warning") && run.box("warning").x > 400; };
        BRAWLER_NEAR(run.advanceUntil(warnsAgain, 90), 0.55 * 60, 0.25 * 60 + 1);
    }

    void wavesComeFromAlternateSidesOffScreen() {
        Brawl run({{"PRACTICE", 1}});
        for (const auto& [x, enemies] : {std::pair{400, 2}, {1000, 3}, {1600, 4}}) {
            run.walkToNextWave();
            BRAWLER_NEAR(run.feet().x, x + 1.5, 1.5);
            QCOMPARE(run.count("enemy"), enemies);
            bool right = true;
            for (const Rect& enemy : run.boxes("enemy")) {
                const double left = enemy.x - run.number("camera_x");
                QVERIFY(right ? left > 640 : left + enemy.width < 0);
                QCOMPARE(enemy.height, 58);
                right = !right;
            }
            const Point from = Brawl::feetOf(run.box("enemy"));
            run.advance(60);
            const Point to = Brawl::feetOf(run.box("enemy"));
            BRAWLER_NEAR(std::hypot(to.x - from.x, to.y - from.y), 95, 0.1);
            run.clearWave();
        }
    }

    void enemiesDoNotStackEvenAtTheFloorsEdges() {
        Brawl run({{"PRACTICE", 1}});
        run.reachWave(3);
        for (const GameKey key : {GameKey::Up, GameKey::Down}) {
            run.hold(key, 400);
            const std::vector<Rect> enemies = run.boxes("enemy");
            QCOMPARE(enemies.size(), size_t(4));
            for (size_t a = 0; a < enemies.size(); a++)
                for (size_t b = 0; b < a; b++)
                    QVERIFY(std::abs(enemies[a].x - enemies[b].x) > 28 / 2);
        }
    }

    void fightersArePaintedFromFarthestToNearest() {
        for (const GameKey key : {GameKey::Up, GameKey::Down}) {
            Brawl run;
            run.meetFirstWave();
            run.hold(key, 20); // quicker than the enemies can follow
            const QList<float> faces = run.paintedFaces();
            QCOMPARE(faces.size(), 3);
            BRAWLER_NEAR(key == GameKey::Up ? faces.first() : faces.last(),
                         run.feet().x - run.number("camera_x"), 0.5);
        }
    }

    void theCameraLocksThenGlidesAndNeverGoesBack() {
        Brawl run({{"PRACTICE", 1}});
        run.walkToNextWave();
        double camera = run.number("camera_x");
        run.hold(GameKey::Right, 300);
        QCOMPARE(run.number("camera_x"), camera);
        BRAWLER_NEAR(run.feet().x, camera + 640 - 16, 0.01);
        run.clearWave();
        for (int i = 0; i < 90; i++) {
            BRAWLER_NEAR(run.number("camera_x") - camera, 3, 3);
            camera = run.number("camera_x");
            run.advance();
        }
        BRAWLER_NEAR(camera, run.feet().x - 640 / 2.0, 0.01);
        run.hold(GameKey::Left, 200);
        QCOMPARE(run.number("camera_x"), camera);
    }

    void aSignShowsOnceAllAreDown() {
        Brawl run;
        run.walkToNextWave();
        QVERIFY(!run.shows("GO!"));
        run.clearWave();
        BRAWLER_NEAR(run.advanceUntil([&] { return !run.shows("GO!"); }, 200), 1.5 * 60, 1);
    }

    void standingStillLosesInTheFirstWave() {
        for (Seed seed = 1; seed <= 8; seed++) {
            Brawl run({}, seed);
            run.walkToNextWave();
            run.advance(13 * 60);
            QCOMPARE(run.scene(), "play");
            run.advance(7 * 60);
            QCOMPARE(run.scene(), "lost");
            QCOMPARE(run.number("health"), 0);
            QCOMPARE(run.report().cause, "Wave 1");
            QCOMPARE(run.outputs().score, 0);
        }
    }

    void nothingHurtsInPractice() {
        Brawl run({{"PRACTICE", 1}});
        run.walkToNextWave();
        run.advance(60 * 60);
        QCOMPARE(run.number("health"), 10);
        QVERIFY(run.awaitWarning() > 0);
    }

    void passingTheDoorAfterTheLastWaveWins() {
        Brawl run;
        run.reachWave(3);
        run.clearWave();
        const double score = run.report().score.value();
        run.press(GameKey::Right);
        run.advanceUntil([&] { return run.scene() != "play"; }, 600);
        QCOMPARE(run.scene(), "won");
        BRAWLER_NEAR(run.feet().x, 2240 - 90 + 1.5, 1.5);
        QCOMPARE(run.number("camera_x"), 2240 - 640);
        QCOMPARE(run.outputs().score, int(score + 100 * run.number("health")));
        run.advance(60);
        QVERIFY(!run.outputs().score);
    }

    void theDoorIsShutWhileEnemiesStand() {
        Brawl run({{"PRACTICE", 1}, {"LEVEL_WIDTH", 1800}});
        run.reachWave(3);
        run.hold(GameKey::Right, 200);
        QVERIFY(run.feet().x > 1800 - 90);
        QCOMPARE(run.scene(), "play");
    }

    void anEndingIsDeafAtFirst() {
        Brawl run({{"PLAYER_HP", 1}});
        run.walkToNextWave();
        QVERIFY(run.advanceUntil([&] { return run.scene() == "lost"; }, 600) > 0);
        for (int i = 0; i < 23; i++) run.punch();
        run.advance(2);
        QCOMPARE(run.scene(), "lost");
        run.punch(2);
        QCOMPARE(run.scene(), "play"); // a new run, with no title
        QCOMPARE(run.number("health"), 1);
        QCOMPARE(run.number("wave"), 0);
    }
};

PALANCA_TEST(BrawlerTest)
#include "BrawlerTest.moc"
