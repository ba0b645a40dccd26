#include "content/game/ChecksFile.h"
#include "content/lesson/Diagram.h"
#include "content/workspace/Consent.h"
#include "content/workspace/Progress.h"
#include "course/exercise/CourseProgress.h"
#include "course/exercise/ExerciseParser.h"
#include "course/exercise/ExerciseSheet.h"
#include "course/exercise/LinesToOrder.h"
#include "course/exercise/Prediction.h"
#include "course/exercise/TaskMistakes.h"
#include "support/Property.h"
#include "support/SampleCourse.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QScopeGuard>

using namespace palanca;
using namespace palanca::test;

/// What courses and their tasks do with no compiler.
class TasksTest : public QObject {
    Q_OBJECT

    static QString firstMistakeIn(const SampleCourse& course) {
        if (const Result<CourseFolder> opened = CourseFolder::open(course.path()); !opened)
            return opened.error().message;
        const Result<Exercises> exercises = Exercises::read(course.chapter());
        if (!exercises) return exercises.error().message;
        const std::vector<Error> mistakes = taskMistakes(*exercises);
        return mistakes.empty() ? QString() : mistakes.front().message;
    }

private slots:
    void eachTaskStartsWhereTheOneBeforeEnds() {
        const SampleCourse course;
        QCOMPARE(firstMistakeIn(course), "");
        const Exercises exercises = orAbandon(Exercises::read(course.chapter()));
        const TaskCode code(exercises);
        const auto has = [](const Result<std::string>& source, const char* line) {
            return orAbandon(source).find(line) != std::string::npos;
        };
        QVERIFY(!has(code.start("fall"), "y = y +") && has(code.start("six"), "y = y +"));
        QVERIFY(!has(code.sound("wrap"), "640") && has(code.start("wrap"), "x < 640"));
        QVERIFY(has(code.finished(), "x > 640") && has(code.finished(), "points * 2"));
        QVERIFY(code.bringsLines("wrap") && !code.bringsLines("where"));
        QCOMPARE(exercises.find("explain", Language::Spanish)->points, 4);

        course.change("dot/exercises.en.md", "[Each builds on the last](cumulative:)", "");
        QVERIFY(
            !has(TaskCode(orAbandon(Exercises::read(course.chapter()))).start("six"), "y = y +"));
    }

