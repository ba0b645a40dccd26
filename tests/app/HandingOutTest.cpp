#include "CommandLine.h"
#include "content/game/GameFolder.h"
#include "support/Disk.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class HandingOutTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_root.emplace(); }

    void aNewGamePlaysAndIsNamedAfterItsFolder() {
        QCOMPARE(callPalanca({"new", folder() + '/'}).status, 0);
        QCOMPARE(callPalanca({"run", folder(), "--ticks", "130"}).jsonLines().at(0)["scene"],
                 "play");
        QCOMPARE(outline("en")["title"], "Mi juego");
        QCOMPARE(outline("es")["pages"][0], "Tu propio juego");
    }

    void aCopyPlaysAsItsModelDoes() {
        QCOMPARE(callPalanca({"new", folder(), "--from", "snake"}).status, 0);
        QCOMPARE(callPalanca({"run", folder(), "--ticks", "90"}).jsonLines().at(0),
                 callPalanca({"run", "snake", "--ticks", "90"}).jsonLines().at(0));
    }

    void newOverwritesNothingAndLeavesNothingWhenItRefuses() {
        QCOMPARE(callPalanca({"new", folder(), "--from", "snak"}).status, 2);
        QVERIFY(!QFile::exists(folder()));
        write(".notes", "mine");
        QVERIFY(callPalanca({"new", folder()}).err.contains("already exists"));
        write("game.cpp", "");
        QFile huge(folder() + "/film.wav");
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(65 << 20));
        const QString copy = m_root->filePath("copy");
        QVERIFY(callPalanca({"new", copy, "--from", folder()}).err.contains("64 MiB"));
        QVERIFY(!QFile::exists(copy));
    }

    void playSaysThatItNeedsADisplay() {
        PALANCA_NOT_ON_WINDOWS("There is always a display.");
        const CommandOutcome outcome = callPalanca({"play", "snake"});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.err.contains("no display"));
    }

    void aLessonInOneLanguageShowsInBoth() {
        write("game.cpp", "const int N = 1;");
        write("lesson.es.md",
              " #\tHola #\r\n## [Ajustes](sliders:)\r\n+ [`N`](slider:top) Uno.\r\n");
        QCOMPARE(outline("en")["pages"], QJsonArray{"Hola"});
        QCOMPARE(outline("en")["sliders"], QJsonArray{"N"});
    }

    void noShippedFolderHasAMistake() {
        QStringList models{"template", "platformer", "adventure", "two-player", "quiz"};
        for (const GameFolder& game : GameFolder::stock()) models << game.id;
        for (const QString& model : models) {
            m_root.emplace();
            QCOMPARE(callPalanca({"new", folder(), "--from", model}).status, 0);
            for (const char* name :
                 {"lesson.en.md", "lesson.es.md"}) // or it would be taken on trust
                write(name, *Files::read(folder() + '/' + name) + '\n');
            const CommandOutcome outcome = callPalanca({"lesson", folder()});
            QCOMPARE(outcome.err, "");
            QCOMPARE(outcome.status, 0);
        }
    }

    void aCopyIsNotBlamedForOutgrowingItsLesson() {
        QCOMPARE(callPalanca({"new", folder()}).status, 0);
        write("game.cpp", "");
        QCOMPARE(callPalanca({"lesson", folder()}).status, 0);
    }

    void aMistakeIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        const auto inLesson = [](const char* cause, const QString& line) {
            QTest::newRow(cause) << "lesson.en.md"
                                 << "# A\n`[fine](cod:)` [web](https://example.org)\n" + line;
        };
        inLesson("nearest name is “draw”", "## [B](code:drwa)");
        inLesson("nearest name is “SPEED”", "[B](try:SPED=3)");
        inLesson("“fast”", "[B](try:SPEED=fast)");
        inLesson("Take the spaces out", "[B](try:SPEED=3, STAR_SPEED=4)");
        inLesson("no constant “SIZE”", "- [SIZE](slider:top) B");
        inLesson("slider:top or slider:more", "- [SPEED](slider:first) B");
        inLesson("nearest name is “jump”", "[B](recipe:jmup)");
        inLesson("cannot start with “cod”", "[B](cod:draw)");
        inLesson("link is broken", "[B](code:draw");
        inLesson("any of the words “nave”", "[B](line:nave)");
        inLesson("“gone.input”", "[B](experiment:gone.input?tick=1)");
        inLesson("no file “arc.svg”", "![B](arc.svg)");
        inLesson("A lesson takes a PNG", "![B](game.cpp)");
        inLesson("never ends", "```cpp\n## B");
        inLesson("needs a space", "##B");
        const auto inManifest = [](const char* cause, QString line) {
            QTest::newRow(cause) << "game.json"
                                 << "{\n\"id\": \"order\",\n" + line.replace('\'', '"') + "\n}";
        };
        inManifest("whole number", "'order': 'first'");
        inManifest("wrong form", "'title': {'en': 3}");
        inManifest("on-screen button", "'touch': ['jump']");
        inManifest("nearest name is “title”", "'titel': 'B'");
        inManifest("“fr” means nothing", "'title': {'fr': 'B'}");
        inManifest("no file “a.input”", "'card': {'recording': 'a.input'}");
        inManifest("not a valid JSON", "title: 'B'");
        QTest::newRow("[Title](step:)") << "exercises.es.md"
                                        << "# A\n\n### B\n";
    }
    void aMistakeIsNamedWithItsLine() {
        QFETCH(QString, file);
        QFETCH(QString, text);
        write("game.cpp", *Files::read(PALANCA_SOURCE_DIR "/games/starter/template/game.cpp"));
        write(file, text.toUtf8());
        const CommandOutcome outcome = callPalanca({"lesson", folder()});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.count('\n') == 1 && outcome.err.contains(QTest::currentDataTag()) &&
                     outcome.err.contains(QRegularExpression(file + "(, line |:)3: ")),
                 qPrintable(outcome.err));
    }

    void theWorkedExampleIsWonByItsRecording() {
        const QString example = PALANCA_SOURCE_DIR "/docs/coin-maze";
        const auto endOf = [&example](const QStringList& options) {
            return callPalanca(QStringList{"run", example} + options)
                .jsonLines()
                .at(0)["scene"]
                .toString();
        };
        QCOMPARE(endOf({"--input", example + "/win.input"}), "won");
        QCOMPARE(endOf({"--input", example + "/win.input", "--set", "MONSTER_SPEED=300"}), "lost");
    }

private:
    QString folder() const { return m_root->filePath("Mi juego"); }
    void write(const QString& name, const QByteArray& text) const {
        writeFile(folder() + '/' + name, text);
    }
    QJsonValue outline(const QString& language) const {
        return callPalanca({"lesson", folder(), "--json", "--lang", language}).jsonLines().at(0);
    }

    std::optional<QTemporaryDir> m_root;
};

PALANCA_TEST(HandingOutTest)
#include "HandingOutTest.moc"
