#include "engine/playtest/Summary.h"
#include "MadeUpRuns.h"
#include "engine/playtest/PlaytestText.h"
#include "support/Test.h"

using namespace palanca;
using namespace palanca::test;

class SummaryTest : public QObject {
    Q_OBJECT

private slots:
    void percentilesLieBetweenRanks() {
        const Summary summary = Summary::of(runsLasting({40, 10, 30, 20}));
        QCOMPARE(summary.seconds->p10.value, 13);
        QCOMPARE(summary.seconds->median.value, 25);
        QCOMPARE(summary.seconds->p90.value, 37);
        QCOMPARE(summary.score->most, 400);
        QCOMPARE(summary.measured(Measure::Score)->value, 250);
    }

    void theSharesWonAndLostAreShownAddingUpTo100() {
        const auto shown = [](int runs) {
            return PlaytestText::amount(Measure::WinRate, {runs / 200.0}).chopped(1).toInt();
        };
        for (int won = 0; won <= 200; won++) QCOMPARE(shown(won) + shown(200 - won), 100);
    }

    void aRunAtTheLimitIsNoLossAndGivesOnlyALowerBound() {
        const Summary summary = Summary::of(runsLasting({10, 10, 50, 999, 999}));
        QCOMPARE(summary.lost, 3);
        QCOMPARE(summary.timeLimited, 2);
        QCOMPARE(PlaytestText::amount(Measure::Seconds, summary.seconds->median), "50 s");
        QCOMPARE(PlaytestText::amount(Measure::Seconds, summary.seconds->p90), "over 300 s");

        QList<QPointF> curve;
        for (const Summary::Survival& corner : summary.survival)
            curve << QPointF(corner.seconds, corner.share);
        QCOMPARE(curve, (QList<QPointF>{{0, 1}, {10, 0.6}, {50, 0.4}, {300, 0.4}}));
    }

    void aWinDoesNotLowerTheCurveAndAFaultCountsForNothing() {
        BotRuns runs = runsLasting({5, 20, 30});
        runs[0].outcome = Played::Outcome::Won;
        makeFaulted(runs[2]);
        const Summary summary = Summary::of(runs);
        QCOMPARE(summary.runs, 3);
        QCOMPARE(summary.winRate(), 0.5);
        QCOMPARE(summary.seconds->least, 5);
        QCOMPARE(summary.survival.size(), 2);
        QCOMPARE(summary.survival.back().share, 0.5);
    }

    void causesAreThoseOfLosses() {
        BotRuns runs = runsLasting({1, 2, 3, 999});
        for (BotRun& run : runs) run.causeInEnglish = run.seed == 0 ? "Pit" : "Bat";
        const Summary summary = Summary::of(runs);
        QCOMPARE(summary.causes.size(), 2);
        QCOMPARE(summary.causes[0].text.english, "Bat");
        QCOMPARE(summary.causes[0].runs, 2);
    }

    void aBoxSeenInOneRunIsNotMissing() {
        BotRuns runs = runsLasting({1, 2});
        runs[0].neverSeen = {"boss", "coin"};
        runs[1].neverSeen = {"coin"};
        QCOMPARE(Summary::of(runs).neverSeen, QStringList{"coin"});
    }

    void noRunsMeasureNothing() {
        for (const Measure measure : {Measure::Seconds, Measure::Score, Measure::WinRate})
            QVERIFY(!Summary::of({}).measured(measure));
    }
};

PALANCA_TEST(SummaryTest)
#include "SummaryTest.moc"
