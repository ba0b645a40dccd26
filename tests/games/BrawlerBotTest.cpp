#include "support/BotRuns.h"
#include "support/Test.h"

using namespace palanca;
using namespace palanca::test;

class BrawlerBotTest : public QObject {
    Q_OBJECT

    static double winRate(BotSkill skill, const Assignments& values = {}, int runs = 100) {
        return measureOf(stockPlan("brawler", skill, runs, values));
    }

private slots:
    void theNoviceRarelyWinsTheAverageBotSometimesAndTheExpertNearlyAlways() {
        QCOMPARE_LT(winRate(BotSkill::Novice), 0.2);
        const double average = winRate(BotSkill::Average, {}, 200);
        QCOMPARE_GE(average, 0.35);
        QCOMPARE_LE(average, 0.65);
        QCOMPARE_GT(winRate(BotSkill::Expert), 0.85);
    }

    void fasterEnemiesLowerTheWinRate() {
        QCOMPARE_LT(winRate(BotSkill::Average, {{"ENEMY_SPEED", 180}}),
                    winRate(BotSkill::Average, {{"ENEMY_SPEED", 50}}) - 0.3);
    }

    void aLongerWarningRaisesTheWinRate() {
        QCOMPARE_GT(winRate(BotSkill::Average, {{"WARNING_TIME", 1}}),
                    winRate(BotSkill::Average, {{"WARNING_TIME", 0.2}}) + 0.3);
    }

    void withNothingToHurtItEveryBotReachesTheDoor() {
        for (const BotSkill skill : {BotSkill::Novice, BotSkill::Average, BotSkill::Expert}) {
            QCOMPARE(winRate(skill, {{"PRACTICE", 1}}, 20), 1);
            QCOMPARE(winRate(skill, {{"PRACTICE", 1}, {"LANE", 4}, {"SPEED_Y", 400}}, 20), 1);
        }
    }
};

PALANCA_TEST(BrawlerBotTest)
#include "BrawlerBotTest.moc"
