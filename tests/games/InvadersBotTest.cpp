#include "support/BotRuns.h"
#include "support/Test.h"

using namespace palanca;
using namespace palanca::test;

class InvadersBotTest : public QObject {
    Q_OBJECT

    static double winRate(BotSkill skill, const Assignments& values = {}, int runs = 20) {
        return measureOf(stockPlan("invaders", skill, runs, values));
    }

private slots:
    void theNoviceRarelyWinsTheAverageBotSometimesAndTheExpertNearlyAlways() {
        QCOMPARE_LT(winRate(BotSkill::Novice), 0.2);
        const double average = winRate(BotSkill::Average, {}, 200);
        QCOMPARE_GE(average, 0.35);
        QCOMPARE_LE(average, 0.65);
        QCOMPARE_GT(winRate(BotSkill::Expert), 0.85);
    }

    void aShorterShotDelayLetsTheNoviceWin() {
        QCOMPARE_GT(winRate(BotSkill::Novice, {{"SHOT_DELAY", 0.5}}), 0.8);
    }

    void aFasterFleetLowersTheWinRate() {
        QCOMPARE_GT(winRate(BotSkill::Average, {{"ALIEN_SPEED", 55}}), 0.8);
        QCOMPARE_LT(winRate(BotSkill::Average, {{"ALIEN_SPEED", 100}}), 0.2);
    }

    void theExpertLeadsSlowShotsAndFastOnes() {
        for (const double speed : {100, 3000})
            QCOMPARE_GT(winRate(BotSkill::Expert, {{"SHOT_SPEED", speed}}, 10), 0.85);
    }
};

PALANCA_TEST(InvadersBotTest)
#include "InvadersBotTest.moc"
