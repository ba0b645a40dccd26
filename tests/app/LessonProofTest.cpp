#include "CommandLine.h"
#include "support/Course.h"
#include "support/ScopedVariable.h"
#include "support/Test.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>

namespace palanca::test {

/// What `palanca lesson` finds in a folder's exercises, by reading and by running them.
class LessonProofTest : public QObject {
    Q_OBJECT

    QString file(const QString& name) const { return m_course->game() + '/' + name; }
    void change(const QString& name, const QByteArray& from, const QByteArray& to) const {
        if (!readFile(file(name)).contains(from)) abandon("Nothing to change in " + name);
        writeFile(file(name), readFile(file(name)).replace(from, to));
    }
    CommandOutcome lesson(const QStringList& options = {}) const {
        return callPalanca(QStringList{"lesson", m_course->game()} + options);
    }
    static void addColumns() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
    }
    static void addRow(const char* cause, const char* name, const char* from, const char* to) {
        QTest::newRow(cause) << name << QByteArray(from) << QByteArray(to);
    }
    /// With no `from`, the file takes the name `to`.
    void spoil() const {
        QFETCH(QString, name);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        if (!from.isEmpty()) return change(name, from, to);
        QVERIFY(QDir().rename(file(name), file(to)));
    }

    std::optional<Course> m_course;

private slots:
    void init() {
        m_course.emplace();
        writeFile(file("game.cpp"), Course::source(1, {}, "// @lesson pace"));
        writeFile(file("lesson.en.md"), "# Walk\n\n## [Pace](code:pace)\n");
        writeFile(file("solutions/faster.edits"), "set PACE=3\n");
        writeFile(file("solutions/back.edits"),
                  " if (input.right.held) game.x += PACE;\n+if (input.left.held) game.x--;\n");
    }

    void aSoundFolderIsReadWithNoCompiler() {
        const ScopedVariable compiler("PALANCA_CXX", "no-such-compiler");
        writeFile(file("lesson plan.png"), "");
        writeFile(file("notes.md"), "Mine.");
        QCOMPARE(lesson().err, "");
        QCOMPARE(lesson().status, 0);
    }

