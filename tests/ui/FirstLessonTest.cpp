#include "Links.h"
#include "Typist.h"
#include "shell/window/HelpPage.h"
#include "support/Captures.h"
#include "support/GameRun.h"

#include <QLineEdit>
#include <QToolTip>

using namespace palanca;
using namespace palanca::test;

class FirstLessonTest : public QObject {
    Q_OBJECT

    static QString markedLine(Typist& desk) {
        return desk.codeLine(desk.editor().firstMarkedLine());
    }

    static QString pageText(Desk& desk) { return desk.find<LessonText>().toPlainText(); }

    static void turnToLineWith(Typist& desk, const QString& words) {
        desk.key("alt+Right");
        EVENTUALLY(markedLine(desk).contains(words));
        QVERIFY(desk.editor().isInSight(desk.editor().firstMarkedLine()));
    }

    /// Double-clicks that word of the marked line, and types over it.
    static void retype(Typist& desk, const QString& word, const QString& text) {
        CodeEditor& editor = desk.editor();
        const long at =
            editor.startOfLine(editor.firstMarkedLine()) + markedLine(desk).indexOf(word);
        desk.moveMouse(*editor.viewport(), editor.cellAt(at + 1).center());
        desk.xdotool({"click", "--repeat", "2", "--delay", "20", "1"});
        EVENTUALLY_EQUAL(editor.selectedText(), word);
        desk.type(text);
        EVENTUALLY(markedLine(desk).contains(text) && desk.isCurrent());
    }

    static void hover(Desk& desk, const QString& word) {
        auto& text = desk.find<LessonText>();
        QTextCursor found = text.document()->find(word);
        QVERIFY2(!found.isNull(), qPrintable(word));
        found.setPosition(found.selectionStart() + int(word.size()) / 2);
        const QPoint place = bringIntoSight(text, found) - QPoint(4, 0);
        desk.moveMouse(*text.viewport(), place - QPoint(1, 0));
        desk.moveMouse(*text.viewport(), place);
    }

private slots:
    void eachPageMarksItsLineAndStaysOpenWhileItIsEdited() {
        Typist desk("runner");
        desk.session().pause();
        turnToLineWith(desk, "GRAVITY = 2200");
        turnToLineWith(desk, "JUMP_FORCE = 720");
        retype(desk, "720", "900");
        QCOMPARE(desk.value("JUMP_FORCE"), 900);
        turnToLineWith(desk, "CREAM = {");
        retype(desk, "246", "150");
        turnToLineWith(desk, "if (button.pressed && onGround");
        retype(desk, "pressed", "held");
        desk.key("Escape");
        desk.key("ctrl+z");
        EVENTUALLY(!desk.code().contains("held && onGround"));
        QCOMPARE(desk.find<LessonPane>().page(), 4);

        desk.setCode(QString::fromStdString(desk.document().original()));
        turnToLineWith(desk, "canvas.circle({4, -28}");
        const int nose = desk.editor().firstMarkedLine();
        const QString ball = capturesOf(R"(^(canvas\.circle.*;)$)", pageText(desk)).value(0);
        desk.caretToEndOf(nose);
        desk.type('\n' + ball);
        EVENTUALLY(desk.codeLine(nose + 1) == "    " + ball && desk.isCurrent());
        QCOMPARE(desk.find<LessonPane>().page(), 5);

        turnToLineWith(desk, "GOLD = {");
        const int line = desk.editor().firstMarkedLine();
        desk.caretToEndOf(line);
        desk.key("BackSpace");
        desk.key("ctrl+Return");
        EVENTUALLY(desk.note(line).contains("semicolon"));
        desk.type(";");
        EVENTUALLY(desk.isCurrent() && desk.note(line).isEmpty());
    }

    void theSecondPagesButtonLeavesGravitysSliderWhereItWas() {
        Typist desk("runner");
        desk.session().pause();
        desk.window().resize(1366, 700);
        turnToLineWith(desk, "GRAVITY = 2200");
        ConstantRow& gravity = desk.row("GRAVITY");
        const int place = gravity.y();
        clickLink(desk, "try:");
        EVENTUALLY(desk.value("PRACTICE") == 1 && desk.row("PRACTICE").y() > place);
        QTest::qWait(100); // the panel scrolls once its layout has settled
        QCOMPARE(gravity.y(), place);
        QCOMPARE(gravity.visibleRegion().boundingRect(), gravity.rect());
    }

    void theThirdPagePutsGravityBackAndItsJumpStaysOnTheScreen() {
        Typist desk("runner");
        desk.session().pause();
        turnToLineWith(desk, "GRAVITY = 2200");
        desk.document().setValues({{"GRAVITY", 400}});
        turnToLineWith(desk, "JUMP_FORCE = 720");
        clickLink(desk, "try:");
        EVENTUALLY_EQUAL(desk.value("GRAVITY"), 2200);
        retype(desk, "720", capturesOf(R"(Write (\d+) in its place)", pageText(desk)).value(0));

        GameRun run(desk.document().text());
        run.start();
        run.press(GameKey::Space);
        const float standing = run.box("player").y;
        QCOMPARE(run.advanceUntil([&] { return run.box("player").y < 10; }, 24), -1);
        QCOMPARE_GT(standing - run.box("player").y, 150);
    }

    void theFirstPredictionIsCheckedAndTheNextPageHasTheLearnersCodeAgain() {
        Typist desk("runner");
        desk.session().pause();
        turnToLineWith(desk, "GRAVITY = 2200");
        turnToLineWith(desk, "JUMP_FORCE = 720");
        retype(desk, "720", "900");
        QVERIFY(!pageText(desk).contains("-400"));
        desk.click(desk.find<QLineEdit>("prediction"));
        desk.type("-400\n");
        EVENTUALLY(pageText(desk).contains("-400") && desk.code().contains("JUMP_FORCE = 400"));
        turnToLineWith(desk, "CREAM = {");
        QCOMPARE(desk.value("JUMP_FORCE"), 900);
    }

    void itCanBeSkipped() {
        Desk desk("runner");
        clickLink(desk, "page:");
        const std::vector<Lesson::Page>& pages = desk.game().teaching().english.pages;
        const auto firstToRead = std::ranges::find(pages, QString(), &Lesson::Page::line);
        EVENTUALLY_EQUAL(desk.find<LessonPane>().page(), int(firstToRead - pages.begin()));
    }

    void aTermExplainsItselfOnHoverInBothLanguagesAndTheKeyboardHasThemAll() {
        Desk desk("runner");
        desk.session().pause();
        hover(desk, "compiler");
        EVENTUALLY(QToolTip::text().contains("The program that turns your code"));
        desk.click(desk.find<QToolButton>("es"));
        EVENTUALLY(desk.find<LessonText>().toPlainText().contains("compilador"));
        hover(desk, "compilador");
        EVENTUALLY(QToolTip::text().contains("El programa que convierte tu código"));
        desk.key("shift+F1");
        EVENTUALLY(desk.window().findChild<HelpPage*>());
        QVERIFY(desk.find<Prose>({}, &desk.find<HelpPage>()).toPlainText().contains("paralaje"));
    }
};

PALANCA_TEST(FirstLessonTest)
#include "FirstLessonTest.moc"
