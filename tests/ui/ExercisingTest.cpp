#include "Links.h"
#include "Typist.h"
#include "kit/controls/ProgressDots.h"
#include "kit/text/DiffView.h"
#include "panes/lesson/ExerciseBar.h"
#include "panes/lesson/SolutionDialog.h"
#include "shell/games/GameCard.h"
#include "studio/Coursework.h"
#include "support/Disk.h"
#include "support/GameRun.h"

#include <QScrollBar>
#include <QSignalSpy>

using namespace palanca;
using namespace palanca::test;

namespace {

/// A desk that is paused at one exercise.
class Pupil : public Typist {
public:
    Pupil(const QString& game, const QString& id) : Typist(game), m_id(id) {
        session().pause();
        click(find<QToolButton>(id, &find<ProgressDots>()));
        EVENTUALLY(find<ExerciseBar>().isVisible());
    }

    Coursework& work() { return find<LessonPane>().coursework(); }
    ExerciseRecord record() { return game().progress().exercise(m_id); }
    QString page() { return find<LessonText>().toPlainText().simplified(); }
    QString status() { return find<ExerciseBar>().status(); }
    void press(const char* button) { click(find<QAbstractButton>(button, &find<ExerciseBar>())); }

    void check() {
        QSignalSpy checked(&work(), &Coursework::checked);
        key("F9");
        EVENTUALLY(!checked.isEmpty());
    }
    void solveUpTo(int step) {
        const Edits edits = work().exercises().solution(m_id)->upToStep(step);
        document().setText(*edits.appliedTo(document().original()));
    }
    std::string keptAs(History::Reason reason) {
        for (const History::Version& version : game().file().history().versions())
            if (version.reason == reason) return *Files::readText(version.path);
        return {};
    }

private:
    QString m_id;
};

} // namespace

class ExercisingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    /// A copy, since the window edits a folder's game in place.
    QString sampleWith(const QByteArray& right = {}, const QByteArray& wrong = {}) {
        m_folder.emplace();
        for (const QString name :
             {"game.cpp", "checks.cpp", "exercises.en.md", "solutions/moves.edits"}) {
            QByteArray text = *Files::read(samplePath("exercises-v1/" + name));
            if (name.endsWith(".md") && !right.isEmpty()) text.replace(right, wrong);
            writeFile(m_folder->filePath(name), text);
        }
        return m_folder->path();
    }

