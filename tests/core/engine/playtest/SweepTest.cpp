#include "engine/playtest/Sweep.h"
#include "engine/playtest/Aim.h"
#include "support/Test.h"
#include "support/ToyGame.h"

#include <QSignalSpy>

using namespace palanca;
using namespace palanca::test;

class SweepTest : public QObject {
    Q_OBJECT

    static Result<Axis> toyAxis(const QString& text) {
        return Axis::parse(text, findConstants(toyGame));
    }

private slots:
    void anAxisKeepsToWhatItsConstantCanHold() {
        using Values = std::vector<double>;
        QCOMPARE(toyAxis("LIFE")->spread(4), (Values{1, 334, 667, 1000}));
        QCOMPARE(toyAxis("LIVES=1..3")->spread(11), (Values{1, 2, 3}));
        QCOMPARE(toyAxis("DEAF")->spread(11), (Values{0, 1}));
        QCOMPARE(toyAxis("CRASH_CHANCE=0..0.001")->spread(3), (Values{0, 0.0005, 0.001}));
        for (const char* wrong : {"LIF", "LIFE=5", "LIFE=9..1", "LIFE=1..2.5", "LIFE=a..b"})
            QVERIFY2(!toyAxis(wrong), wrong);
    }

    void aSweepPlaysEachValueAndSurvivesOneThatCrashes() {
        Sweep sweep(2);
        QSignalSpy finished(&sweep, &Sweep::finished);
        sweep.start(toyPlan("", {{"CRASH_CHANCE", 1}}, 3), *toyAxis("LIFE=15..45"), 3);
        QVERIFY(finished.wait(60'000));
        QCOMPARE(sweep.points().size(), 3);
        QCOMPARE(sweep.points()[0].summary.seconds->median.value, 0.25);
        QCOMPARE(sweep.points()[1].summary.seconds->median.value, 0.5);
        QCOMPARE(sweep.points()[2].summary.faulted, 3);
        QCOMPARE(sweep.progress(), 1);
    }

    void aConstantThatIsNotLiveIsRebuiltForEachValue() {
        Sweep sweep(1);
        QSignalSpy finished(&sweep, &Sweep::finished);
        sweep.start(toyPlan("if (bot.looks++ < sight.constant(\"FROZEN\")) controls.tap(SPACE);"),
                    *toyAxis("FROZEN=7..8"));
        QVERIFY(finished.wait(60'000));
        QCOMPARE(sweep.points().at(0).summary.score->median.value, 7);
        QCOMPARE(sweep.points().at(1).summary.score->median.value, 8);
    }

    void anAimFindsTheValueOrSaysThatThereIsNone() {
        Aim aim(2);
        QSignalSpy finished(&aim, &Aim::finished);
        aim.start(toyPlan("", {}, 4), *toyAxis("LIFE"), {Measure::Seconds, 4});
        QVERIFY(finished.wait(60'000));
        QCOMPARE(aim.result().verdict, AimResult::Verdict::Found);
        QVERIFY(std::abs(aim.result().value - 240) <= 3);

        aim.start(toyPlan("", {}, 4), *toyAxis("LIFE=60..120"), {Measure::Seconds, 4});
        QVERIFY(finished.wait(60'000));
        QCOMPARE(aim.sentence(),
                 "No value of LIFE from 60 to 120 was found to meet the goal. The nearest was 120, "
                 "which gave 2 s.");
    }

    void cancellingStopsBothWithNoResult() {
        Sweep sweep(1);
        Aim aim(1);
        QSignalSpy swept(&sweep, &Sweep::finished);
        QSignalSpy aimed(&aim, &Aim::finished);
        connect(&sweep, &Sweep::progressed, &sweep, &Sweep::cancel);
        connect(&aim, &Aim::progressed, &aim, &Aim::cancel);
        sweep.start(toyPlan("", {}, 4), *toyAxis("LIFE"));
        aim.start(toyPlan("", {}, 4), *toyAxis("LIFE"), {Measure::Seconds, 4});
        QTRY_VERIFY_WITH_TIMEOUT(!sweep.isBusy() && !aim.isBusy(), 60'000);
        QVERIFY(swept.isEmpty() && aimed.isEmpty());
        QCOMPARE(aim.tried().size(), 1);
    }
};

PALANCA_TEST(SweepTest)
#include "SweepTest.moc"
