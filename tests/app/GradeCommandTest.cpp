#include "CommandLine.h"
#include "course/classroom/Packing.h"
#include "course/exercise/TaskCode.h"
#include "course/marking/Marking.h"
#include "course/sending/SetWorkFile.h"
#include "support/Abandon.h"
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

    /// A letter for each exercise: P passed, N not passed, - not started, ? not checked, H by hand.
    static QString outcomesOf(const QJsonValue& row) {
        const QMap<QString, QChar> letters{{"passed", 'P'},
                                           {"not_passed", 'N'},
                                           {"not_started", '-'},
                                           {"not_checked", '?'},
                                           {"by_hand", 'H'}};
        QString all;
        for (const auto& exercise : row["exercises"].toArray())
            all += letters[exercise.toObject().value("outcome").toString()];
        return all;
    }

    static void claim(HandIn& work, const QJsonObject& exercises) {
        work.games[0].kept["progress.json"] =
            QJsonDocument(QJsonObject{{"version", 1}, {"exercises", exercises}}).toJson();
    }

    static QJsonArray rowsOf(const QStringList& call) {
        const QStringList trust = whyNoSandbox() ? QStringList{"--trust"} : QStringList();
        const CommandOutcome outcome = callPalanca(call + trust + QStringList{"--json"});
        if (outcome.status != 0) abandon(outcome.err);
        return QJsonDocument::fromJson(outcome.out.toUtf8()).array();
    }

    /// The first learner's cells, by their headings. None of them holds a tab.
    static QMap<QString, QString> csvOf(const QStringList& call) {
        const QStringList trust = whyNoSandbox() ? QStringList{"--trust"} : QStringList();
        QString csv = callPalanca(call + trust + QStringList{"--csv", "--separator=tab"}).out;
        const QStringList lines = csv.remove('"').remove('\r').remove(QChar(0xFEFF)).split('\n');
        QMap<QString, QString> cells;
        const QStringList headings = lines.value(0).split('\t');
        for (qsizetype i = 0; i < headings.size(); i++)
            cells[headings[i]] = lines.value(1).section('\t', i, i);
        return cells;
    }

    /// Its last step asks only that the pace is not too high, as the original's is not.
    static void setFourSteps(const Course& course) {
        QByteArray text = "## [Climb](tune:climb)\n\n";
        for (const char* bounds : {"2..", "3..", "4..", "..9"})
            text += QByteArray("### [To ") + bounds +
                    "](step:)\n\n- [Pace](constant:PACE=" + bounds + ")\n\n";
        writeFile(course.game() + "/exercises.en.md", text);
    }

