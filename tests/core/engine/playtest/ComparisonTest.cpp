#include "engine/playtest/Comparison.h"
#include "MadeUpRuns.h"
#include "engine/playtest/SignedRank.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace palanca;
using namespace palanca::test;

class ComparisonTest : public QObject {
    Q_OBJECT

    using Verdict = Comparison::Verdict;

    static std::vector<double> leaning(int up, int down) {
        std::vector<double> differences(up, 1);
        differences.resize(up + down, -1);
        return differences;
    }

    static BotRuns randomRuns(QRandomGenerator& random, double mean) {
        std::vector<double> lengths(100);
        for (double& length : lengths) length = -mean * std::log(1 - random.generateDouble());
        return runsLasting(lengths);
    }

private slots:
    void theTestAgreesWithCountingEveryPatternOfSigns() {
        // Sizes 1 to 8 with the 1 and the 3 negative: {}, {1}, {2}, {3}, {4}, {1 2}, {1 3} are as
        // low.
        const SignedRank test = signedRankTest({-1, 2, -3, 4, 5, 6, 7, 8, 0, 0});
        QCOMPARE(test.p, 2 * 7 / 256.0);
        QCOMPARE(test.direction, 1);
    }

    void forWinsItIsABinomialTest() {
        QCOMPARE(signedRankTest(leaning(1, 9)).p, 2 * 11 / 1024.0);
        QCOMPARE(signedRankTest(leaning(1, 9)).direction, -1);
        QVERIFY(std::abs(signedRankTest(leaning(60, 40)).p - 0.0569) < 0.001); // from a table
        QCOMPARE(signedRankTest(leaning(5, 5)).p, 1);
    }

    void luckAloneIsSeldomCalledAChangeAndARealOneIs() {
        QRandomGenerator random(7);
        int falseAlarms = 0;
        int found = 0;
        for (int i = 0; i < 300; i++) {
            const BotRuns original = randomRuns(random, 80);
            falseAlarms +=
                Comparison::of(original, randomRuns(random, 80), Measure::Seconds).verdict !=
                Verdict::WithinNoise;
            found += Comparison::of(original, randomRuns(random, 40), Measure::Seconds).verdict ==
                     Verdict::Lower;
        }
        QVERIFY2(falseAlarms <= 9, qPrintable(QString::number(falseAlarms)));
        QVERIFY2(found >= 255, qPrintable(QString::number(found)));
    }

    void pairingFindsAChangeFarSmallerThanTheSpread() {
        std::vector<double> before;
        std::vector<double> after;
        for (int i = 1; i <= 21; i++) {
            before.push_back(i * 10);
            after.push_back(i * 10 - 2);
        }
        QCOMPARE(
            Comparison::of(runsLasting(before), runsLasting(after), Measure::Seconds).sentence(),
            "A typical run now lasts 108 s instead of 110 s.");
        QCOMPARE(Comparison::of(runsLasting(after), runsLasting(before), Measure::Score).verdict,
                 Verdict::Higher);
    }

    void aFewRunsAreWithinTheNoise() {
        QCOMPARE(
            Comparison::of(runsLasting({70, 73, 80}), runsLasting({30, 41, 50}), Measure::Seconds)
                .sentence(),
            "The difference from the original is within the noise: 41 s against 73 s.");
    }

    void aChangeThatLeavesTheMedianAtTheLimitIsStillTold() {
        std::vector<double> lengths(40, 999);
        const BotRuns original = runsLasting(lengths);
        std::fill_n(lengths.begin(), 12, 20);
        QCOMPARE(Comparison::of(original, runsLasting(lengths), Measure::Seconds).sentence(),
                 "Runs tend to be shorter now, though a typical one lasts over 300 s.");
    }

    void winsAreComparedAsARate() {
        const BotRuns original = runsLasting(std::vector<double>(20, 5));
        BotRuns changed = original;
        for (int i = 0; i < 10; i++) changed[i].outcome = Played::Outcome::Won;
        QCOMPARE(Comparison::of(original, changed, Measure::WinRate).sentence(),
                 "The bot now wins 50% of its runs instead of 0%.");
    }

    void onlyRunsThatBothHaveArePaired() {
        const BotRuns original = runsLasting({1, 2, 3, 4, 200});
        BotRuns changed = runsLasting({1, 2, 3, 4});
        makeFaulted(changed[0]);
        changed[1].seed = 99;
        const Comparison comparison = Comparison::of(original, changed, Measure::Seconds);
        QCOMPARE(comparison.pairs, 2);
        QCOMPARE(comparison.before.value, 3.5);
        QCOMPARE(comparison.verdict, Verdict::Same);
        QCOMPARE(Comparison::of(original, {}, Measure::Seconds).verdict, Verdict::NothingToCompare);
    }
};

PALANCA_TEST(ComparisonTest)
#include "ComparisonTest.moc"
