#include "engine/playtest/Solver.h"
#include "support/BotRuns.h"
#include "support/Children.h"
#include "support/LearnerGames.h"
#include "support/Test.h"
#include "support/TinyGame.h"

#include <QFile>
#include <QRegularExpression>

using namespace palanca;
using namespace palanca::test;

class SolverTest : public QObject {
    Q_OBJECT

    using Found = Solution::Found;
    using Goal = Quest::Goal;
    static constexpr std::int64_t steps = 300'000;

    /// The floor ends at 300, and nothing ends a fall.
    static std::string ledgeGame(const std::string& rules) {
        return TinyGame{.fields = "Box hero = {100, 280, 20, 20}; float fall = 0; bool won = false;"
                                  "List<int, 3> hearts;",
                        .update = R"(Box& hero = game.hero;
                            hero.x = clamp(hero.x + input.arrows().x * 4, 0, 620);
                            hero.y += game.fall = min(game.fall + 0.5, 10);
                            if (hero.x < 300 && hero.y >= 280 && hero.y < 300)
                                hero.y = 280, game.fall = 0;)" +
                                  rules,
                        .draw =
                            "canvas.box({0, 300, 300, 60}, WHITE); canvas.box(game.hero, WHITE);",
                        .inspect = R"(show.box("player", game.hero);
                                      show.scene(game.won ? "won" : "play");)"}
            .source();
    }
    static Report reportAt(const std::string& source, const Solution& solution, Tick tick) {
        return std::get<Frame>(replayTo(Plan::general(source), solution.recording, tick)).report;
    }

