#include "engine/playtest/Reported.h"
#include "support/BotRuns.h"
#include "support/LearnerGames.h"
#include "support/Test.h"
#include "support/TinyGame.h"

using namespace palanca;
using namespace palanca::test;

class GeneralBotTest : public QObject {
    Q_OBJECT

    static Summary expertOn(const std::string& source, int runs, int seconds) {
        return Summary::of(playtestOf(generalPlan(source, BotSkill::Expert, runs, seconds)));
    }

private slots:
    void itFindsTheInputsAndGetsPastTheTitle_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("the mouse alone") << moleGame;
        QTest::newRow("two players' keys") << pairGame;
        QTest::newRow("digits and typing") << riddleGame;
        QTest::newRow("a jump, with no box reported") << gapGame;
    }
    void itFindsTheInputsAndGetsPastTheTitle() {
        QFETCH(QString, source);
        QCOMPARE(expertOn(source.toStdString(), 3, 60).won, 3);
    }

    void itPlaysAGameOfGlobalsAndDoesNotHideInAPause() {
        const Plan plan = generalPlan(globalsGame, BotSkill::Expert, 6, 90);
        const BotRuns runs = playtestOf(plan);
        const Summary summary = Summary::of(runs);
        QCOMPARE(summary.lost, 6);                 // in the end the drops are too fast for anyone
        QVERIFY(summary.score->median.value >= 3); // standing still catches one drop in 13
        QVERIFY(playtestOf(plan, 1) == runs);

        const Reply end = replayTo(plan, recordingOf(plan, runs[0]), runs[0].lastTick);
        QCOMPARE(std::get<Frame>(end).report.scene, "lost");
        QCOMPARE(std::get<Frame>(end).report.score, runs[0].score);
    }

    void withNoInspectARunEndsWhenAllThatIsLeftIsToPlayAgain() {
        const Summary summary = expertOn(silentGame, 3, 60);
        QCOMPARE(summary.lost, 3);
        QVERIFY(summary.seconds->least > 5 && summary.seconds->most < 12);
    }

    void itDoesNotSeeTheLuckToCome_data() {
        QTest::addColumn<QString>("coin");
        QTest::newRow("the API's") << "chance(0.5)";
        QTest::newRow("rand") << "rand() % 2 == 0";
        QTest::newRow("rand, seeded each time") << "srand(game.tick), rand() % 2 == 0";
        QTest::newRow("a twister of its own") << "twister() % 2 == 0";
    }
    void itDoesNotSeeTheLuckToCome() {
        QFETCH(QString, coin);
        const TinyGame tosses{.top =
                                  "#include <cstdlib>\n#include <random>\nstd::mt19937 twister(7);",
                              .fields = "int right = 0; bool heads = false;",
                              .update = "game.heads = input.left.held; if (game.tick % 30 == 0) "
                                        "game.right += game.heads == (" +
                                        coin.toStdString() + ");",
                              .inspect = "show.score(game.right);"};
        const double right = expertOn(tosses.source(), 3, 100).score->median.value;
        QVERIFY2(right > 80 && right < 120, qPrintable(QString::number(right))); // of 200
    }

    void itWinsAGameThatThenPlaysAgainAtOnce() {
        const TinyGame game{.fields = "float x = 0;",
                            .update =
                                "game.x += input.right.held * 4; if (game.x > 99) playAgain();",
                            .inspect = R"(show.scene(game.x > 99 ? "won" : "play");)"};
        QCOMPARE(expertOn(game.source(), 2, 10).won, 2);
    }

    void aFaultInACopyIsNotTheRuns() {
        // Each run ends before a tick that only copies reach.
        const TinyGame doomed{.top = "#include <cstdlib>\n#include <stdexcept>\n"
                                     "const int WAY = 0;\n"
                                     "int deep(int n) { return deep(n + 1) + deep(n); }",
                              .fields = "int* nowhere = nullptr; List<int, 1> list;",
                              .update = R"(if (game.tick < 70) return;
                                  if (WAY == 0) *game.nowhere = 1;
                                  if (WAY == 1) game.list.add(1);
                                  if (WAY == 2) throw std::runtime_error("a long, long story");
                                  if (WAY == 3) exit(0);
                                  if (WAY == 4) abort();
                                  if (WAY == 5) game.tick = deep(0);
                                  while (WAY == 6) game.tick++;)"};
        for (int way = 0; way <= 6; way++) {
            Plan plan = generalPlan(doomed.source(), BotSkill::Expert, 1, 1).with("WAY", way);
            QCOMPARE(playtestOf(plan).at(0).outcome, Played::Outcome::TimeLimit);
            if (way == 6) continue; // each hang takes half a second
            plan.limit *= 2;
            const BotRun run = playtestOf(plan).at(0);
            QCOMPARE(run.outcome, Played::Outcome::Faulted);
            QVERIFY(run.lastTick >= 70 && run.lastTick <= 71 && run.fault->line > 0);
        }
    }

    void aGameTooLargeToCopyIsStillPlayed() {
        const TinyGame large{.fields = "char world[3000000] = {}; int presses = 0;",
                             .update = "game.presses += input.right.pressed;",
                             .inspect = "show.score(game.presses);"};
        QVERIFY(expertOn(large.source(), 1, 10).score->least > 0);
    }

    void whatInspectTellsIsReadFromTheCode() {
        QCOMPARE(Reported::by(silentGame), Reported{});
        QCOMPARE(Reported::by(globalsGame), (Reported{.score = true, .loss = true}));
        QCOMPARE(Reported::by(pairGame), (Reported{.win = true}));
        const TinyGame misleading{.update = R"(game.score(); say("won", "lost");)",
                                  .inspect = R"(// show.score(1); show.scene("won");)"};
        QCOMPARE(Reported::by(misleading.source()), Reported{});

        QCOMPARE(Plan::general(pairGame).measure, Measure::WinRate);
        QCOMPARE(Plan::general(globalsGame).measure, Measure::Score);
        QCOMPARE(Plan::general(silentGame).measure, Measure::Seconds);
    }
};

PALANCA_TEST(GeneralBotTest)
#include "GeneralBotTest.moc"
