#include "content/game/CourseFolder.h"
#include "content/workspace/Consent.h"
#include "content/workspace/SourceFile.h"
#include "course/classroom/Packing.h"
#include "course/sending/SetWorkFile.h"
#include "course/setwork/AssignedWork.h"
#include "course/setwork/SetWorkGames.h"
#include "support/Course.h"
#include "support/Test.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace palanca::test {

class SetWorkTest : public QObject {
    Q_OBJECT

    QString file() const { return m_course->path("Semana 1.palanca-assignment"); }

    /// As the learner gets it, through its file.
    SetWork withTheLesson(const QString& id = "week-1") const {
        SetWork work{.id = id,
                     .title = "Semana 1",
                     .note = "Para el lunes.",
                     .solutions = SetWork::Solutions::Never,
                     .parts = {{.id = "runner", .exercises = {"high-jump"}}}};
        work.parts.push_back(
            orAbandon(SetWorkFile::lessonFrom(*GameFolder::open(m_course->game()), work)));
        work.parts.back().exercises = QStringList{"back"};
        if (const Failure failure = SetWorkFile::write(work, file())) abandon(failure->message);
        return orAbandon(SetWorkFile::read(file()));
    }

    GameFolder lessonAfterOpening(const SetWork& work) {
        const AssignedWork taken = orAbandon(AssignedWork::take(*m_workspace, work));
        return orAbandon(taken.gameOf(*m_workspace, taken.work.parts.back()));
    }

    std::optional<Course> m_course;
    std::optional<Workspace> m_workspace;

private slots:
    void init() {
        m_workspace.reset();
        m_course.emplace();
        m_workspace.emplace(m_course->path("learner"));
    }

    void theFileHoldsTheChoicesAndTheLessonButNoneOfTheTeachersNotes() {
        writeFile(m_course->game() + "/marks of 3B.txt", "Ana 4");
        writeFile(m_course->game() + "/plan.md", "Mind Luis.");
        const SetWork work = withTheLesson();
        QCOMPARE(work.note, "Para el lunes.");
        QCOMPARE(work.solutions, SetWork::Solutions::Never);
        QVERIFY(work.includes("runner", "high-jump") && !work.includes("runner", "coins"));
        QStringList names;
        for (const auto& entry : work.parts.at(1).files) names << entry.first;
        QCOMPARE(names.join(' '), "checks.cpp exercises.en.md game.cpp game.json");

        const SetWorkGames games = orAbandon(SetWorkGames::of(work));
        QVERIFY(games.games().at(0).isStock);
        QCOMPARE(games.games().at(1).id, "paseo");
        QCOMPARE(games.games().at(1).title.in(Language::Spanish), "paseo");
    }

    void aChapterTakesItsTasksItsPicturesAndItsCoursesChecks() {
        const QString lesson = m_course->game();
        writeFile(m_course->path("course.json"), R"({"chapters": ["paseo"]})");
        QVERIFY(QFile::rename(lesson + "/checks.cpp", m_course->path("walking.h")));
        writeFile(m_course->path("checks.cpp"), "#include \"walking.h\"\n");
        writeFile(lesson + "/lesson.es.md",
                  "# A\n![a](fotos/Año.JPG) ![b](<b c.png> \"B\") ![](d%20e.png)\n");
        for (const char* name :
             {"fotos/Año.JPG", "b c.png", "d e.png", "tasks/bug.edits", "fotos/class.jpg"})
            writeFile(lesson + '/' + name, "x");
        const GameFolder opened = lessonAfterOpening(withTheLesson());
        for (const char* name : {"fotos/Año.JPG", "b c.png", "d e.png", "tasks/bug.edits"})
            QVERIFY2(QFile::exists(opened.file(name)), name);
        QVERIFY(!QFile::exists(opened.file("fotos/class.jpg")));
        QVERIFY(readFile(opened.file("checks.cpp")).contains("CHECK(leftWalksBack)"));
        (*SourceFile::open(*m_workspace, opened))->document().setValues({{"PACE", 3}});
        const HandIn handIn = orAbandon(Packing::pack(*m_workspace, {opened}, "Ana"));
        QVERIFY(handIn.games.at(0).files.contains("b c.png"));
    }

