#include "support/BotRuns.h"
#include "support/Test.h"

using namespace palanca;
using namespace palanca::test;

class SnakeBotTest : public QObject {
    Q_OBJECT

    static double medianScore(BotSkill skill, const Assignments& values = {}) {
        return measureOf(stockPlan("snake", skill, 40, values));
    }

private slots:
    void eachSkillEatsHalfAsMuchAgainAsTheOneBelow() {
        const double novice = medianScore(BotSkill::Novice);
        const double average = medianScore(BotSkill::Average);
        QCOMPARE_GT(novice, 5);
        QCOMPARE_GT(average, 1.5 * novice);
        QCOMPARE_GT(medianScore(BotSkill::Expert), 1.5 * average);
    }

    void aSlowerSnakeIsEasier() {
        for (const BotSkill skill : {BotSkill::Novice, BotSkill::Average})
            QCOMPARE_GT(medianScore(skill, {{"STEP_TIME", 0.1}}), 1.2 * medianScore(skill));
    }

    void aSmallerBoardEndsRunsSoonerButIsStillPlayed() {
        const double cramped = medianScore(BotSkill::Expert, {{"CELL", 23}}); // with a margin
        QCOMPARE_GT(cramped, 15);
        QCOMPARE_LT(cramped, medianScore(BotSkill::Expert));
    }

    void itKeepsUpWithASnakeThatIsQuickerThanItsConstant() {
        Plan plan = stockPlan("snake", BotSkill::Expert, 20, {{"STEP_TIME", 0.1}});
        const std::string step = "timeToStep(game, STEP_TIME)";
        plan.source.replace(plan.source.find(step), step.size(),
                            "timeToStep(game, max(STEP_TIME - 0.002 * game.score, 0.05))");
        QCOMPARE_GT(measureOf(plan), 30);
    }
};

PALANCA_TEST(SnakeBotTest)
#include "SnakeBotTest.moc"
