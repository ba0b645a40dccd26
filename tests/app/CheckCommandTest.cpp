#include "CommandLine.h"
#include "course/exercise/Edits.h"
#include "support/Disk.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class CheckCommandTest : public QObject {
    Q_OBJECT

    const QString m_sample = samplePath("exercises-v1");
    std::optional<QTemporaryDir> m_folder;

    void put(const QString& name, const QByteArray& text) {
        writeFile(m_folder->filePath(name), text);
    }
    QByteArray ofSample(const QString& name) const { return *Files::read(m_sample + '/' + name); }
    QByteArray solvedUpTo(int step) const {
        const Edits edits = Edits::read(m_sample + "/solutions/moves.edits")->upToStep(step);
        return QByteArray::fromStdString(*edits.appliedTo(ofSample("game.cpp").toStdString()));
    }
    CommandOutcome checkAgainstSample(const QStringList& options) const {
        return callPalanca(QStringList{"check", m_folder->path(), "--against", m_sample} + options);
    }
    static QJsonArray requirementsIn(const CommandOutcome& outcome) {
        return QJsonDocument::fromJson(outcome.out.toUtf8())[0]["requirements"].toArray();
    }

private slots:
    void init() { m_folder.emplace(); }

    void theSampleListsWhatItMeetsAndWhatHappenedInstead() {
        const CommandOutcome outcome = callPalanca({"check", m_sample});
        QCOMPARE(outcome.status, 1);
        for (const char* line :
             {"A brisk pace (brisk): not yet\n", "PACE is 1. The goal is from 2.5 to 4.\n",
              "  1. Go back\n    ✗ ← goes left\n      It reached 0, not -10.\n",
              "    ✓ → still goes right\n", "Passed: 0 of 2.\n"})
            QVERIFY2(outcome.out.contains(line), qPrintable(outcome.out));
        QVERIFY2(outcome.err.contains("moves: Not met: “← goes left”"), qPrintable(outcome.err));
    }

    void bothKindsPassInOneFileThoughTheSliderWouldFailTheScripts() {
        put("game.cpp", solvedUpTo(2).replace("PACE = 1", "PACE = 3"));
        const CommandOutcome outcome = checkAgainstSample({});
        QVERIFY2(outcome.status == 0 && outcome.err.isEmpty(), qPrintable(outcome.err));
        QVERIFY(outcome.out.endsWith("Passed: 2 of 2.\n"));
    }

    void jsonGivesTheStepTheSeedAndTheTickOfAFailure() {
        put("game.cpp", solvedUpTo(1));
        const CommandOutcome outcome =
            checkAgainstSample({"--exercise", "moves", "--json", "--lang", "es"});
        QCOMPARE(outcome.status, 1);
        const QJsonArray exercises = QJsonDocument::fromJson(outcome.out.toUtf8()).array();
        QCOMPARE(exercises.size(), 1);
        QCOMPARE(exercises[0]["exercise"], "moves");
        QCOMPARE(exercises[0]["passed"], false);
        QCOMPARE(requirementsIn(outcome).at(0)["met"], true);
        QCOMPARE(requirementsIn(outcome).at(2).toObject(),
                 QJsonObject({{"step", 2},
                              {"text", "Space leaps 50 px, once"},
                              {"met", false},
                              {"message", "Llegó a 0, no a 50."},
                              {"seed", 7},
                              {"tick", 10}}));
    }

    void aGameThatFailsIsNamedByItsLine_data() {
        QTest::addColumn<QByteArray>("statement");
        QTest::newRow("it does not build") << QByteArray("game.x += PAEC;");
        QTest::newRow("it crashes") << QByteArray("game.x += List<int>()[3];");
    }
    void aGameThatFailsIsNamedByItsLine() {
        QFETCH(QByteArray, statement);
        put("game.cpp", ofSample("game.cpp").replace("game.x += PACE;", statement));
        const CommandOutcome outcome = checkAgainstSample({"--exercise", "moves", "--json"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(requirementsIn(outcome).at(1)["line"], 12);
        QVERIFY2(outcome.err.count("game.cpp:12:") == 1, qPrintable(outcome.err));
    }

    void againstIgnoresTheExercisesThatAHandInBrings() {
        put("game.cpp", ofSample("game.cpp"));
        put("exercises.en.md", "## [Easy](tune:brisk)\n- [Any pace](constant:PACE=0..)\n");
        QCOMPARE(callPalanca({"check", m_folder->path()}).status, 0);
        QCOMPARE(checkAgainstSample({"--exercise", "brisk"}).status, 1);
    }

    void aTeachersBotExerciseAgreesWithAPlaytest() {
        for (const char* name : {"game.cpp", "bot.cpp"})
            put(name, *Files::read(PALANCA_SOURCE_DIR "/games/runner/" + QString(name)));
        const double median = callPalanca({"playtest", m_folder->path(), "--skill", "novice",
                                           "--runs", "10", "--json"})["seconds"]["median"]
                                  .toDouble();
        QVERIFY(median > 2);
        for (const int offset : {0, 2}) {
            put("exercises.en.md", QString("## [Kind](tune:kind)\n"
                                           "- [It lasts](novice:seconds=%1..%2,runs=10)\n")
                                       .arg(int(median) + offset)
                                       .arg(int(median) + offset + 1)
                                       .toUtf8());
            QCOMPARE(callPalanca({"check", m_folder->path()}).status, offset == 0 ? 0 : 1);
        }
    }

    void aMistakeThatIsNotTheGamesIsStatusTwo_data() {
        QTest::addColumn<QByteArray>("requirement");
        QTest::addColumn<QString>("said");
        QTest::newRow("format") << QByteArray("constant:PACE=4..2") << "exercises.en.md:2: “4..2”";
        QTest::newRow("script") << QByteArray("check:flies") << ".md:2: There is no CHECK(flies)";
    }
    void aMistakeThatIsNotTheGamesIsStatusTwo() {
        QFETCH(QByteArray, requirement);
        QFETCH(QString, said);
        for (const char* name : {"game.cpp", "checks.cpp"}) put(name, ofSample(name));
        put("exercises.en.md", "## [One](edit:one)\n- [Works](" + requirement + ")\n");
        const CommandOutcome outcome = callPalanca({"check", m_folder->path()});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(said), qPrintable(outcome.err));
    }

    void anUnknownExerciseOrAGameWithNoneIsAWrongCall() {
        CommandOutcome outcome = callPalanca({"check", m_sample, "--exercise", "mvoes"});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("The nearest name is “moves”"), qPrintable(outcome.err));
        outcome = callPalanca({"check", samplePath("game-folder-v1")});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("--against"), qPrintable(outcome.err));
    }
};

PALANCA_TEST(CheckCommandTest)
#include "CheckCommandTest.moc"