    void chaptersFromTwoAssignmentsMakeOneCourseInItsOrder() {
        writeFile(m_course->path("course.json"),
                  R"({"title": "Andar", "chapters": ["salida", "paseo"]})");
        writeFile(m_course->path("salida/game.cpp"), Course::source());
        const GameFolder second = lessonAfterOpening(withTheLesson());
        SetWork other{.id = "week-0", .title = "Semana 0"};
        other.parts.push_back(
            orAbandon(SetWorkFile::lessonFrom(*GameFolder::open(m_course->path("salida")), other)));
        const GameFolder first = lessonAfterOpening(other);

        const std::optional<CourseFolder> course = CourseFolder::of(second);
        QVERIFY(course);
        QCOMPARE(course->title.in(Language::Spanish), "Andar");
        QCOMPARE(course->indexOf(first), 0);
        QCOMPARE(course->indexOf(second), 1);
        QCOMPARE(AssignedWork::about(*m_workspace, second)->work.title, "Semana 1");

        writeFile(m_course->game() + "/game.cpp", Course::source(2));
        QVERIFY(lessonAfterOpening(withTheLesson("changed")).coursePath != second.coursePath);
        QCOMPARE(lessonAfterOpening(withTheLesson()).path, second.path);
    }

    void aLessonWithAStockGamesIdGetsAnother() {
        writeFile(m_course->game() + "/game.json", R"({"id": "snake"})");
        QCOMPARE(lessonAfterOpening(withTheLesson()).id, "snake-2");
    }

    void openingItAgreesToNothingAndWorkOnItIsHandedIn() {
        const GameFolder lesson = lessonAfterOpening(withTheLesson());
        QVERIFY(!consent::covers(*m_workspace, lesson));
        consent::give(*m_workspace, lesson);
        (*SourceFile::open(*m_workspace, lesson))->document().setValues({{"PACE", 3}});
        QCOMPARE(readFile(lesson.sourcePath()), Course::source());
        const HandIn handIn =
            orAbandon(Packing::pack(*m_workspace, Packing::gamesOf(*m_workspace), "Ana"));
        QCOMPARE(handIn.versionsOf("paseo").at(0)->source(), Course::source(3));
    }

    void aChangedAssignmentKeepsTheLearnersWorkAndAsksAgain() {
        writeFile(m_course->game() + "/lesson.es.md", "# Vieja\n");
        const GameFolder lesson = lessonAfterOpening(withTheLesson());
        consent::give(*m_workspace, lesson);
        const std::string mine = Course::source(1, Course::walksBack).toStdString();
        (*SourceFile::open(*m_workspace, lesson))->document().setText(mine);

        QFile::remove(m_course->game() + "/lesson.es.md");
        writeFile(m_course->game() + "/game.cpp", Course::source(2));
        QCOMPARE(lessonAfterOpening(withTheLesson()).path, lesson.path);
        QCOMPARE(AssignedWork::read(*m_workspace).size(), 1U);
        QVERIFY(!QFile::exists(lesson.file("lesson.es.md")));
        QVERIFY(consent::isOutdated(*m_workspace, lesson));
        QCOMPARE((*SourceFile::open(*m_workspace, lesson))->document().text(), mine);
    }

    void anotherAssignmentSharesALessonOnlyIfItIsTheSame() {
        const GameFolder first = lessonAfterOpening(withTheLesson("one"));
        QCOMPARE(lessonAfterOpening(withTheLesson("two")).path, first.path);
        writeFile(m_course->game() + "/game.cpp", Course::source(2));
        QVERIFY(lessonAfterOpening(withTheLesson("three")).path != first.path);
        QCOMPARE(readFile(first.sourcePath()), Course::source());
    }

