#include "Horror.h"
#include "support/BotRuns.h"
#include "support/Test.h"

#include <QRegularExpression>

using namespace palanca;
using namespace palanca::test;

class HorrorBotTest : public QObject {
    Q_OBJECT

    static double winRate(BotSkill skill, int runs, const Assignments& values = {}) {
        return measureOf(stockPlan("horror", skill, runs, values));
    }

private slots:
    void theNoviceRarelyEscapesTheAverageBotSometimesAndTheExpertUsually() {
        QCOMPARE_LT(winRate(BotSkill::Novice, 30), 0.2);
        const double average = winRate(BotSkill::Average, 50);
        QCOMPARE_GE(average, 0.35);
        QCOMPARE_LE(average, 0.65);
        QCOMPARE_GT(winRate(BotSkill::Expert, 30), 0.75);
    }

    void fasterMonstersLowerTheWinRate() {
        QCOMPARE_GT(winRate(BotSkill::Average, 15, {{"ENEMY_SPEED", 15}}), 0.7);
        QCOMPARE_LT(winRate(BotSkill::Average, 15, {{"ENEMY_SPEED", 80}}), 0.3);
    }

    /// A bot that went by what is reported in the dark would take as long with either torch.
    void aShorterTorchMakesALongerSearch() {
        const auto seconds = [](double range) {
            Plan plan =
                stockPlan("horror", BotSkill::Novice, 9, {{"PRACTICE", 1}, {"FLASH_RANGE", range}});
            plan.measure = Measure::Seconds;
            return measureOf(plan);
        };
        QCOMPARE_GT(seconds(40), 1.2 * seconds(300));
    }

    void itFindsItsWayOutOfAnotherBuildingWithNoOuterWall() {
        Plan plan = stockPlan("horror", BotSkill::Average, 5);
        plan.source = QString::fromStdString(plan.source)
                          .replace(QRegularExpression("const Grid MAP = [^;]*;"),
                                   "const Grid MAP = {\"P...#....#.k\", \"..#.#.##.#..\", "
                                   "\"X.#...#.....\"};")
                          .toStdString();
        QCOMPARE(measureOf(plan), 1);
    }

    void itFindsItsWayOutOfABuildingLargerThanTheScreen() {
        QStringList rows(60, QString(99, '#') + '.');
        rows.first() = 'P' + QString(99, '.');
        rows.last().replace(95, 4, "X.k.");
        Plan plan = stockPlan("horror", BotSkill::Average, 2);
        plan.source = horror::withMap(rows);
        QCOMPARE(measureOf(plan), 1);
    }
};

PALANCA_TEST(HorrorBotTest)
#include "HorrorBotTest.moc"