private slots:
    void aWinReplaysToItsVeryTick_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("the mouse alone") << moleGame;
        QTest::newRow("two players' keys") << pairGame;
        QTest::newRow("digits and typing") << riddleGame;
        QTest::newRow("a jump") << gapGame;
        QTest::newRow("a flight far above the screen") << QString::fromStdString(
            ledgeGame("if (hero.x > 200 && hero.y == 280) game.fall = -26;"
                      "game.won |= hero.x > 500 && hero.y >= 280;"));
        QTest::newRow("it plays again at once")
            << QString::fromStdString(ledgeGame("if (hero.x > 250) game.won = true, playAgain();"));
    }
    void aWinReplaysToItsVeryTick() {
        QFETCH(QString, source);
        const std::string code = source.toStdString();
        const Solution solution = solutionOf(code, Goal::Win, steps);
        QCOMPARE(solution.found, Found::Win);
        QCOMPARE(reportAt(code, solution, solution.lastTick).scene, "won");
        QCOMPARE(reportAt(code, solution, solution.lastTick - 1).scene, "play");
        QVERIFY(solutionOf(code, Goal::Win, steps).recording == solution.recording);
    }

    void aJumpTooFarShowsInWhatWasReached() {
        const std::string wide = withValues(gapGame, {{"GAP", 250}});
        const Solution solution = solutionOf(wide, Goal::Win, steps);
        QCOMPARE(solution.found, Found::Nothing);
        // 37 ticks in the air and 10 of falling, at 3 pixels a tick, from the edge at 300.
        const float farthest = std::ranges::max(solution.reached, {}, &Rect::x).x;
        QVERIFY2(farthest > 400 && farthest < 460, qPrintable(QString::number(farthest)));
        QVERIFY(solution.lastTick > 120);
        QCOMPARE(solution.sentence({.source = wide}),
                 QString("A way to win was not found in 30 seconds."));
    }

    void aPlayerWhoFallsForEverIsFoundButNotOneWhoCanComeBack() {
        const Solution fall = solutionOf(withValues(gapGame, {{"DEADLY", 0}}), Goal::Break, steps);
        QCOMPARE(fall.found, Found::LostPlayer);
        QVERIFY(fall.recording.eventsFrom(1).size() <= 6);
        const TinyGame clockAfterX{
            .fields = "float x = 300, clock = 0;",
            .update = "game.x = clamp(game.x + input.arrows().x * 4, 0, 640); game.clock++;",
            .draw = "canvas.circle({game.x, 300}, 9, WHITE);"};
        for (const std::string& sound : {clockAfterX.source(), std::string(gapGame),
                                         std::string(silentGame), std::string(globalsGame)})
            QCOMPARE(solutionOf(sound, Goal::Break, steps).found, Found::Nothing);
    }

    void aFaultFarBelowTheScreenIsFound() {
        const std::string source = ledgeGame("if (hero.y > 900) game.hearts.removeAt(0);");
        QCOMPARE(solutionOf(source, Goal::Break, steps).found, Found::Fault);
        const Solution noWin = solutionOf(source, Goal::Win, steps);
        QVERIFY(noWin.sentence({.source = source}).contains("the game crashed"));
    }

    void aWinDoesNotHideALostPlayer() {
        const Quest quest{.source = ledgeGame("game.won |= hero.x == 0 && hero.y == 280;"),
                          .goal = Goal::Both};
        const Solution solution = solutionOf(quest.source, quest.goal, steps);
        QCOMPARE(solution.found, Found::Win);
        QVERIFY(solution.sentence(quest).startsWith("It can be won"));
        QVERIFY(solution.sentence(quest).contains("leaves the world"));
    }

    void withNoWinToLookForNothingIsSearched() {
        const Solution solution = solutionOf(silentGame, Goal::Win, steps);
        QCOMPARE(solution.steps, 0);
        QVERIFY(solution.sentence({.source = silentGame}).startsWith("There is no win"));
    }

    void withNoPlayerToFollowTheBestRunIsStillThereToWatch() {
        const TinyGame game{.fields = "int presses = 0;",
                            .update = "game.presses = min(game.presses + input.space.pressed, 9);",
                            .inspect = R"(show.score(game.presses);
                                          if (game.presses > 9) show.scene("won");)"};
        const Solution solution = solutionOf(game.source(), Goal::Win, steps);
        QCOMPARE(solution.found, Found::Nothing);
        QCOMPARE(reportAt(game.source(), solution, solution.lastTick).score, 9);
    }

    void aFaultIsShortenedToTheKeysThatItTakes() {
        const TinyGame game{.fields = "int x = 0, y = 0; List<int, 2> bag;",
                            .update =
                                "game.x = clamp(game.x + input.arrows().x * 4, 0, 200);\n"
                                "game.y = clamp(game.y + input.arrows().y * 4, 0, 200);\n"
                                "if (game.x == 200 && input.key(KEY_E).pressed) game.bag.add(1);"};
        const Solution solution = solutionOf(game.source(), Goal::Break, steps);
        QCOMPARE(solution.found, Found::Fault);
        QCOMPARE(solution.fault->kind, Fault::Kind::FullList);
        QCOMPARE(solution.fault->line, 11);
        QVERIFY2(solution.lastTick < 80, qPrintable(QString::number(solution.lastTick)));
        for (const Event& event : solution.recording.events)
            QVERIFY(event.key == GameKey::Right || event.key == letterKey('e'));
    }

    void aFaultCountsAboveAWinButOnlyIfItWasAskedFor() {
        const TinyGame game{.fields = "bool won = false; int marks[400] = {};",
                            .update = "game.won |= input.space.pressed; game.marks[game.tick]++;",
                            .inspect = R"(show.scene(game.won ? "won" : "play");)"};
        QCOMPARE(solutionOf(game.source(), Goal::Win, steps).found, Found::Win);
        const Solution both = solutionOf(game.source(), Goal::Both, steps);
        QCOMPARE(both.found, Found::Fault);
        QCOMPARE(both.lastTick, 400);
        QVERIFY(both.winsAt);
    }

    void aGameThatCannotStartIsBrokenAtTickZero() {
        const TinyGame game{.fields = "List<int> none; int first = none[0];",
                            .inspect = R"(show.scene("won");)"};
        const Solution solution = solutionOf(game.source(), Goal::Break, steps);
        QCOMPARE(solution.found, Found::Fault);
        QCOMPARE(solution.lastTick, 0);
        QVERIFY(trySolve(game.source(), Goal::Win, steps).error().message.startsWith("game.cpp:"));
    }

    void aGameTooLargeIsRefusedByName() {
        const TinyGame game{.fields = "char world[20000000] = {};"};
        QVERIFY(trySolve(game.source(), Goal::Break, steps).error().message.contains("16 MiB"));
    }

    void memoryHasACeilingAndCancellingEndsTheProcess() {
        // Every moment is new, and differs from the start by 256 KiB.
        const TinyGame game{.fields = "float dust[65536] = {};",
                            .update = "for (int i = game.tick % 8 * 8; i < 65536; i += 64) "
                                      "game.dust[i] = game.tick;",
                            .inspect = "show.score(game.tick);"};
        Solver solver;
        solver.start({.source = game.source(), .goal = Goal::Break, .time = Quest::longest});
        QTRY_VERIFY_WITH_TIMEOUT(solver.solution().steps > 200'000, 300'000);
        const int peak = peakMemoryMiB(childProcesses().at(0).id);
        QVERIFY2(peak > mostMiBOfASearch / 2 && peak < mostMiBOfASearch + 32,
                 qPrintable(QString::number(peak)));
        solver.cancel();
        QTRY_VERIFY(childProcesses().isEmpty());
    }
};

PALANCA_TEST(SolverTest)
#include "SolverTest.moc"
