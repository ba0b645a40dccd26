#include "engine/playtest/AimSearch.h"
#include "support/Test.h"

#include <cmath>

using namespace palanca;

class AimSearchTest : public QObject {
    Q_OBJECT

    using Verdict = AimResult::Verdict;
    using Trial = AimSearch::Trial;
    using Curve = std::function<std::optional<Estimate>(const Trial&)>;

    std::vector<Trial> m_trials;

    /// For 60 seconds, with a constant from 0 to 120 in tenths.
    AimResult searchOn(const Curve& curve, double present = 0) {
        AimSearch search({"X", 0, 120, 1, present}, {Measure::Seconds, 60}, 100);
        m_trials.clear();
        double progress = 0;
        while (search.trial() && m_trials.size() < 200) {
            m_trials.push_back(*search.trial());
            search.report(curve(m_trials.back()));
            if (search.progress() < std::exchange(progress, search.progress())) return {};
        }
        return search.trial() ? AimResult{} : search.result();
    }

private slots:
    void itConfirmsOnSeedsThatNoOtherTrialUsed() {
        const AimResult result =
            searchOn([](const Trial& at) { return Estimate{2000 / (at.value + 1)}; });
        QCOMPARE(result.verdict, Verdict::Found);
        QVERIFY(std::abs(result.value - 32.3) < 0.5);
        const Trial last = m_trials.back();
        QCOMPARE(last.value, result.value);
        m_trials.pop_back();
        for (const Trial& trial : m_trials) QVERIFY(trial.firstRun + trial.runs <= last.firstRun);
    }

    void ofTwoAnswersItTakesTheOneNearerThePresentValue() {
        const Curve hill = [](const Trial& at) {
            return Estimate{200 - 4 * std::abs(at.value - 60)};
        };
        QCOMPARE(searchOn(hill, 50).value, 25);
        QCOMPARE(searchOn(hill, 70).value, 95);
    }

    void itFindsAPeakThatHidesBetweenThePointsOfTheScan() {
        const Curve spike = [](const Trial& at) {
            return Estimate{10 + 70 / (1 + std::pow(at.value - 43, 2))};
        };
        const AimResult result = searchOn(spike);
        QCOMPARE(result.verdict, Verdict::Found);
        QVERIFY(std::abs(result.value - 43) < 1);
    }

    void aRangeThatHoldsNoneGivesItsNearest() {
        const AimResult result = searchOn([](const Trial& at) { return Estimate{at.value / 4}; });
        QCOMPARE(result.verdict, Verdict::OutOfReach);
        QCOMPARE(result.value, 120);
        QCOMPARE(result.measured.value, 30);
    }

    void aCliffIsNoAnswerButASlopeBeyondItIs() {
        QCOMPARE(
            searchOn([](const Trial& at) { return Estimate{at.value < 33 ? 200.0 : 2}; }).verdict,
            Verdict::Unconfirmed);
        const AimResult result =
            searchOn([](const Trial& at) { return Estimate{at.value < 33 ? 200 : at.value - 25}; });
        QCOMPARE(result.verdict, Verdict::Found);
        QCOMPARE(result.value, 85);
    }

    void aValueThatOnlyLuckChoseIsReplaced() {
        const AimResult result = searchOn(
            [](const Trial& at) { return Estimate{at.value + (at.firstRun == 0 ? 5 : -3)}; });
        QCOMPARE(result.verdict, Verdict::Found);
        QVERIFY(result.value > 57);
    }

    void aValueCutShortByTheLimitIsNoAnswer() {
        QCOMPARE(searchOn([](const Trial&) {
                     return Estimate{58, true};
                 }).verdict,
                 Verdict::OutOfReach);
    }

    void valuesThatMeasureNothingArePassedOver() {
        QCOMPARE(searchOn([](const Trial& at) {
                     return at.value < 40 ? std::nullopt : std::optional(Estimate{at.value - 15});
                 }).value,
                 75);
        QCOMPARE(searchOn([](const Trial&) { return std::nullopt; }).verdict, Verdict::Unmeasured);
        QCOMPARE(m_trials.size(), 13);
    }

    void goalsAreRead() {
        QCOMPARE(Goal::parse("win_rate=40%")->target, 0.4);
        QCOMPARE(Goal::parse("score=2,5")->target, 2.5);
        for (const char* wrong : {"", "seconds", "fun=3", "seconds=0", "win_rate=50", "score=9%"})
            QVERIFY2(!Goal::parse(wrong), wrong);
    }
};

PALANCA_TEST(AimSearchTest)
#include "AimSearchTest.moc"