    void aPictureIsNoMistakeHoweverItsNameIsWritten() {
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(file("a.png")) && picture.save(file("el año (1).png")));
        change("lesson.en.md", "# Walk\n",
               "# Walk\n![](a.png \"A\") ![](<el año (1).png>) ![](el%20año%20%281%29.png)\n");
        QCOMPARE(lesson().err, "");
    }

    void theGeneralBotStandsInOnceThatIsMeant() {
        change("exercises.en.md", "constant:PACE=0", "novice:seconds=1..");
        QCOMPARE(lesson().status, 2);
        writeFile(file("game.json"), "{\"version\": 1, \"playtest\": {\"bot\": \"general\"}}");
        QCOMPARE(lesson().status, 0);
        change("exercises.en.md", "seconds=1..", "win_rate=0.5..");
        QVERIFY(lesson().err.contains("md:9: The bot cannot measure this"));
    }

    void readingNamesTheMistake_data() {
        addColumns();
        const char* exercises = "exercises.en.md";
        addRow("md:13: There is no CHECK(leftWalks) in checks.cpp. The nearest name is "
               "“leftWalksBack”",
               exercises, "leftWalksBack", "leftWalks");
        addRow("no CHECK(leftWalksBack)", "checks.cpp", "CHECK(", "// CHECK(");
        addRow("has no checks.cpp", "checks.cpp", "", "mine.cpp");
        addRow("md:9: This requirement needs a bot", exercises, "constant:PACE=0",
               "novice:win_rate=0.5..");
        addRow("Put “a b.png” between < and >", "lesson.en.md", "# Walk\n",
               "# Walk\n![](a b.png)\n");
        addRow("checks.cpp:5: botPlays needs a bot", "checks.cpp", "wait(3)",
               "botPlays(Skill::Expert)");
        addRow("no constant “PASE”", exercises, "PACE=0", "PASE=0");
        addRow("line 3: game.cpp has no line “// @lesson pase”", exercises, "[How fast?](predict:)",
               "See [it](code:pase).");
        addRow("back.edits:1: The game does not have these lines", "game.cpp", "+= PACE", "+= 2");
        addRow("faster.edits:1:", "solutions/faster.edits", "PACE", "SPEED");
        addRow("is for step 2", "solutions/back.edits", " if (input.r", "step 2\n if (input.r");
        addRow("Should it be solutions/back.edits?", "solutions/back.edits", "",
               "solutions/bak.edits");
        addRow("solution/faster.edits” is not read", "solutions", "", "solution");
        addRow("Name it exercises.en.md or exercises.es.md", exercises, "", "exercises.md");
        addRow("Name it exercises.es.md", exercises, "", "Ejercicios_es.md");
        addRow("Name it lesson.en.md.", "lesson.en.md", "", "lesson.en.md.txt");
        addRow("Name it checks.cpp", "checks.cpp", "", "check.cpp");
    }
    void readingNamesTheMistake() {
        spoil();
        const CommandOutcome outcome = lesson();
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(QTest::currentDataTag()), qPrintable(outcome.err));
    }

    void aFileOfExercisesWithNoneIsNamed() {
        writeFile(file("exercises.en.md"), "1. Make it walk back.\n");
        QVERIFY(lesson().err.contains("There is no exercise"));
    }

    void aLessonLeftBehindInTheOtherLanguageIsNamed() {
        writeFile(file("lesson.es.md"),
                  readFile(PALANCA_SOURCE_DIR "/games/starter/template/lesson.es.md"));
        QCOMPARE(lesson().err.count('\n'), 1);
        QVERIFY(lesson().err.contains("lesson.es.md” is still the lesson"));
        writeFile(file("lesson.es.md"), "# Paseo\n");
        QVERIFY(lesson().err.contains("lesson.es.md” has no page about code:pace"));
    }

    void aProofSaysWhatItProvedAndWhatItCouldNot() {
        const CommandOutcome outcome = lesson({"--prove", "--json"});
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.status, 0);
        QStringList proven;
        for (const auto& entry : outcome["proof"].toArray())
            if (entry.toObject()["proven"].toBool())
                proven << entry.toObject()["exercise"].toString();
        QCOMPARE(proven, QStringList({"faster", "back"}));
        QCOMPARE(outcome["proof"].toArray().size(), 3);
    }

    void onlyAProofNamesTheMistake_data() {
        addColumns();
        addRow("The solution of “back” does not pass", "solutions/back.edits", "x--", "x++");
        addRow("The solution of “faster” does not pass", "solutions/faster.edits", "3", "2");
        addRow("“slower” is passed by the code that it starts from", "exercises.en.md", "PACE=0",
               "PACE=..1");
        addRow("game.cpp” does not build", "game.cpp", "WHITE", "WITE");
        addRow("checks.cpp does not build", "checks.cpp", "LEFT", "LFET");
    }
    void onlyAProofNamesTheMistake() {
        spoil();
        QCOMPARE(lesson().status, 0);
        const CommandOutcome outcome = lesson({"--prove"});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(QTest::currentDataTag()), qPrintable(outcome.err));
    }

    void aComputerThatCannotBuildBlamesNoLesson() {
        const ScopedVariable compiler("PALANCA_CXX", "no-such-compiler");
        change("game.cpp", "WHITE", "BLACK");
        QCOMPARE(lesson({"--prove"}).status, 1);
    }

    void aCourseIsProvenChapterByChapter() {
        writeFile(m_course->path("course.json"),
                  R"({"title": "Walks", "chapters": ["paseo", "two"]})");
        QVERIFY(QFile::rename(file("checks.cpp"), m_course->path("checks.cpp")));
        writeFile(m_course->path("two/game.cpp"), Course::source(1, Course::walksBack));
        writeFile(m_course->path("two/exercises.es.md"),
                  "## [Atrás](edit:again)\n\n- [Vuelve](check:leftWalksBack)\n");
        QCOMPARE(callPalanca({"lesson", m_course->path({})}).status, 0);
        const CommandOutcome outcome =
            callPalanca({"lesson", m_course->path({}), "--prove", "--json"});
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome["chapters"][0]["proof"].toArray().size(), 3);
        QCOMPARE(outcome["mistakes"].toArray().size(), 1);
        QVERIFY(outcome.err.contains("two/exercises.es.md:1: “again” is passed"));
    }
};

PALANCA_TEST(LessonProofTest)

} // namespace palanca::test

#include "LessonProofTest.moc"