    void theOneThatIsPutFirstIsTheOneThatAHandInNames() {
        const GameFolder lesson = lessonAfterOpening(withTheLesson("one"));
        lessonAfterOpening(withTheLesson("two"));
        (*SourceFile::open(*m_workspace, lesson))->document().setValues({{"PACE", 3}});
        QVERIFY(!AssignedWork::read(*m_workspace).at(1).putFirst(*m_workspace));
        QCOMPARE(orAbandon(Packing::pack(*m_workspace, {lesson}, "Ana")).assignment.value("id"),
                 "one");
    }

    void itFollowsTheLearnerToAStick() {
        consent::give(*m_workspace, lessonAfterOpening(withTheLesson()));
        QVERIFY(!m_workspace->moveTo(m_course->path("stick")));
        const AssignedWork moved = AssignedWork::read(*m_workspace).at(0);
        const GameFolder lesson = orAbandon(moved.gameOf(*m_workspace, moved.work.parts.back()));
        QVERIFY(lesson.isInside(m_course->path("stick")));
        QVERIFY(consent::covers(*m_workspace, lesson));
        QVERIFY(!SourceFile::isEditedInPlace(*m_workspace, lesson));
        QCOMPARE(AssignedWork::about(*m_workspace, lesson)->work.title, "Semana 1");
        QVERIFY(!AssignedWork::about(*m_workspace, *GameFolder::find("snake")));
    }

    void anIdCannotLeadOutOfTheWorkspace() {
        SetWork work = withTheLesson("../../work");
        work.parts.back().id = "../../lesson";
        QVERIFY(lessonAfterOpening(work).isInside(m_workspace->folder() + "/assigned"));
    }

    void whatIsWrongWithAFileIsNamed() {
        const auto errorOf = [this](const FileSet& files) {
            Archive::write(file(), files);
            return SetWorkFile::read(file()).error().message;
        };
        const QByteArray lacking = QJsonDocument(withTheLesson().toJson()).toJson();
        QVERIFY(errorOf({{"hand-in.json", "{}"}}).contains("not an assignment"));
        QVERIFY(errorOf({{"assignment.json", R"({"version": 2})"}}).contains("newer Palanca"));
        QVERIFY(errorOf({{"assignment.json", "[1"}}).contains("damaged"));
        QVERIFY(errorOf({{"assignment.json", lacking}}).contains("no game.cpp"));
    }

    void aDamagedFileIsRefusedOrReadTheSame() {
        const SetWork work = withTheLesson();
        const QByteArray whole = readFile(file());
        QRandomGenerator random(7);
        for (int i = 0; i < 60; i++) {
            QByteArray bytes = whole;
            bytes[random.bounded(int(bytes.size()))] = char(random.bounded(256));
            writeFile(file(), i % 4 == 0 ? bytes.left(random.bounded(int(bytes.size()))) : bytes);
            const Result<SetWork> read = SetWorkFile::read(file());
            QVERIFY(read ? read->toJson() == work.toJson() : read.error().message.contains(file()));
        }
    }

    void version1Opens() {
        const SetWork work =
            orAbandon(SetWorkFile::read(samplePath("assignment-v1.palanca-assignment")));
        QVERIFY(work.includes("runner", "high-jump") && work.includes("paseo", "faster"));
        QVERIFY(work.asksForOwnGame && work.attempts == 3);
        QCOMPARE(lessonAfterOpening(work).id, "paseo");

        const Workspace kept(samplePath("assigned-v1"));
        const AssignedWork assigned = AssignedWork::read(kept).at(0);
        QCOMPARE(assigned.work.toJson(), work.toJson());
        QCOMPARE(assigned.folders.at("paseo"), "paseo");
    }
};

PALANCA_TEST(SetWorkTest)

} // namespace palanca::test

#include "SetWorkTest.moc"
