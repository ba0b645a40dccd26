#include "engine/playtest/Aim.h"
#include "engine/playtest/Comparison.h"
#include "support/BotRuns.h"
#include "support/Test.h"

#include <QSignalSpy>

using namespace palanca;
using namespace palanca::test;

class RunnerBotTest : public QObject {
    Q_OBJECT

    static double medianRun(BotSkill skill, const Assignments& values = {}, int runs = 200) {
        return measureOf(stockPlan("runner", skill, runs, values));
    }

    static bool isNear(double value, double expected) {
        if (std::abs(value / expected - 1) <= 0.2) return true;
        qWarning() << value << "is not near" << expected;
        return false;
    }

private slots:
    void theThreeSkillsLastAsLongAsPeopleWithThoseReactions() {
        QVERIFY(isNear(medianRun(BotSkill::Novice), 44));
        QVERIFY(isNear(medianRun(BotSkill::Average), 120));
        QCOMPARE(medianRun(BotSkill::Expert, {}, 30), 300);
    }

    void moreAccelerationShortensRuns() {
        for (const auto& [acceleration, seconds] : {std::pair{6, 99}, {12, 54}, {20, 37}})
            QVERIFY(isNear(medianRun(BotSkill::Average,
                                     {{"MAX_SPEED", 900}, {"ACCELERATION", double(acceleration)}}),
                           seconds));
    }

    void aComparisonTellsAHarderGameFromAPrettierOne() {
        const Plan plan = stockPlan("runner", BotSkill::Average, 100);
        const BotRuns original = playtestOf(plan);
        const auto verdict = [&](const char* constant, double value) {
            return Comparison::of(original, playtestOf(plan.with(constant, value)), plan.measure)
                .verdict;
        };
        QCOMPARE(verdict("MAX_SPEED", 900), Comparison::Verdict::Lower);
        QCOMPARE(verdict("PARALLAX", 1), Comparison::Verdict::Same);
    }

    void anAimFindsTheAccelerationForAMinute() {
        const Plan plan = stockPlan("runner", BotSkill::Average, 100, {{"MAX_SPEED", 900}});
        Aim aim(2);
        QSignalSpy finished(&aim, &Aim::finished);
        aim.start(plan, *Axis::parse("ACCELERATION", findConstants(plan.source)),
                  {Measure::Seconds, 60});
        QVERIFY(finished.wait(120'000));
        QCOMPARE(aim.result().verdict, AimResult::Verdict::Found);
        QVERIFY(isNear(aim.result().value, 10));
    }

    void itLearnsOtherJumpsAndOtherSlides() {
        for (const Assignments& values :
             std::vector<Assignments>{{{"GRAVITY", 900}},
                                      {{"GRAVITY", 4400}, {"JUMP_FORCE", 1200}},
                                      {{"SLIDE_HEIGHT", 40}},
                                      {{"GROUND_Y", 230}, {"START_SPEED", 700}}})
            QVERIFY2(medianRun(BotSkill::Expert, values, 11) > 100, values[0].name.c_str());
    }

    void itLearnsAJumpThatNoConstantTellsOf() {
        Plan plan = stockPlan("runner", BotSkill::Expert, 11, {{"MAX_SPEED", 300}});
        const std::string pull = "player.speedY += GRAVITY * DT;";
        plan.source.replace(plan.source.find(pull), pull.size(), "player.speedY += 600 * DT;");
        const std::string push = "player.speedY = -JUMP_FORCE;";
        plan.source.replace(plan.source.find(push), push.size(), "player.speedY = -290;");
        plan = plan.with("MIN_GAP", 1.5);
        QVERIFY(measureOf(plan) > 100); // a low, slow jump, which a guess of 0.3 s starts too late
    }
};

PALANCA_TEST(RunnerBotTest)
#include "RunnerBotTest.moc"
