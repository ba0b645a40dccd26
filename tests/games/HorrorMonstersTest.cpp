// The horror game's monsters: how they hunt, bite and die, and the warning of them.

#include "Horror.h"
#include "support/Test.h"

#include <algorithm>

using namespace palanca;
using namespace palanca::test;

namespace palanca::test::horror {
namespace {

double paceOfMonster(GameRun& run) {
    const QPointF before = where(run, "monster");
    run.advance();
    return apart(before, where(run, "monster")) * ticksPerSecond;
}

std::vector<int> borderAlphas(GameRun& run, Tick ticks) {
    std::vector<int> alphas;
    for (Tick i = 0; i < ticks; i++) {
        run.advance();
        int alpha = 0;
        for (const Shape& shape : run.picture().shapes)
            if (shape.kind == Shape::Kind::Outline && shape.box.width == 640)
                alpha = shape.fill.from.alpha;
        alphas.push_back(alpha);
    }
    return alphas;
}

} // namespace
} // namespace palanca::test::horror

class HorrorMonstersTest : public QObject {
    Q_OBJECT

private slots:
    void theStartingBulletsKillExactlyOneMonster() {
        using namespace horror;
        GameRun run = playing(hall("....ee"));
        shoot(run, 20);
        shoot(run, 20);
        QCOMPARE(run.boxes("monster").size(), 2U);
        shoot(run, 20);
        QCOMPARE(run.boxes("monster").size(), 1U);
        QCOMPARE(run.outputs().marks.size(), 1U);
        QCOMPARE(run.number("ammo"), 0);
    }

    void aMonsterBitesAStillPlayerOnScheduleAndNeverPushes() {
        using namespace horror;
        GameRun run = playing(hall("....e"));
        for (auto [hearts, seconds] : {std::pair{2, 2.23}, {1, 3.73}, {0, 5.23}}) {
            run.advanceUntil([&, goal = hearts] { return run.number("health") == goal; }, 200);
            QVERIFY2(near(run.tick() - 30, std::round(seconds * 60), 1),
                     qPrintable(QString::number(run.tick() - 30)));
            QCOMPARE(where(run, "player"), QPointF(170, 170));
        }
        QCOMPARE(run.scene(), "lost");
        QVERIFY(!run.report().cause.empty());
        QVERIFY(run.outputs().score);
    }

    void aMonsterRestsForASecondAfterABite() {
        using namespace horror;
        GameRun run = playing(hall("e"));
        run.advanceUntil([&] { return run.number("health") == 2; }, 60);
        const QPointF spot = where(run, "monster");
        run.press(GameKey::Left);
        QVERIFY(near(run.advanceUntil([&] { return where(run, "monster") != spot; }, 90), 60, 1));
    }

    void aMonsterNoticesOnlyAlongAClearLineWithinRange() {
        using namespace horror;
        for (auto [east, pace] : {std::pair{"....e", 38}, {"..#.e", 19}, {"......e", 19}}) {
            GameRun run = playing(hall(east));
            QVERIFY(near(paceOfMonster(run), pace, 0.1));
        }
    }

    void aMonsterForgetsBeyondTwiceItsRange() {
        using namespace horror;
        GameRun run = playing(hall("....e"));
        run.advance();
        run.set("NOTICE_RANGE", 51);
        QVERIFY(near(paceOfMonster(run), 38, 0.1));
        run.set("NOTICE_RANGE", 48);
        QVERIFY(near(paceOfMonster(run), 19, 0.1));
    }

    void aShotMonsterChasesForThreeSecondsFromAnyDistance() {
        using namespace horror;
        GameRun run = playing(hall(QString(20, '.') + "e"), {{"ENEMY_SPEED", 0}});
        shoot(run);
        QVERIFY(run.advanceUntil([&] { return run.boxes("bullet").empty(); }, 120) > 0);
        run.set("ENEMY_SPEED", 38);
        run.advance(178);
        QVERIFY(near(paceOfMonster(run), 38, 0.1));
        run.advance(3);
        QVERIFY(near(paceOfMonster(run), 19, 0.1));
    }

    void aWallIsShelter() {
        using namespace horror;
        GameRun run = playing({"P....e", ".#####", "......"}, {{"ENEMY_SPEED", 0}});
        hold(run, {GameKey::Down}, 30);
        hold(run, {GameKey::Right}, 60);
        run.set("ENEMY_SPEED", 38);
        run.advance(600);
        QCOMPARE(run.number("health"), 3);
        QVERIFY(near(where(run, "monster").x(), where(run, "player").x(), 1));
    }

    void theBorderAndTheHeartbeatGrowAsAnUnlitMonsterNears() {
        using namespace horror;
        std::vector<int> strongest;
        std::vector<size_t> thumps;
        for (const char* east : {"#....e", "#..e", "#e"}) { // 120, 80 and 40 px away
            GameRun run = playing(hall(east), {{"ENEMY_SPEED", 0}});
            strongest.push_back(std::ranges::max(borderAlphas(run, 40)));
            run.advance(180);
            thumps.push_back(run.outputs().sounds.size());
            QCOMPARE(run.number("things_lit"), 0);
        }
        QCOMPARE(strongest[0], 0);
        QVERIFY(strongest[1] > 0 && near(strongest[2], 2 * strongest[1], 1));
        QCOMPARE(thumps[0], 0U);
        QVERIFY(thumps[1] > 0 && thumps[2] > thumps[1]);
    }

    void theBorderPulsesUnlessTheViewIsCalm() {
        using namespace horror;
        for (bool calm : {false, true}) {
            GameRun run(withMap(hall("#e")), {{"ENEMY_SPEED", 0}}, 1, {.calm = calm});
            run.start();
            const std::vector<int> alphas = borderAlphas(run, 30);
            QCOMPARE(std::ranges::min(alphas) == std::ranges::max(alphas), calm);
        }
    }

    void nothingHurtsInPractice() {
        using namespace horror;
        GameRun run = playing(hall("ee"), {{"PRACTICE", 1}});
        run.advance(600);
        QVERIFY(apart(where(run, "monster"), where(run, "player")) <= 16);
        QCOMPARE(run.number("health"), 3);
    }
};

PALANCA_TEST(HorrorMonstersTest)
#include "HorrorMonstersTest.moc"
