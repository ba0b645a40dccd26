#include "CommandLine.h"
#include "support/Course.h"
#include "support/ScopedVariable.h"
#include "support/StandInCompiler.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace palanca::test {

class GradeCommandTest : public QObject {
    Q_OBJECT

    /// In the sandbox wherever there can be one.
    static QStringList gradeCall(const Course& course, const QStringList& options) {
        return QStringList{"grade", course.handIns(), "--against", course.game()} + options +
               (whyNoSandbox() ? QStringList{"--trust"} : QStringList());
    }

    /// A letter for each exercise: P passed, N not passed, - not started, ? not checked.
    static QString outcomesOf(const QJsonValue& row) {
        const QMap<QString, QChar> letters{
            {"passed", 'P'}, {"not_passed", 'N'}, {"not_started", '-'}, {"not_checked", '?'}};
        QString all;
        for (const auto& exercise : row["exercises"].toArray())
            all += letters[exercise.toObject().value("outcome").toString()];
        return all;
    }

    static void claim(HandIn& work, const QJsonObject& exercises) {
        work.games[0].kept["progress.json"] =
            QJsonDocument(QJsonObject{{"version", 1}, {"exercises", exercises}}).toJson();
    }

private slots:
    void eachHandInGetsARowWhateverIsWrongWithIt() {
        const Course course;
        course.handIn(Course::workOf("Ágil", Course::source(3, Course::walksBack)));
        course.handIn(Course::workOf("Broken", Course::source(3, "game.x = nowhere;")));
        course.handIn(
            Course::workOf("Hung", Course::source(3, "for (volatile int i = 0;;) i = 1;")));
        writeFile(course.handIns() + "/late/cut.palanca",
                  readFile(course.handIns() + "/Hung.palanca").left(200));
        course.handIn(Course::workOf("Undefined", Course::source(3, "void lost(); lost();")));
        HandIn other = Course::workOf("Other game", Course::source(3));
        other.games[0].id = "pong";
        other.games[0].title = {"My pong", "Mi pong"};
        course.handIn(other);

        const CommandOutcome outcome = callPalanca(gradeCall(course, {"--json"}));
        QCOMPARE(outcome.status, 0);
        QStringList table;
        QStringList notes;
        for (const auto& entry : QJsonDocument::fromJson(outcome.out.toUtf8()).array()) {
            const QJsonValue row = entry;
            table << row["file"].toString() + ' ' + outcomesOf(row);
            notes << row["notes"][0].toString();
        }
        QCOMPARE(table, QStringList({"Ágil.palanca PNP", "Broken.palanca NNN", "Hung.palanca PNN",
                                     "late/cut.palanca ???", "Other game.palanca ---",
                                     "Undefined.palanca PNN"}));
        QCOMPARE(notes[0], "");
        QVERIFY2(notes[1].contains("nowhere"), qPrintable(notes[1]));
        QVERIFY2(notes[2].contains("game.cpp:7"), qPrintable(notes[2]));
        QVERIFY2(notes[3].contains("not copied whole"), qPrintable(notes[3]));
        QCOMPARE(notes[4], "Games with no marks: My pong.");
        QVERIFY2(notes[5].contains("lost"), qPrintable(notes[5]));
    }

    void whatTheComputerCouldNotBuildIsNotChecked() {
        const Course course;
        course.handIn(Course::workOf("Ana", Course::source(3, Course::walksBack)));
        const StandInCompiler fullDisk("echo 'as: No space left on device'; exit 1");
        const CommandOutcome outcome = callPalanca(gradeCall(course, {"--json", "--trust"}));
        const QJsonValue row = QJsonDocument::fromJson(outcome.out.toUtf8()).array().at(0);
        QCOMPARE(outcomesOf(row), "???");
        QVERIFY2(row["notes"][0].toString().contains("disk is full"), qPrintable(outcome.out));
    }

    void gradingNeedsNoTemporaryFolder() {
        const Course course;
        course.handIn(Course::workOf("Ana", Course::source(3)));
        const ScopedVariable temporary("TMPDIR", "/dev/null/tmp");
        const CommandOutcome outcome = callPalanca(gradeCall(course, {"--json"}));
        QCOMPARE(outcomesOf(QJsonDocument::fromJson(outcome.out.toUtf8()).array().at(0)), "PNN");
    }

