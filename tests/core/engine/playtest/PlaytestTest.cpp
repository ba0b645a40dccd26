#include "engine/playtest/Playtest.h"
#include "content/game/FolderPlan.h"
#include "support/BotRuns.h"
#include "support/Children.h"
#include "support/Disk.h"
#include "support/Test.h"
#include "support/ToyGame.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include <set>

using namespace palanca;
using namespace palanca::test;

class PlaytestTest : public QObject {
    Q_OBJECT

    using Outcome = Played::Outcome;

    static Plan luckyPlan(Assignments values, int runs) {
        values.push_back({"SPREAD", 2000});
        return toyPlan("if (chance(0.1)) controls.tap(SPACE);", values, runs);
    }

    static bool areAlike(const BotRuns& some, const BotRuns& others) {
        return std::ranges::equal(some, others, [](const BotRun& one, const BotRun& other) {
            return one.seed == other.seed && static_cast<const Played&>(one) == other;
        });
    }

    static Result<Plan> planWithManifest(const QByteArray& manifest) {
        const QTemporaryDir folder;
        for (const char* name : {"game.cpp", "bot.cpp"}) writeFile(folder.filePath(name), "//");
        writeFile(folder.filePath("game.json"), manifest);
        return FolderPlan::of(*GameFolder::open(folder.path()));
    }

private slots:
    void anyNumberOfWorkersGivesTheSameRuns() {
        const Plan plan = luckyPlan({{"CRASH_CHANCE", 0.02}}, 120);
        const BotRuns alone = playtestOf(plan, 1);
        QCOMPARE(alone.size(), 120);
        QVERIFY(Summary::of(alone).faulted > 0);
        for (const int workers : {2, 5}) QVERIFY(areAlike(playtestOf(plan, workers), alone));
    }

    void aRunsSeedPlaysThatRunAlone() {
        Plan plan = luckyPlan({}, 10);
        const BotRun last = playtestOf(plan).back();
        plan.firstSeed = last.seed;
        plan.runs = 1;
        QVERIFY(areAlike(playtestOf(plan), {last}));
    }

    void nearbyFirstSeedsShareNoRun() {
        std::set<Seed> seeds;
        for (Seed first = 1; first <= 100; first++)
            for (int run = 0; run < 1000; run++)
                seeds.insert(Plan{.firstSeed = first}.seedOfRun(run));
        QCOMPARE(seeds.size(), 100'000);
    }

    void aCrashHasItsSeedAndLineAndReplaysWithNoBot() {
        const Plan plan = luckyPlan({{"CRASH_CHANCE", 0.02}}, 120);
        const BotRun run = Summary::of(playtestOf(plan)).faults.at(0);
        QCOMPARE(run.fault.value().line, toyLineOf("the crash"));
        QCOMPARE(run.lastTick, 70);
        QVERIFY(!run.fault.value().inBot);
        const Fault replayed = std::get<Fault>(replayTo(plan, recordingOf(plan, run), 200));
        QCOMPARE(replayed.tick, 70);
        QCOMPARE(replayed.line, toyLineOf("the crash"));
    }

    void aHangHasItsLineAndARecording() {
        const Plan plan = luckyPlan({{"HANG_CHANCE", 1}}, 1);
        const BotRun run = playtestOf(plan).at(0);
        QCOMPARE(run.fault.value().kind, Fault::Kind::EndlessLoop);
        QCOMPARE(run.fault.value().line, toyLineOf("the hang"));
        QCOMPARE(std::get<Frame>(replayTo(plan, recordingOf(plan, run), 69)).report.scene, "play");
    }

    void manyFaultsEndItEarlyAtTheSameRun() {
        const Plan plan = luckyPlan({{"CRASH_CHANCE", 0.3}}, 500);
        const BotRuns runs = playtestOf(plan, 1);
        QCOMPARE(Summary::of(runs).faulted, Playtest::mostFaults);
        QCOMPARE(runs.back().outcome, Outcome::Faulted);
        QVERIFY(areAlike(playtestOf(plan, 3), runs));
    }

    void resultsStreamInFromLowPriorityProcessesUntilCancelled() {
        Playtest playtest(2);
        QSignalSpy finished(&playtest, &Playtest::finished);
        playtest.start(luckyPlan({}, Plan::mostRuns));
        QTRY_VERIFY_WITH_TIMEOUT(playtest.runs().size() >= 50, 60'000);
        const QList<ChildProcess> players = childProcesses();
        QCOMPARE(players.size(), 2);
        for (const ChildProcess& player : players) QVERIFY(player.niceness >= 10);

        playtest.cancel();
        const std::size_t kept = playtest.runs().size();
        QTRY_VERIFY(childProcesses().isEmpty());
        QCOMPARE(playtest.runs().size(), kept);
        QVERIFY(!playtest.isBusy() && finished.isEmpty());
    }

    void aNewStartGetsNoRunOfTheOldOne() {
        Playtest playtest(2);
        QSignalSpy finished(&playtest, &Playtest::finished);
        const Plan second = luckyPlan({{"LIFE", 3}}, 40);
        connect(&playtest, &Playtest::progressed, this, [&] {
            if (playtest.plan() != second) playtest.start(second);
        });
        playtest.start(luckyPlan({}, 1000));
        QVERIFY(finished.wait(60'000));
        QVERIFY(areAlike(playtest.runs(), playtestOf(second)));
        QCOMPARE(finished.size(), 1);
    }

    void aGameThatDoesNotBuildIsAFailure() {
        Plan plan = toyPlan();
        plan.source += "oops";
        const Result<BotRuns> runs = test::tryPlaytest(plan, 1);
        QVERIFY(!runs && runs.error().message.startsWith("The game does not build"));
    }

    void theManifestGivesTheMeasureAndTheLimit() {
        const Result<Plan> plan =
            planWithManifest(R"({"playtest": {"measure": "score", "limit": 90}})");
        QCOMPARE(plan->measure, Measure::Score);
        QCOMPARE(plan->limit, 5400);
        QCOMPARE(planWithManifest("{}")->measure, Measure::WinRate);
        QVERIFY(!planWithManifest(R"({"playtest": {"measure": "fun"}})"));
        QVERIFY(!planWithManifest(R"({"playtest": {"limit": 0}})"));
    }
};

PALANCA_TEST(PlaytestTest)
#include "PlaytestTest.moc"
