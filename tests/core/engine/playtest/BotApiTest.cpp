#include "engine/playtest/Playtest.h"
#include "support/BotRuns.h"
#include "support/Disk.h"
#include "support/Test.h"
#include "support/ToyGame.h"

using namespace palanca;
using namespace palanca::test;

class BotApiTest : public QObject {
    Q_OBJECT

    using Outcome = Played::Outcome;

    static BotRun runOf(const std::string& body, const Assignments& values = {}) {
        return playtestOf(toyPlan(body, values)).at(0);
    }

    static QString failureOf(const Plan& plan) {
        const Result<BotRuns> runs = test::tryPlaytest(plan, 1);
        return runs ? QString() : runs.error().message;
    }

private slots:
    void aLossHasItsLengthScoreCauseAndPlace() {
        const BotRun run =
            runOf("controls.hold(RIGHT); if (++bot.looks <= 3) controls.tap(SPACE);");
        QCOMPARE(run.outcome, Outcome::Lost);
        QCOMPARE(run.playTicks, 100);
        QCOMPARE(run.lastTick, 130); // Enter at tick 30
        QCOMPARE(run.score, 3);
        QCOMPARE(run.cause().english, "Old age");
        QCOMPARE(run.cause().spanish, "Vejez");
        QVERIFY(run.place == (Point{1000 + 100 + 2, 13}));
    }

    void aWinEndsTheRun() {
        const BotRun run = runOf("controls.tap(SPACE); controls.wait(10);", {{"WINNING_SCORE", 4}});
        QCOMPARE(run.outcome, Outcome::Won);
        QCOMPARE(run.playTicks, 31);
    }

    void anEndingBetweenLooksIsFoundToTheTick() {
        for (const int life : {1, 14, 15, 16, 97, 121, 500}) {
            const BotRun run = runOf("controls.wait(1000);", {{"LIFE", double(life)}});
            QCOMPARE(run.playTicks, life);
            QCOMPARE(run.lastTick, 30 + life);
        }
    }

    void aLostLifeIsPassedWithAFreshBotAndIsNotPlay() {
        const BotRun run =
            runOf("if (bot.looks++ == 0) controls.tap(SPACE); controls.wait(7);", {{"LIVES", 3}});
        QCOMPARE(run.playTicks, 300);
        QCOMPARE(run.score, 3);
        QVERIFY(run.lastTick >= 300 + 3 * 30);
    }

    void theTimeLimitIsNotALoss() {
        Plan plan = toyPlan("controls.wait(1000);");
        plan.limit = 99;
        BotRun run = playtestOf(plan).at(0);
        QCOMPARE(run.outcome, Outcome::TimeLimit);
        QCOMPARE(run.playTicks, 99);
        plan.limit = 100;
        QCOMPARE(playtestOf(plan).at(0).outcome, Outcome::Lost);
    }

    void aBotSeesTheReportAndTheConstants() {
        const std::vector<std::string> truths{
            "sight.number(\"age\") == 0",
            "sight.number(\"n1\") == 10 && sight.number(\"n3\") == 30", // one buffer, three names
            "sight.box(\"player\").height == 6",
            "sight.boxes(\"rock\").size() == 2 && sight.boxes(\"rock\")[1].x == 500",
            "sight.boxes(\"ghost\").empty()",
            "sight.constant(\"LIFE\") == 60 && sight.constant(\"FROZEN\") == 7",
            "sight.has(\"age\") && sight.has(\"rock\") && sight.has(\"LIFE\")",
            "!sight.has(\"ghost\")",
            "sight.inScene(\"play\") && !sight.inScene(\"title\") && sight.tick() == 30",
            "sight.screen() == Vec{300, 200} && sight.scrolled().x == 1000",
            "sight.onScreen(sight.boxes(\"rock\")[1]) && !sight.onScreen(sight.box(\"rock\"))",
            "skill() == Skill::Average && bySkill(1, 2, 3) == 2 && ticksIn(0.26) == 16"};
        std::string body;
        for (const std::string& truth : truths) body += "if (" + truth + ") bot.looks++;";
        body += "if (sight.tick() == 30) controls.mouse({bot.looks, 0}); controls.wait(1000);";
        const Plan plan = toyPlan(body, {{"LIFE", 60}});
        const BotRun run = playtestOf(plan).at(0);
        QCOMPARE(recordingOf(plan, run).events.back().mouse.x, float(truths.size()));
        QCOMPARE(Summary::of({run}).neverSeen, QStringList{"ghost"});
    }

    void aBotsLuckFollowsTheSeedAndLeavesTheGamesAlone() {
        const Plan idle = toyPlan("controls.wait(1000);", {{"SPREAD", 500}}, 20);
        const Plan lucky =
            toyPlan("if (randomAround(0, 1) > 1) controls.tap(SPACE);", {{"SPREAD", 500}}, 20);
        const BotRuns runs = playtestOf(lucky);
        double points = 0;
        double ticks = 0;
        for (const BotRun& run : runs) {
            points += run.score.value();
            ticks += run.playTicks;
        }
        QVERIFY(std::abs(points / ticks - 0.159) < 0.02); // the tail of a bell beyond one spread
        QCOMPARE(playtestOf(lucky).back().score, runs.back().score);

        const auto luckAt90 = [](const Plan& plan) {
            const Reply reply = replayTo(plan, recordingOf(plan, playtestOf(plan).at(0)), 90);
            return std::get<Frame>(reply).report.numbers.at(1).value;
        };
        QCOMPARE(luckAt90(lucky), luckAt90(idle));
    }

    void aMissingNameIsANamedFailure() {
        for (const QString what : {"number", "box", "constant"}) {
            const QString failure =
                failureOf(toyPlan("sight." + what.toStdString() + "(\"MANA\");", {}, 50));
            QVERIFY2(failure.startsWith("bot.cpp:4:"), qPrintable(failure));
            QVERIFY2(failure.contains("MANA") && failure.contains(what), qPrintable(failure));
        }
    }

    void aGameThatNeverReachesPlayIsANamedFailure() {
        QVERIFY(failureOf(toyPlan("controls.wait(1000);", {{"DEAF", 1}})).contains("“title”"));
    }

    void aBotsOwnMistakeIsPutDownToIt() {
        const BotRun run = runOf("sight.boxes(\"rock\")[2];");
        QCOMPARE(run.fault.value().kind, Fault::Kind::BadIndex);
        QVERIFY(run.fault.value().inBot);
        QCOMPARE(run.fault.value().line, 4);
    }

    void aBotThatDoesNotBuildSaysWhere() {
        const QString failure = failureOf(toyPlan("controls.dance();"));
        QVERIFY2(failure.startsWith("The bot does not build") && failure.contains("bot.cpp:4"),
                 qPrintable(failure));
    }

    void theExampleInTheDocsBuilds() {
        const QString docs = readFile(PALANCA_SOURCE_DIR "/docs/bots.md");
        Plan plan = toyPlan();
        plan.botSource = docs.section("```cpp", 1).section("```", 0, 0).toStdString();
        QCOMPARE(Summary::of(playtestOf(plan)).neverSeen, QStringList{"coin"});
    }
};

PALANCA_TEST(BotApiTest)
#include "BotApiTest.moc"
