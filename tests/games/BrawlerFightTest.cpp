// The brawler's punches and combos, and its enemies' attacks.

#include "Brawl.h"

using namespace palanca;
using namespace palanca::test;

class BrawlerFightTest : public QObject {
    Q_OBJECT

private slots:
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
};

PALANCA_TEST(BrawlerFightTest)
#include "BrawlerFightTest.moc"
