#include "engine/run/InputFile.h"
#include "runtime/run/BestScores.h"
#include "support/Test.h"

using namespace palanca;

namespace {

Recording recordingOf(const char* text) {
    return *InputFile::parse(text, "", findConstants("const int A = 1, B = 2;"));
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void anEventGoesAfterTheOthersOfItsTick() {
        Recording recording = recordingOf("5 +up\n9 +left");
        recording.add(Event::keyAt(5, GameKey::Up, false));
        QVERIFY(recording == recordingOf("5 +up\n5 -up\n9 +left"));
    }

    void discardingKeepsTheTickItself() {
        Recording recording = recordingOf("5 +up\n6 -up");
        recording.discardAfter(5);
        QVERIFY(recording == recordingOf("5 +up"));
    }

    void aStartingValueThatIsThereIsKept() {
        Recording recording = recordingOf("0 set A 5\n3 set B 6");
        recording.fillStartingValues({{"A", 1}, {"B", 2}});
        QVERIFY(recording == recordingOf("0 set A 5\n0 set B 2\n3 set B 6"));
    }

    /// The seed is 7 × 1664525 + 1013904223. Input files that span runs depend on that step.
    void theNextRunTakesOverValuesKeysMouseAndWhatWasToCome() {
        const Recording first = recordingOf("seed 7\n0 set A 1\n0 set B 2\n2 mouse 1 1\n3 +left\n"
                                            "4 +up\n5 set A 8\n6 mouse 4 5\n10 -up\n10 +enter\n"
                                            "11 -enter\n15 set B 9");
        QCOMPARE(QString::fromStdString(InputFile::format(first.nextRun(10))),
                 "version 1\nseed 1025555898\nagain\n0 set A 8\n0 set B 2\n0 +left\n0 +enter\n"
                 "0 mouse 4 5\n1 -enter\n5 set B 9\n");
    }

    void bestScoresKeepTheTopTen() {
        BestScores best{};
        for (const int score : {3, 12, 1, 7, 7, 9, 2, 4, 5, 6, 8, -1}) enterScore(best, score);
        QVERIFY(best == BestScores({12, 9, 8, 7, 7, 6, 5, 4, 3, 2}));
    }
};

PALANCA_TEST(RecordingTest)
#include "RecordingTest.moc"