private slots:
    void stepsEarnPartialCreditAndShowWhereTheClassIsStuck() {
        const Course course;
        setFourSteps(course);
        FileSet download{{"list.pdf", "x"}, {"Eva/essay.odt", "x"}};
        for (const auto& [name, pace] :
             {std::pair{"Ana", 10}, {"Bea", 2}, {"Cris", 12}, {"Dani", 4}, {"Fer", 1}})
            download[QString(name) + "/game.cpp"] = Course::source(pace);
        QVERIFY(!Archive::write(course.path("class.zip"), download));
        const QStringList call{"grade", course.path("class.zip"), "--against", course.game()};

        QStringList table;
        for (const QJsonValue row : rowsOf(call))
            table << QString("%1 %2 %3 %4")
                         .arg(row["name"].toString(), outcomesOf(row))
                         .arg(row["exercises"][0]["steps_passed"].toInt())
                         .arg(row["points"].toDouble());
        QCOMPARE(table, QStringList({"Ana N 3 0.75", "Bea N 1 0.25", "Cris N 3 0.75", "Dani P 4 1",
                                     "Eva ? 0 0", "Fer N 0 0"}));
        const QMap<QString, QString> ana = csvOf(call);
        QCOMPARE(ana["paseo: Climb"], "0");
        QCOMPARE(ana["paseo: Climb (steps, of 4)"], "3");
        QCOMPARE(ana["Points, of 1"], "0.75");

        const CommandOutcome stuck = callPalanca(call + QStringList{"--stuck", "--trust"});
        QVERIFY2(
            stuck.out.startsWith("paseo: Climb, step 4: To ..9\n"
                                 "    Stuck here, 2 of the 5 who tried: Ana, Cris.\n"
                                 "    The commonest failure, 2 of 2: Not met: “Pace”. PACE is 12."),
            qPrintable(stuck.out));
        QVERIFY(stuck.err.contains("list.pdf"));
    }

    void aLearnerWhoOpenedNoExerciseIsNotStuck() {
        const Course course;
        setFourSteps(course);
        HandIn work = Course::workOf("Ana", Course::source(0));
        work.games[0].kept["original.cpp"] = Course::source();
        const QString file = course.handIn(work);
        const CommandOutcome stuck = callPalanca(
            {"grade", file, "--against", course.game(), "--stuck", "--json", "--trust"});
        QCOMPARE(stuck.status, 0);
        QVERIFY2(!stuck.out.contains("Ana"), qPrintable(stuck.out));
    }

    void eachKindOfTaskIsJudgedOnWhatTheLearnerGaveForIt() {
        const Course course;
        writeFile(course.game() + "/exercises.en.md",
                  "# [Tasks](version:2)\n\n[On and on](cumulative:)\n\n"
                  "## [Two](tune:two)\n\n- [Pace](constant:PACE=2..)\n\n"
                  "### [Solution](solution:)\n\n[So](try:PACE=2)\n\n"
                  "## [Three](tune:three)\n\n- [Pace](constant:PACE=3..)\n\n"
                  "### [Solution](solution:)\n\n[So](try:PACE=3)\n\n"
                  "## [Guess](predict:guess)\n\n- [What is x?](value:game.x?tick=2)\n\n"
                  "## [Bug](mend:bug)\n\n- [Left walks back](check:leftWalksBack)\n\n"
                  "## [Explain](teacher:explain)\n\nSay why.\n\n[Out of 4](points:4)\n");
        writeFile(course.game() + "/tasks/guess.cpp", Course::source(1, "game.x += 21;"));
        writeFile(course.game() + "/tasks/bug.cpp", Course::source());
        const QJsonObject passed{{"passedWith", "1.passed.cpp"}};
        HandIn ana = Course::workOf("Ana", Course::source(3));
        ana.games[0].kept["history/1.passed.cpp"] = Course::source(3, Course::walksBack);
        claim(ana, {{"two", passed},
                    {"three", passed},
                    {"guess", QJsonObject{{"prediction", "21"}, {"answer", "42"}}},
                    {"bug", passed},
                    {"explain", QJsonObject{{"answer", "Because"}}}});
        course.handIn(ana);
        HandIn bea = Course::workOf("Bea", Course::source(3, Course::walksBack));
        claim(bea, {{"two", QJsonObject{{"solution", true}}},
                    {"three", QJsonObject{{"hints", 1}}},
                    {"guess", QJsonObject{{"answer", "21"}}}});
        course.handIn(bea);
        HandIn neverChecked = Course::workOf("Cris", bea.games[0].source());
        claim(neverChecked, {{"three", QJsonObject{{"hints", 1}}}});
        course.handIn(neverChecked);

        const QJsonArray rows = rowsOf({"grade", course.handIns(), "--against", course.game()});
        QCOMPARE(outcomesOf(rows[0]), "PPPPH");
        QCOMPARE(rows[0]["of"].toInt(), 4);
        QCOMPARE(rows[0]["exercises"][4]["answer"].toString(), "Because");
        QCOMPARE(outcomesOf(rows[1]), "NPNN-");
        QCOMPARE(outcomesOf(rows[2]), "PPNN-");
    }

    void aChapterIsHandedInAndGradedInOneColumn() {
        const Course course;
        const GameFolder chapter = GameFolder::shipped().front();
        const Exercises tasks = orAbandon(Exercises::read(chapter));
        const QString first = tasks.ids().front();
        const Workspace school(course.path("school"));
        writeFile(school.folderOf(chapter) + "/game.cpp",
                  QByteArray::fromStdString(orAbandon(TaskCode(tasks).solved(first))));
        course.handIn(orAbandon(Packing::pack(school, Packing::gamesOf(school), "Ana")));

        const QMap<QString, QString> cells = csvOf({"grade", course.handIns()});
        const QString count = QString::number(tasks.ids().size());
        QCOMPARE(cells["Passed, of " + count], "1");
        QCOMPARE(cells[chapter.title.english + " (points, of " + count + ')'], "1");
        QCOMPARE(cells.size(), 9);
    }

    void anAssignmentSetsTheTotalsAndTheColumns() {
        const Course course;
        SetWork set{.id = "week-1", .title = "Week 1", .parts = {{"runner", {}, {"high-jump"}}}};
        set.parts.push_back(
            orAbandon(SetWorkFile::lessonFrom(*GameFolder::open(course.game()), set)));
        set.parts.back().exercises = QStringList{"faster", "back"};
        QVERIFY(!SetWorkFile::write(set, course.path("week.palanca-assignment")));
        HandIn work = Course::workOf("Ana", Course::source(3));
        work.assignment = set.toJson();
        course.handIn(work);

        const QStringList call{"grade", course.handIns()};
        const QStringList byFile =
            call + QStringList{"--assignment", course.path("week.palanca-assignment")};
        const QJsonValue row = rowsOf(byFile).at(0);
        QCOMPARE(outcomesOf(row), "-PN");
        QCOMPARE(row["notes"].toArray(), QJsonArray());
        const QMap<QString, QString> cells = csvOf(byFile);
        QCOMPARE(cells["Passed, of 3"], "1");
        QCOMPARE(cells.keys().filter("Slower"), QStringList());

        // The hand-in names it, but the teacher's lesson is only in the file.
        QCOMPARE(outcomesOf(rowsOf(call).at(0)), "-");
        QVERIFY(
            callPalanca(call + QStringList{"--trust"}).out.contains("lessons in it are left out"));
        QVERIFY(!SetWorkFile::keepIn(course.path("teacher"), set));
        QCOMPARE(
            outcomesOf(rowsOf(call + QStringList{"--workspace", course.path("teacher")}).at(0)),
            "-PN");
        QVERIFY(outcomesOf(rowsOf(call + QStringList{"--all"}).at(0)).size() >= 25);
        for (const char* name : {"Bea", "Cris"})
            course.handIn(Course::workOf(name, Course::source()));
        const QJsonValue outvoted = rowsOf(call).at(0);
        QVERIFY(outcomesOf(outvoted).size() >= 25);
        QVERIFY(outvoted["notes"].toArray().contains("Handed in for the assignment “Week 1”."));
    }

    void theTeachersMarksAndCommentsGoIntoTheCsvAndTheJson() {
        const Course course;
        course.handIn(Course::workOf("Ana", Course::source(3)));
        {
            Workspace teachers(course.path("teacher"));
            Marking marking(teachers);
            marking.setRubric({}, {{{"fun", "Fun", 5}, {"tidy", "Tidy", 3}}});
            marking.setMarks({"ana", {}, {"3.º B/ana"}},
                             {.id = "paseo",
                              .folder = "paseo",
                              .title = "Paseo",
                              .criteria = {{"fun", 4}},
                              .remark = "Well done"},
                             {});
        }
        const QStringList call{"grade", course.handIns(), "--workspace", course.path("teacher")};
        const QMap<QString, QString> cells = csvOf(call);
        QCOMPARE(cells["Own game, of 8"], "4");
        QCOMPARE(cells["Fun (of 5)"], "4");
        QCOMPARE(cells.value("Tidy (of 3)", "missing"), "");
        QVERIFY(cells["Comments"].contains("Well done"));
        const QJsonValue row = rowsOf(call).at(0);
        QCOMPARE(row["rubric"]["points"].toInt(), 4);
        QCOMPARE(row["notes"].toArray(), QJsonArray());
        QVERIFY(row["comments"][0].toString().contains("Well done"));
    }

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
        PALANCA_NOT_ON_WINDOWS("The stand-in is a shell script.");
        const Course course;
        course.handIn(Course::workOf("Ana", Course::source(3, Course::walksBack)));
        const StandInCompiler fullDisk("echo 'as: No space left on device'; exit 1");
        const CommandOutcome outcome = callPalanca(gradeCall(course, {"--json", "--trust"}));
        const QJsonValue row = QJsonDocument::fromJson(outcome.out.toUtf8()).array().at(0);
        QCOMPARE(outcomesOf(row), "???");
        QVERIFY2(row["notes"][0].toString().contains("disk is full"), qPrintable(outcome.out));
    }

    void whatWasNotCheckedIsTriedAgainOnceOtherCodeHasPassed() {
        PALANCA_NOT_ON_WINDOWS("The stand-in is a shell script.");
        const Course course;
        HandIn work = Course::workOf("Ana", Course::source(3, "game.x += 0;"));
        work.games[0].kept["history/1.passed.cpp"] = Course::source(0);
        claim(work, {{"slower", QJsonObject{{"passedWith", "1.passed.cpp"}}}});
        course.handIn(work);
        const StandInCompiler fullAtFirst( // a build is tried on two disks
            "[ $builds -gt 2 ] || { echo 'as: No space left on device'; exit 1; }");
        const CommandOutcome outcome = callPalanca(gradeCall(course, {"--json", "--trust"}));
        QCOMPARE(outcomesOf(QJsonDocument::fromJson(outcome.out.toUtf8())[0]), "PPN");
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
                                "1",
                                "1",
                                "1",
                                ""};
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
        const ScopedVariable path("PATH", course.path("bin") + QDir::listSeparator() +
                                              qEnvironmentVariable("PATH"));

        const QStringList call{"grade", course.handIns(), "--against", course.game()};
        const CommandOutcome refused = callPalanca(call);
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains(isOnWindows() ? "no sandbox" : "No namespaces") &&
                refused.err.contains("--trust"));
        QVERIFY(!QFile::exists(ran));
        const CommandOutcome site =
            callPalanca({"export", course.path("site"), "--class", course.handIns()});
        QVERIFY(site.status == 2 && site.err.contains("--trust") &&
                !QFile::exists(course.path("site")));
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