private slots:
    void aPredictionComesFirstAndAFailureOpensItsMoment() {
        Pupil desk("runner", "high-jump");
        desk.press("check");
        EVENTUALLY(desk.find<QLineEdit>("prediction").hasFocus());
        QVERIFY(desk.record().steps.empty());
        desk.type("*1440* [x](try:GRAVITY=1) <b>");
        EVENTUALLY(desk.find<QLineEdit>("prediction").text().endsWith("<b>"));
        desk.reopen();
        desk.check();
        QVERIFY2(desk.page().contains("Your prediction: *1440* [x](try:GRAVITY=1) <b>"),
                 qPrintable(desk.page()));
        QVERIFY(!desk.find<QLineEdit>("prediction").isVisible());
        QVERIFY(desk.page().contains("✗ A full jump rises from 215 to 235 px The jump rose 112"));
        QVERIFY(desk.page().contains("✓ GRAVITY stays"));

        const auto height = [&desk] {
            const Rect cat = desk.session().frame().report.boxes.at(0).boxes.at(0);
            return qRound(desk.value("GROUND_Y") - cat.y - cat.height);
        };
        EVENTUALLY_EQUAL(height(), 112);
        QVERIFY(!desk.session().isPlaying());
        desk.session().seek(0);
        EVENTUALLY_EQUAL(height(), 0);
        clickLink(desk, "moment:");
        EVENTUALLY_EQUAL(height(), 112);

        desk.solveUpTo(1);
        desk.check();
        QCOMPARE(desk.status(), "Passed!");
        EVENTUALLY_EQUAL(desk.scene(), "title");
        QVERIFY(!desk.session().isPlaying());
    }

    void aFailedCheckShowsTheNotesOnTheAddedLines() {
        Pupil desk("runner", "double-jump");
        desk.setCode(desk.code().replace("player.leaping = true;",
                                         "player.leaping = true;\nplayer.speedY =+ 1;"));
        desk.check();
        EVENTUALLY(desk.page().contains("the lines that you added: =+ throws the old value away"));
    }

    void aPassLastsShowsOnTheCardAndKeepsItsCode() {
        Pupil desk("runner", "double-jump");
        desk.solveUpTo(1);
        desk.check();
        const QString reason = desk.work()
                                   .sheet("double-jump", Language::English)
                                   .attempt->firstFailure()
                                   ->whatHappened(Language::English)
                                   .remove('`');
        QVERIFY(!reason.isEmpty());
        QCOMPARE(desk.status(), "Step 1 is done. Step 2, not yet: " + reason);
        QVERIFY(desk.page().contains("✓ Step 1") && desk.page().contains("✗ Step 2") &&
                desk.page().contains("○ Step 3"));
        QVERIFY(!desk.record().passed() && !desk.session().showsEvidence());

        desk.solveUpTo(3);
        const std::string solved = desk.document().text();
        desk.actions().checkExercise->trigger();
        QVERIFY(desk.work().isChecking("double-jump"));
        desk.setCode(desk.code().replace("player.jumps = 0;", "player.jumps = 0"));
        EVENTUALLY(desk.record().passed());
        QCOMPARE(desk.status(), "The game has changed since the last check.");
        const QString history = desk.workspace().folderOf(desk.game().folder()) + "/history/";
        QCOMPARE(*Files::readText(history + desk.record().version), solved);

        desk.check();
        QCOMPARE(desk.page().count("The game does not build"), 1);
        QVERIFY(desk.page().contains("✓ Step 1") && desk.page().contains("with earlier code"));
        QVERIFY(!desk.page().contains("Passed!"));
        clickLink(desk, "goto:");
        EVENTUALLY(desk.editor().hasFocus());
        QVERIFY(desk.codeLine(desk.editor().caretLine()).endsWith("player.jumps = 0"));

        desk.reopen();
        QVERIFY(desk.page().contains("kept for good"));
        QVERIFY(desk.find<QToolButton>("double-jump").accessibleName().endsWith("(passed)"));
        QVERIFY(!desk.find<QToolButton>("coins").accessibleName().endsWith("(passed)"));
        desk.key("ctrl+g");
        EVENTUALLY(desk.window().findChild<GameCard*>());
        QCOMPARE(desk.find<GameCard>("runner").toolTip(), "Exercises passed: 1 of 5");
        QCOMPARE(desk.find<GameCard>("snake").toolTip(), "");
    }

    void codeThatDoesNotBuildKeepsTheLearnersPlace() {
        Pupil desk(sampleWith(), "moves");
        desk.solveUpTo(1);
        desk.check();
        const std::vector<bool> steps = desk.record().steps;
        const QScrollBar& scroll = *desk.find<LessonText>().verticalScrollBar();
        const int place = scroll.value();
        desk.setCode(desk.code().replace("WHITE", "WHITE WHITE"));
        desk.check();
        QVERIFY2(desk.status().startsWith("The code does not build"), qPrintable(desk.status()));
        QVERIFY(desk.page().contains("✓ Step 1") && !desk.page().contains("✗"));
        QCOMPARE(desk.record().steps, steps);
        QCOMPARE(scroll.value(), place);
    }

    void hintsComeOneAtATimeAndTheSolutionGoesAsFarAsTheStep() {
        Pupil desk(sampleWith(), "moves");
        QVERIFY(!desk.page().contains("is like"));
        desk.press("hint");
        EVENTUALLY(desk.page().contains("Hint 1 input.left is like"));
        QVERIFY(!desk.page().contains("Hint 2"));
        desk.reopen();
        desk.press("hint");
        EVENTUALLY(desk.page().contains("Hint 2"));
        QVERIFY(!desk.find<QToolButton>("hint").isEnabled());

        desk.press("solution");
        EVENTUALLY(desk.status().startsWith("Have a try first"));
        QVERIFY(!desk.window().findChild<SolutionDialog*>());
        desk.check();
        desk.press("solution");
        EVENTUALLY(desk.window().findChild<SolutionDialog*>());
        auto& dialog = desk.find<SolutionDialog>();
        const auto& diff = desk.find<DiffView>({}, &dialog);
        QVERIFY(diff.text().contains("+     if (input.left.held)") && !diff.text().contains("50"));
        desk.find<QTabBar>({}, &dialog).setCurrentIndex(1);
        QVERIFY(diff.text().contains("+     if (input.space.pressed)"));
        QVERIFY(desk.record().solutionOpened && desk.record().hintsOpened == 2);
        QCOMPARE(desk.document().text(), desk.document().original());
    }

    void startingAfreshKeepsTheWorkAndSlidersLeaveTheCodeAlone() {
        Pupil desk(sampleWith(), "brisk");
        const QString original = desk.code();
        const QString edited = QString(original).replace("WHITE", "BLACK");
        desk.setCode(QString(edited).replace("PACE = 1", "PACE = 8"));
        const std::string tuned = desk.document().text();
        desk.press("afresh");
        EVENTUALLY_EQUAL(desk.code(), edited);
        QCOMPARE(desk.keptAs(History::Reason::Replaced), tuned);

        desk.key("alt+Right");
        EVENTUALLY(desk.page().contains("Step 1"));
        desk.press("afresh");
        EVENTUALLY_EQUAL(desk.code(), original);
        QCOMPARE(desk.keptAs(History::Reason::Replaced), edited.toStdString());
        desk.key("ctrl+z");
        EVENTUALLY_EQUAL(desk.code(), edited);
    }

    void aFolderEditedInPlaceIsCheckedWithItsOriginalValues() {
        Pupil desk(sampleWith(), "moves");
        desk.solveUpTo(2);
        desk.document().setValues({{"PACE", 4}});
        QVERIFY(desk.game().file().save());
        desk.check();
        QCOMPARE(desk.status(), "Passed!");
    }

    void theExerciseStaysOpenWhileTheLearnerWorksInTheCode() {
        Pupil desk("runner", "coins");
        const int page = desk.find<LessonPane>().page();
        QVERIFY(desk.codeLine(desk.editor().firstMarkedLine()).startsWith("void inspect("));
        clickLink(desk, "code:memory");
        EVENTUALLY_EQUAL(desk.codeLine(desk.editor().firstMarkedLine()), "struct Game {");
        QVERIFY(desk.editor().isInSight(desk.editor().firstMarkedLine()));
        desk.click(*desk.editor().viewport(), QPoint(300, 25));
        EVENTUALLY(desk.editor().hasFocus());
        QCOMPARE(desk.find<LessonPane>().page(), page);

        desk.actions().checkExercise->trigger();
        desk.actions().checkExercise->trigger();
        QVERIFY(!desk.work().isChecking("coins") && desk.record().steps.empty());
        desk.check();
        desk.click(desk.find<QToolButton>("es"));
        EVENTUALLY(desk.page().contains("monedas") && !desk.page().contains(" the "));
        QVERIFY(desk.page().contains("✗"));
    }

    void aMistakeInTheExercisesIsToldAndTheGameStillOpens() {
        {
            Desk desk(sampleWith("2.5..4", "4..2"));
            QVERIFY(desk.find<NoticeBar>().text().contains("exercises.en.md:9:"));
            QVERIFY(desk.session().hasFrame() && !desk.actions().checkExercise->isEnabled());
        }
        Pupil desk(sampleWith("goesLeft", "flies"), "moves");
        desk.check();
        QVERIFY(desk.page().contains("exercises.en.md:27: There is no CHECK(flies)"));
        QVERIFY(desk.record().steps.empty());
    }
};

PALANCA_TEST(ExercisingTest)
#include "ExercisingTest.moc"