    void anAuthorsMistakeIsNamed_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* file, const char* right, const char* wrong,
                            const char* said) {
            QTest::newRow(said) << file << QByteArray(right) << QByteArray(wrong) << said;
        };
        const char* tasks = "dot/exercises.en.md";
        row("course.json", "\"again\"", "\"agian\"",
            "line 5: The course has no sub-folder “agian”. The nearest name is “again”");
        row("course.json", "\"again\"", "\"..\"", "no sub-folder “..”");
        row("course.json", "\"again\"", "\"dot\"", "already a chapter");
        row("course.json", "\"chapters\"", "\"capítulos\"", "must list from 1 to 200");
        row("course.json", "\"version\": 1", "\"version\": 2", "newer Palanca");
        row(tasks, "tick=3", "tik=3", "md:9: A question has no “tik”");
        row(tasks, "tick=3", "tick=99999", "from 1 to 3600");
        row(tasks, "value:x?tick=3", "count:?line=nowhere", "any of the words “nowhere”");
        row(tasks, "value:x?tick=3", "check:falls", "A predict task has one question");
        row(tasks, "check:falls", "value:x", "needs a task of its own");
        row(tasks, "points:4", "points:0", "from 1 to 100");
        row(tasks, "[Out of 4](points:4)", "- [It falls](check:falls)", "has no requirements");
        row(tasks, "SPEED,x,update", "SPEED,updat", "A listing names “updat”");
        row(tasks, "mend:wrap", "mend:warp", "warp.edits” is missing");
        row(tasks, "predict:where", "predict:were", "needs from 1 to 3 files");
        row(tasks, "edit:fall", "order:fall", "must add from 2 to 12 lines");
        row("dot/tasks/wrap.edits", "x + SPEED", "x - SPEED",
            "wrap.edits:1: The game does not have");
        row("dot/lesson.en.md", "id=radius&", "", "“A dot”: A question on a page needs an id");
    }

    void anAuthorsMistakeIsNamed() {
        QFETCH(QString, file);
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, said);
        const SampleCourse course;
        course.change(file, right, wrong);
        QVERIFY2(firstMistakeIn(course).contains(said), qPrintable(firstMistakeIn(course)));
    }

    void anAnswerCountsAsPeopleTypeIt() {
        const RealAnswer number{.number = -102.5, .within = 0.05};
        for (const QString right :
             {"-102.5", " −102,5 ", "x = -102.50", "-102.5f", "- 102,5 px/s", "-102.53"})
            QVERIFY2(number.accepts(right), qPrintable(right));
        for (const QString wrong : {"102.5", "-102", "-1025", "-102.5 or 3", "nan", ""})
            QVERIFY2(!number.accepts(wrong), qPrintable(wrong));
        QVERIFY(number.checkForm("a lot") && !number.checkForm("7"));

        const RealAnswer truth{.kind = RealAnswer::Kind::Bool, .number = 1};
        QVERIFY(truth.accepts("Sí") && truth.accepts("TRUE.") && !truth.accepts("falso") &&
                !truth.accepts("maybe"));
        const RealAnswer words{.kind = RealAnswer::Kind::Words, .text = {"Won", "Ganó"}};
        QVERIFY(words.accepts("Scene::won") && words.accepts("“gano”") && !words.accepts("Lost") &&
                !words.accepts(""));
    }

    void movingLinesChangesNothingElseInTheLearnersCode() {
        const SampleCourse course;
        writeFile(course.path("dot/solutions/six.edits"),
                  "     // Scoring.\n+    if (x > 0) {\n+        points = 6;\n+    }\n+    x++;\n");
        const Exercises exercises = orAbandon(Exercises::read(course.chapter()));
        const TaskCode code(exercises);
        const LinesToOrder task = orAbandon(LinesToOrder::of(code, exercises, "six"));
        const std::string own =
            QString::fromStdString(*code.sound("six"))
                .replace("    // Scoring.\n", "    if (y > 9) {\n        y = 9;\n    }\n")
                .toStdString();
        QVERIFY(task.in(own).isEmpty());
        const std::string given = orAbandon(task.putInto(own));
        QVERIFY(task.in(given) != task.in(*code.solved("six")));
        QVERIFY(rc::check([&] {
            std::string source = given;
            for (int moves = anyInt(1, 8); moves > 0; moves--)
                source = task.moved(source, anyInt(0, 3), anyInt(0, 3));
            QStringList lines = QString::fromStdString(source).split('\n');
            RC_ASSERT(task.in(source).size() == 4);
            lines.remove(task.firstLineIn(source) - 1, 4);
            RC_ASSERT(lines.join('\n').toStdString() == own);
        }));
    }

    void theSolutionOpensAsTheRecordSays() {
        ExerciseSheet sheet{{.prediction = "Why?", .steps = {{}}}};
        const auto isOpen = [&sheet] { return sheet.whySolutionIsShut().isEmpty(); };
        QVERIFY(!isOpen());
        sheet.record.prediction = "Because";
        QVERIFY(!isOpen());
        sheet.record.attempts = 1;
        QVERIFY(isOpen());
        sheet.record.solutionAfter = 3;
        QVERIFY2(sheet.whySolutionIsShut().endsWith(": 2"), qPrintable(sheet.whySolutionIsShut()));
        sheet.record = {
            .version = "passed.cpp", .attempts = 9, .solutionAfter = ExerciseRecord::never};
        QVERIFY(!isOpen());
        sheet.record = {.solutionAfter = ExerciseRecord::always};
        QVERIFY(isOpen());
        sheet.record =
            ExerciseRecord::fromJson({{"steps", QJsonArray{false}}}); // of the first release
        QVERIFY(isOpen());
    }

    void stepsThatWerePassedBeforeAnExerciseWasCutAnewStayPassed() {
        QString markdown = "## [Coins](edit:coins)\n";
        for (const char* earlier : {"2", "2", "", "3", "4"})
            markdown += QString("### [Step](step:%1)\n- [It works](check:works)\n").arg(earlier);
        const Exercise exercise = orAbandon(ExerciseParser::parse(markdown, "x.md")).front();
        QCOMPARE(exercise.inPresentSteps({true, true, false, false}),
                 std::vector({true, true, false, false, false}));
        QCOMPARE(exercise.inPresentSteps({true, false, true, true, true}),
                 std::vector({true, false, true, true, true}));
    }

    void aCourseLeadsToTheChapterAfterTheLastFinishedOne() {
        const SampleCourse course;
        Workspace workspace(course.path("../work"));
        const auto pass = [&](const QString& id) {
            Progress(workspace, course.chapter()).changeExercise(id, [](ExerciseRecord& record) {
                record.version = "x.cpp";
            });
        };
        QVERIFY(GameFolder::find(course.path()).error().message.contains("is a course"));
        pass("fall");
        QCOMPARE(CourseProgress::find(workspace, course.path())->id, "dot");
        for (const QString& id : Exercises::read(course.chapter())->ids()) pass(id);
        QCOMPARE(CourseProgress::find(workspace, course.path())->id, "again");
    }

    void aLookAtALaterChapterHoldsNobodyThere() {
        CourseProgress progress{{{2, 2, "0101"}, {1, 2, "0103"}, {1, 2, "0102"}}};
        QCOMPARE(progress.presentChapter(), 1U);
        progress.chapters[0].latestPass = "0104";
        progress.chapters[1].passed = 2;
        QCOMPARE(progress.presentChapter(), 2U);
    }

    void aFolderNamedLikeAChapterIsThatFolder() {
        const QTemporaryDir here;
        writeFile(here.filePath("lists/game.cpp"), "");
        const auto goBack = qScopeGuard([old = QDir::currentPath()] { QDir::setCurrent(old); });
        QDir::setCurrent(here.path());
        QVERIFY(!GameFolder::find("lists")->isStock && GameFolder::find("keys")->isStock);
        QVERIFY(CourseProgress::find(Workspace(here.filePath("work")), "lists")->isStock);
    }

    void consentCoversAllTheCodeThatAChapterRuns() {
        const SampleCourse course;
        Workspace workspace(course.path("../work"));
        QVERIFY(checksOf(course.chapter())->find("inline float after") != std::string::npos);
        for (const char* file :
             {"checks/after.h", "dot/tasks/wrap.edits", "dot/solutions/six.edits"}) {
            consent::give(workspace, course.chapter());
            QVERIFY(consent::covers(workspace, course.chapter()));
            writeFile(course.path(file), readFile(course.path(file)) + "+more();\n");
            QVERIFY2(!consent::covers(workspace, course.chapter()), file);
        }
    }

    void aLessonsPictureIsReadByWhatItHolds() {
        const QTemporaryDir folder;
        QImage photo(3200, 800, QImage::Format_RGB32);
        photo.fill(Qt::red);
        for (const char* format : {"jpg", "png", "bmp", "webp"}) {
            QVERIFY(photo.save(folder.filePath("Foto año.PNG"), format));
            const QImage shown = orAbandon(Diagram::read(folder.path(), "Foto año.PNG")).picture;
            QCOMPARE(shown.size(), QSize(1600, 400));
            QVERIFY(shown.pixelColor(9, 9).red() > 240 && shown.pixelColor(9, 9).blue() < 15);
        }
        writeFile(folder.filePath("notes.png"), "no picture");
        QVERIFY(
            Diagram::read(folder.path(), "notes.png").error().message.contains("cannot be shown"));
        QVERIFY(
            Diagram::read(folder.path(), "../other.png").error().message.contains("has no file"));
    }
};

PALANCA_TEST(TasksTest)
#include "TasksTest.moc"
