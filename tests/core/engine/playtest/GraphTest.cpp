#include "engine/playtest/Graph.h"
#include "support/Property.h"
#include "support/Test.h"

#include <cmath>

using namespace palanca;

class GraphTest : public QObject {
    Q_OBJECT

    static BotRun ended(Played::Outcome outcome, int seconds, double score = 0, Point place = {}) {
        return {{.outcome = outcome,
                 .playTicks = seconds * ticksPerSecond,
                 .score = score,
                 .place = place},
                Seed(seconds)};
    }

    using enum Played::Outcome;

private slots:
    void aScaleHoldsItsNumbersInFewStepsThatItsLabelsShowExactly() {
        QVERIFY(rc::check([] {
            const double size = std::pow(10, test::anyInt(-4, 7));
            const double least = test::anyInt(-1000, 1000) * size;
            const double most = least + test::anyInt(0, 1000) * size;
            const int mostSteps = test::anyInt(2, 25);
            const Graph::Scale scale = Graph::Scale::around(least, most, mostSteps);
            RC_ASSERT(scale.min <= least + size / 1000 && scale.max >= most - size / 1000);
            RC_ASSERT(scale.steps >= 1 && scale.steps <= mostSteps);
            const double step =
                (scale.max - scale.min) / scale.steps * std::pow(10, scale.decimals);
            RC_ASSERT(std::abs(step - std::round(step)) < step / 1000);
        }));
    }

    void onlyALossLowersTheSurvivalCurveAndEachRunIsAMarkOnIt() {
        const Graph graph = Graph::survival(
            {ended(TimeLimit, 40), ended(Lost, 10), ended(Won, 20), ended(Lost, 30)}, {},
            Language::English);
        const QList<QPointF> stairs{{0, 100}, {10, 100}, {10, 75}, {30, 75},
                                    {30, 50}, {40, 50},  {40, 50}};
        QCOMPARE(graph.line, stairs);
        QCOMPARE(graph.marks.at(1).at, QPointF(20, 75));
        QCOMPARE(graph.marks.at(1).key, 20);
        QCOMPARE(graph.marks.at(3).text, "Time limit · 40 s · Score: 0");
    }

    void bothGamesScoresShareTheirBands() {
        const Graph graph = Graph::scores(
            {ended(Lost, 1, 3), ended(Lost, 2, 3), ended(Lost, 3, 3), ended(Lost, 4, 4)},
            {ended(Lost, 1, 5)}, Language::English);
        const QList<QPointF> own{{3, 0},  {3, 75}, {4, 75}, {4, 25},
                                 {5, 25}, {5, 0},  {6, 0},  {6, 0}};
        QCOMPARE(graph.line, own);
        QVERIFY(graph.originalLine.contains(QPointF(5, 100)));
    }

    void numbersThatNoPlotCanShowAreLeftOut() {
        const float infinite = std::numeric_limits<float>::infinity();
        const BotRuns runs{ended(Lost, 1, std::nan(""), {infinite, 0}),
                           ended(Lost, 2, 1e300, {0, std::nanf("")}), ended(Lost, 3, -7, {5, 6}),
                           ended(Won, 4, 2, {8, 9})};
        QCOMPARE(Graph::scores(runs, {}, Language::English).marks.size(), 2);
        QCOMPARE(Graph::places(runs, {}, Language::English).dots, QList{QPointF(5, 6)});
    }
};

PALANCA_TEST(GraphTest)
#include "GraphTest.moc"