    void aPredictionCannotTurnTheTextAroundIt() {
        const Course course;
        HandIn work = Course::workOf("Turned", Course::source(3));
        const QString rightToLeft(QChar(0x202E));
        claim(work, {{"faster", QJsonObject{{"prediction", "twice" + rightToLeft + "as fast"}}}});
        course.handIn(work);
        const CommandOutcome outcome = callPalanca(gradeCall(course, {"--json"}));
        const QJsonValue row = QJsonDocument::fromJson(outcome.out.toUtf8())[0];
        QCOMPARE(row["exercises"][0]["prediction"].toString(), "twice as fast");
    }

    void aClaimedPassIsCheckedAgainAndNeverByTheHandInsOwnChecks() {
        const Course course;
        HandIn work = Course::workOf("Claims", Course::source(3));
        work.games[0].kept["history/1.passed.cpp"] = Course::source(0);
        const QJsonObject passed{{"passedWith", "1.passed.cpp"}};
        claim(work, {{"slower", passed}, {"back", passed}});
        work.games[0].files["checks.cpp"] = "#include \"check.h\"\nCHECK(leftWalksBack) {}\n";
        work.games[0].files["exercises.en.md"] = readFile(course.game() + "/exercises.en.md");
        course.handIn(work);
        const CommandOutcome outcome = callPalanca(gradeCall(course, {"--json"}));
        QCOMPARE(outcomesOf(QJsonDocument::fromJson(outcome.out.toUtf8())[0]), "PPN");
    }

    void theCsvKeepsNamesAsTextInBothLanguages() {
        const Course course;
        HandIn work = Course::workOf("=1+1; \"Núñez\", Ñ", Course::source(3));
        work.saved = QDateTime({2026, 12, 1}, {9, 30});
        claim(work, {{"faster", QJsonObject{{"prediction", "1/2\nmás"}, {"hints", 2}}},
                     {"back", QJsonObject{{"solution", true}}}});
        course.handIn(work);
        const QStringList cells{"\"'=1+1; \"\"Núñez\"\", Ñ\"",
                                "\"'1 1 Núñez Ñ.palanca\"",
                                "2026-12-01 09:30",
                                "",
                                "1",
                                "1",
                                "0",
                                "0",
                                "\"'1/2 más\"",
                                "2",
                                "0",
                                "0",
                                "0",
                                "0",
                                "1"};
        for (const auto& [language, separator] : {std::pair{"en", ','}, std::pair{"es", ';'}}) {
            const QString file = course.path("table.csv");
            QCOMPARE(callPalanca(gradeCall(course, {"--csv", "--lang", language}), file).status, 0);
            const QByteArray csv = readFile(file);
            QVERIFY(csv.startsWith("\xEF\xBB\xBF"));
            const QStringList lines = QString::fromUtf8(csv).split("\r\n");
            QCOMPARE(lines.mid(1), QStringList({cells.join(separator), ""}));
            QCOMPARE(lines[0].count(QString("\"%1\"").arg(separator)), cells.size() - 1);
        }
    }

    void withoutAWorkingSandboxNothingRunsUnlessTrusted() {
        const Course course;
        const QByteArray ran = course.path("ran").toUtf8();
        course.handIn(
            Course::workOf("A", Course::source(3, "mkdir(\"" + ran + "\", 0700);",
                                               "extern \"C\" int mkdir(const char*, unsigned);")));
        writeFile(course.path("bin/bwrap"), "#!/bin/sh\necho 'No namespaces' >&2\nexit 1\n");
        QFile::setPermissions(course.path("bin/bwrap"), QFile::ReadOwner | QFile::ExeOwner);
        const ScopedVariable path("PATH", course.path("bin") + ':' + qEnvironmentVariable("PATH"));

        const QStringList call{"grade", course.handIns(), "--against", course.game()};
        const CommandOutcome refused = callPalanca(call);
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("No namespaces") && refused.err.contains("--trust"));
        QVERIFY(!QFile::exists(ran));
        QVERIFY(callPalanca(call + QStringList{"--trust"}).out.contains("✓ ✗ ✗"));
        QVERIFY(QFile::exists(ran));
    }

    void aWrongCallSaysWhy() {
        const Course course;
        const auto errorOf = [](const QStringList& arguments) {
            const CommandOutcome outcome = callPalanca(QStringList{"grade"} + arguments);
            return outcome.status == 2 ? outcome.err : QString();
        };
        QVERIFY(errorOf({course.handIns()}).contains("There is no folder"));
        QVERIFY(errorOf({course.game()}).contains("There are no hand-ins"));
        QVERIFY(errorOf({course.game(), "--jobs=0"}).contains("--jobs"));
        QVERIFY(errorOf({course.game(), "--csv", "--json"}).contains("not both"));
    }
};

PALANCA_TEST(GradeCommandTest)

} // namespace palanca::test

#include "GradeCommandTest.moc"
