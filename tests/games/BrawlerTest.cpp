// The brawler's street: walking, waves, the camera and the scenes.

#include "Brawl.h"

#include <set>

using namespace palanca;
using namespace palanca::test;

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
                    BRAWLER_NEAR(x, 320, 320.01);
                    if (i > 10 * 60) attackers.insert(std::round(x));
                }
            }
            QCOMPARE(attackers.size(), size_t(4)); // none hides, and none shares a spot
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
                    QVERIFY(std::abs(enemies[a].x - enemies[b].x) > 28 / 2.0);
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
