#include "CommandLine.h"
#include "support/SampleCourse.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace palanca;
using namespace palanca::test;

class CourseCommandsTest : public QObject {
    Q_OBJECT

    static QJsonArray arrayOf(const CommandOutcome& call) {
        return QJsonDocument::fromJson(call.out.toUtf8()).array();
    }

    static QStringList passedIn(const CommandOutcome& call) {
        QStringList ids;
        for (const auto& task : arrayOf(call))
            if (task.toObject()["passed"].toBool()) ids << task.toObject()["exercise"].toString();
        return ids;
    }

private slots:
    void aTeachersCourseIsListed() {
        const SampleCourse course;
        const QJsonArray chapters =
            arrayOf(callPalanca({"list", "--course", course.path(), "--json", "--lang", "es"}));
        QCOMPARE(chapters.size(), 2);
        QCOMPARE(chapters[1]["title"], "Cuenta");
        QCOMPARE(chapters[0]["tasks"][3]["kind"], "order");
        QCOMPARE(callPalanca({"list", "--course", course.path("dot")}).status, 2);
    }

    void theIdOfAChapterOfTheFirstCourseIsAGame() {
        const QJsonArray chapters = arrayOf(callPalanca({"list", "--course", "--json"}));
        QVERIFY(!chapters.isEmpty());
        for (const QJsonValue& chapter : {chapters.first(), chapters.last()}) {
            const CommandOutcome call =
                callPalanca({"run", chapter["id"].toString(), "--ticks", "3"});
            QVERIFY2(call.status == 0, qPrintable(call.err));
            QCOMPARE(call["tick"], 3);
        }
    }

    void everyKindFailsAtItsStartAndPassesWhenSolved() {
        const SampleCourse course;
        const CommandOutcome start =
            callPalanca({"check", course.path("dot"), "--code", "start", "--json"});
        QVERIFY2(start.status == 1 && arrayOf(start).size() == 5, qPrintable(start.err));
        QCOMPARE(passedIn(start), QStringList());
        const CommandOutcome solved =
            callPalanca({"check", course.path("dot"), "--code", "solved"});
        QVERIFY2(solved.status == 0 && solved.out.contains("the run gives 106."),
                 qPrintable(solved.out + solved.err));
        QCOMPARE(callPalanca({"check", course.path("dot"), "--exercise", "explain"}).status, 2);
    }

    void aCureThatGivesTheOriginalBackPassesWhenItIsHandedIn() {
        const SampleCourse course;
        course.change("dot/game.cpp", "    // Scoring.",
                      "    if (x > 640) x = 0;\n    // Scoring.");
        writeFile(course.path("dot/tasks/wrap.edits"),
                  "-if (x > 640) x = 0;\n+if (x < 640) x = 0;\n");
        writeFile(course.path("../pupil/game.cpp"), readFile(course.path("dot/game.cpp")));
        QCOMPARE(callPalanca({"check", course.path("dot"), "--exercise", "wrap"}).status, 1);
        QCOMPARE(callPalanca({"check", course.path("../pupil"), "--against", course.path("dot"),
                              "--exercise", "wrap"})
                     .status,
                 0);
    }

    void aCopyOfAChapterTakesItsCoursesChecksAlong() {
        const SampleCourse course;
        const QString copy = course.path("../copy");
        QCOMPARE(callPalanca({"new", copy, "--from", course.path("again")}).status, 0);
        QCOMPARE(callPalanca({"check", copy, "--code", "solved"}).status, 0);
    }

    void aPredictionsAnswerFollowsTheCode_data() {
        QTest::addColumn<QByteArray>("question");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::newRow("global") << QByteArray("value:x?tick=3") << "107,5"
                                << "106";
        QTest::newRow("local") << QByteArray("value:radius?line=float,radius&time=2") << "20"
                               << "10";
        QTest::newRow("count") << QByteArray("count:?line=canvas,circle") << "3"
                               << "4";
        QTest::newRow("input") << QByteArray("value:x?tick=2&input=slow.input") << "102"
                               << "105";
    }

    void aPredictionsAnswerFollowsTheCode() {
        QFETCH(QByteArray, question);
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        const SampleCourse course;
        course.change("dot/game.cpp", "SPEED = 2", "SPEED = 2.5");
        course.change("dot/exercises.en.md", "value:x?tick=3", question);
        writeFile(course.path("dot/slow.input"), "0 set SPEED 1\n");
        for (const QString& answer : {right, wrong}) {
            const CommandOutcome call =
                callPalanca({"check", course.path("dot"), "--exercise", "three-ticks", "--answer",
                             "three-ticks=" + answer});
            QVERIFY2(call.status == (answer == right ? 0 : 1), qPrintable(call.out + call.err));
        }
    }

    void aQuestionThatCannotBeAnsweredIsTheAuthorsMistake() {
        const SampleCourse course;
        course.change("dot/exercises.en.md", "value:x?", "value:z?");
        writeFile(course.path("dot/tasks/where.wrong1.edits"), "set SPEED=2\n");
        for (const auto& [id, said] :
             {std::pair{"three-ticks", "has no “z”"}, std::pair{"where", "are the same"}}) {
            const CommandOutcome call =
                callPalanca({"check", course.path("dot"), "--exercise", id});
            QVERIFY2(call.status == 2 && call.err.contains(said), qPrintable(call.err));
        }
    }

    void aProgramWithNoGameIsToldWhatItLacks_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const QByteArray draw = "void draw(Canvas& canvas) { canvas.clear(WHITE); }\n";
        QTest::newRow("only draw") << draw << 0 << "";
        QTest::newRow("misspelt update")
            << "int n = 0;\nvoid updte(const Input& input) { n++; }\n" + draw << 0 << "`updte`";
        QTest::newRow("wrong update")
            << "void update(int input) {}\n" + draw << 1 << "void update(const Input& input)";
        QTest::newRow("misspelt draw")
            << QByteArray("void Draw(Canvas& canvas) {}\n") << 1 << "void draw(Canvas& canvas)";
    }

    void aProgramWithNoGameIsToldWhatItLacks() {
        QFETCH(QByteArray, code);
        QFETCH(int, status);
        QFETCH(QString, said);
        const QTemporaryDir folder;
        writeFile(folder.filePath("game.cpp"), "#include \"palanca.h\"\n" + code);
        const CommandOutcome call = callPalanca({"run", folder.path(), "--ticks", "2"});
        QVERIFY2(call.status == status && call.err.contains(said) &&
                     call.err.isEmpty() == said.isEmpty(),
                 qPrintable(call.err));
    }
};

PALANCA_TEST(CourseCommandsTest)
#include "CourseCommandsTest.moc"
