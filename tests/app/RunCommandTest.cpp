#include "CommandLine.h"
#include "content/game/GameFolder.h"
#include "support/Disk.h"
#include "support/ScopedVariable.h"
#include "support/Test.h"
#include "support/TinyGame.h"
#include "system/Files.h"

#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class RunCommandTest : public QObject {
    Q_OBJECT

private slots:
    /// 30 ticks right and 15 down, at 2 px a tick. 487 is the first number of seed 7, modulo 1000.
    void version1OfTheFolderAndTheInputFileStillPlays() {
        const CommandOutcome outcome = runSample({"--ticks", "100", "--input", m_input});
        QCOMPARE(outcome.out,
                 "{\"tick\":100,\"scene\":\"play\",\"numbers\":{\"speed\":90.5,"
                 "\"luck\":487,\"ratón\":320.5},\"boxes\":{\"fly\":[[80,60,10,10]]}}\n");
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.status, 0);
    }

    void itPrintsEveryNthTickAndTheLast() {
        QCOMPARE(ticksOf(runSample({"--ticks", "25", "--every", "10"})), QList({10, 20, 25}));
        QCOMPARE(ticksOf(runSample({"--ticks", "20", "--every", "10"})), QList({10, 20}));
        QCOMPARE(ticksOf(runSample({"--ticks", "0"})), QList({0}));
    }

    void theSeedIs1UnlessGiven() {
        const QString plain = runSample({"--ticks", "1"}).out;
        QCOMPARE(runSample({"--ticks", "1", "--seed", "1"}).out, plain);
        QVERIFY(runSample({"--ticks", "1", "--seed", "2"}).out != plain);
    }

    void seedAndSetOverrideTheHeaderButNotLaterMoves() {
        const QList<QJsonObject> lines =
            runSample({"--ticks", "100", "--every", "99", "--input", m_input, "--seed", "1",
                       "--set", "SPEED=600", "--set", "SIZE=99"})
                .jsonLines();
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0]["numbers"]["luck"], 465); // the first number of seed 1
        QCOMPARE(lines[0]["boxes"]["fly"][0].toArray(), QJsonArray({320, 180, 99, 99}));
        QCOMPARE(lines[1]["numbers"]["speed"], 90.5);
    }

    void aStockGamePlaysWithNoCompiler() {
        const ScopedVariable compiler("PALANCA_CXX", "no-such-compiler");
        const CommandOutcome stock = callPalanca(
            {"run", GameFolder::stock().at(0).id, "--ticks", "5", "--set", "PRACTICE=true"});
        const CommandOutcome own = runOwn({.top = "// never built"});
        QCOMPARE(stock.jsonLines().value(0)["scene"].toString(), "title");
        QCOMPARE(own.status, 1);
        QVERIFY2(own.err.contains("compiler"), qPrintable(own.err));
    }

    void pngSavesTheLastFrameInTheChosenLanguage() {
        const QString english = m_root.filePath("fotos/última.png");
        const QString spanish = m_root.filePath("es.png");
        QCOMPARE(runSample({"--ticks", "100", "--input", m_input, "--png", english}).status, 0);
        runSample({"--ticks", "100", "--input", m_input, "--png", spanish, "--lang", "es"});
        const QImage image(english);
        QCOMPARE(image.size(), QSize(200, 100));
        QCOMPARE(image.pixelColor(85, 65), QColor(255, 200, 0));
        QCOMPARE(image.pixelColor(25, 35), QColor(0, 0, 80));
        QCOMPARE(QImage(spanish).copy(0, 0, 200, 70), image.copy(0, 0, 200, 70));
        QVERIFY(QImage(spanish) != image);
    }

    void whatAGamePrintsStaysOutOfTheJson() {
        const CommandOutcome outcome =
            runOwn({.top = "#include <cstdio>\n#include <iostream>",
                    .update = "printf(\"%d\", game.tick); std::cout << \"ñ\"; std::cerr << '.';"});
        QCOMPARE(outcome.out, "{\"tick\":3,\"scene\":\"\",\"numbers\":{},\"boxes\":{}}\n");
        QCOMPARE(outcome.err, "1ñ.2ñ.3ñ.");
    }

    void printingHasALimit() {
        const CommandOutcome outcome =
            runOwn({.top = "#include <cstdio>", .update = "printf(\"%500000d\", 1);"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err.indexOf('\n'), 1 << 20);
        QVERIFY(outcome.err.contains("1 MiB"));
    }

    void anyNameOrNumberIsValidJson() {
        const QJsonObject numbers =
            runOwn(
                {.inspect = "show.number(\"a\\\"\\n%1\", 0.1F); show.number(\"b\", 1e308 * 10);"})
                .jsonLines()
                .value(0)["numbers"]
                .toObject();
        QCOMPARE(numbers, QJsonObject({{"a\"\n%1", 0.1}, {"b", QJsonValue::Null}}));
    }

    void aConstantThatIsNotLiveCanBeSetAtTheStart() {
        const CommandOutcome outcome = runOwn({.top = "const int ROWS = 2;",
                                               .fields = "char rows[ROWS];",
                                               .inspect = "show.number(\"n\", sizeof game.rows);"},
                                              {"--set", "ROWS=7"});
        QCOMPARE(outcome.jsonLines().at(0)["numbers"]["n"], 7);
    }

    void aMoveThatTheBuildCannotMakeIsRefused() {
        const QString input = m_root.filePath("move.input");
        QVERIFY(!Files::write(input, "2 set N 8"));
        const CommandOutcome outcome =
            runOwn({.top = "const int N = 4; struct alignas(N) S {};"}, {"--input", input});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("N is fixed"), qPrintable(outcome.err));
    }

    void aGameThatFailsGivesStatus1WithItsLine() {
        const CommandOutcome unbuilt = runOwn({.top = "int broken = nothing;"});
        QCOMPARE(unbuilt.status, 1);
        QVERIFY2(unbuilt.err.contains("game.cpp:2:"), qPrintable(unbuilt.err));

        const CommandOutcome crashed = runOwn({.top = "int share(int n) { return 6 / n; }",
                                               .update = "game.tick += share(3 - game.tick) > 99;"},
                                              {"--every", "1"});
        QCOMPARE(crashed.status, 1);
        QCOMPARE(ticksOf(crashed), QList({1, 2}));
        QVERIFY2(crashed.err.startsWith("game.cpp:2: at tick 3: Division by zero"),
                 qPrintable(crashed.err));

        const CommandOutcome hung =
            runOwn({.top = "void spin() { for (;;) {} }", .draw = "spin();"});
        QCOMPARE(hung.status, 1);
        QVERIFY2(hung.err.startsWith("game.cpp:2: at tick 3: Endless loop"), qPrintable(hung.err));
    }

    void aBadInputLineIsNamed() {
        const QString input = m_root.filePath("bad.input");
        QVERIFY(!Files::write(input, "seed 2\r\n\r\n30 +spcae\r\n"));
        const CommandOutcome outcome = runSample({"--ticks", "1", "--input", input});
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.err,
                 input + ", line 3: There is no key “spcae”. The nearest name is “space”.\n");
    }

    void anEmptyInputFilePressesNoKeysButIsNoRecording() {
        const QString input = m_root.filePath("blank.input");
        QVERIFY(!Files::write(input, "\n"));
        QCOMPARE(runSample({"--ticks", "1", "--input", input}).out,
                 runSample({"--ticks", "1"}).out);
        const CommandOutcome outcome = runSample({"--input", input});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("is empty"), qPrintable(outcome.err));
    }

    void aWrongCallGivesStatus2_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("--every 2") << "with --ticks N";
        QTest::newRow("--ticks -1") << "not “-1”";
        QTest::newRow("--ticks 1e3") << "not “1e3”";
        QTest::newRow("--ticks 1 --every 0") << "--every takes a whole number from 1";
        QTest::newRow("--ticks 1 --seed x") << "A seed is a whole number";
        QTest::newRow("--ticks 1 --set SPED=1") << "The nearest name is “SPEED”";
        QTest::newRow("--ticks 1 --input /no/keys") << "There is no file “/no/keys”";
        QTest::newRow("--ticks 1 --png .") << "“.” cannot be saved";
    }
    void aWrongCallGivesStatus2() {
        QFETCH(QString, cause);
        const CommandOutcome outcome = runSample(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
    }

    void outputThatCannotBeWrittenEndsTheRun() {
        PALANCA_NOT_ON_WINDOWS("There is no /dev/full.");
        const CommandOutcome outcome = callPalanca(
            {"run", samplePath("game-folder-v1"), "--ticks", "100000000", "--every", "1"},
            "/dev/full");
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("could not be written"), qPrintable(outcome.err));
    }

private:
    static CommandOutcome runSample(const QStringList& options) {
        return callPalanca(QStringList{"run", samplePath("game-folder-v1")} + options);
    }

    /// Three ticks, from a folder with spaces and accents.
    CommandOutcome runOwn(const TinyGame& game, const QStringList& options = {}) const {
        const QString folder = m_root.filePath("José Muñoz/Mis juegos");
        writeFile(folder + "/game.cpp", game.source());
        return callPalanca(QStringList{"run", folder, "--ticks", "3"} + options);
    }

    static QList<int> ticksOf(const CommandOutcome& outcome) {
        QList<int> ticks;
        for (const QJsonObject& line : outcome.jsonLines()) ticks << line["tick"].toInt(-1);
        return ticks;
    }

    QTemporaryDir m_root;
    QString m_input = samplePath("input-v1.input");
};

PALANCA_TEST(RunCommandTest)
#include "RunCommandTest.moc"
