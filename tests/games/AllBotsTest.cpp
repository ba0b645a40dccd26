#include "content/game/FolderPlan.h"
#include "engine/playtest/Comparison.h"
#include "engine/run/InputFile.h"
#include "support/BotRuns.h"
#include "support/Test.h"

using namespace palanca;
using namespace palanca::test;

/// What holds for the bot of every stock game that has one.
class AllBotsTest : public QObject {
    Q_OBJECT

    static Plan planFor(BotSkill skill, int runs) {
        QFETCH_GLOBAL(QString, id);
        return stockPlan(id, skill, runs);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const GameFolder& game : GameFolder::stock())
            if (FolderPlan::hasBot(game)) QTest::newRow(qPrintable(game.id)) << game.id;
    }

    void initTestCase() { qputenv("PALANCA_CXX", "no-such-compiler"); } // they all ship built

    void aBetterBotDoesBetter() {
        const Measure measure = planFor(BotSkill::Average, 0).measure;
        const BotRuns average = playtestOf(planFor(BotSkill::Average, 100));
        QCOMPARE(
            Comparison::of(average, playtestOf(planFor(BotSkill::Novice, 100)), measure).verdict,
            Comparison::Verdict::Lower);
        QCOMPARE(
            Comparison::of(average, playtestOf(planFor(BotSkill::Expert, 100)), measure).verdict,
            Comparison::Verdict::Higher);
        QCOMPARE(Summary::of(average).neverSeen, QStringList());
    }

    void aSavedRunReplaysToTheSameEndWithNoBot() {
        const Plan plan = planFor(BotSkill::Average, 3);
        for (const BotRun& run : playtestOf(plan)) {
            const Result<Recording> saved = InputFile::parse(
                InputFile::format(recordingOf(plan, run)), "run.input", findConstants(plan.source));
            const Report end = std::get<Frame>(replayTo(plan, *saved, run.lastTick)).report;
            QCOMPARE(end.score, run.score);
            QCOMPARE(end.scene == "won", run.outcome == Played::Outcome::Won);
            QCOMPARE(end.scene == "lost", run.outcome == Played::Outcome::Lost);
            QVERIFY(!std::get<Frame>(replayTo(plan, *saved, run.lastTick - 1)).report.ended());
        }
    }

    void noEndOfAnyRangeBreaksIt() {
        Plan plan = planFor(BotSkill::Expert, 1);
        plan.limit = 60 * ticksPerSecond;
        for (const Constant& constant : findConstants(plan.source))
            for (const double value : {constant.range().min, constant.range().max})
                QVERIFY2(!playtestOf(plan.with(constant.name, value)).at(0).fault,
                         constant.name.c_str());
    }
};

PALANCA_TEST(AllBotsTest)
#include "AllBotsTest.moc"
