#include "Typist.h"
#include "kit/text/Prose.h"
#include "panes/code/FunctionList.h"
#include "shell/window/HelpPage.h"

#include <QApplication>

using namespace palanca;
using namespace palanca::test;

class NavigationTest : public QObject {
    Q_OBJECT

    std::optional<Typist> m_desk;

    long positionOf(const char* words) {
        return m_desk->editor().positionOf(m_desk->document().text().find(words));
    }
    void controlClick(const char* words) {
        CodeEditor& editor = m_desk->editor();
        editor.reveal(editor.lineAtPosition(positionOf(words)));
        QCoreApplication::processEvents(); // lines are wrapped as they come into sight
        m_desk->moveMouse(*editor.viewport(), editor.cellAt(positionOf(words)).center());
        m_desk->xdotool({"keydown", "ctrl", "click", "1", "keyup", "ctrl"});
    }

private slots:
    // In Spanish, where the comments on show are not the document's.
    void initTestCase() { m_desk.emplace("runner", Language::Spanish); }
    void cleanupTestCase() { m_desk.reset(); }

    void keysAndClicksGoToADefinitionAndBack() {
        Typist& desk = *m_desk;
        CodeEditor& editor = desk.editor();
        controlClick("jump(game.player");
        EVENTUALLY_EQUAL(editor.caret(), positionOf("jump(Player&"));
        QVERIFY(editor.isInSight(editor.caretLine()) && !editor.hasSelectedText());

        editor.placeCaret(positionOf("JUMP_FORCE;"));
        desk.key("F2");
        EVENTUALLY_EQUAL(editor.caret(), positionOf("JUMP_FORCE ="));
        desk.setCode("\n\n" + desk.code());
        desk.key("shift+F2");
        EVENTUALLY_EQUAL(editor.caret(), positionOf("JUMP_FORCE;"));
        desk.key("shift+F2");
        EVENTUALLY_EQUAL(editor.caret(), positionOf("jump(game.player"));
    }

    void theListOfFunctionsNarrowsAsYouType() {
        Typist& desk = *m_desk;
        desk.key("ctrl+shift+o");
        EVENTUALLY(qobject_cast<FunctionList*>(QApplication::activePopupWidget()));
        desk.type("drawc");
        desk.key("Down");
        desk.key("Return");
        EVENTUALLY_EQUAL(desk.editor().caret(), positionOf("drawCat(Canvas&"));
        EVENTUALLY(desk.editor().hasFocus() && !QApplication::activePopupWidget());
    }

    void aNameOfTheApiLeadsToItsHelp() {
        Typist& desk = *m_desk;
        controlClick("circle(star");
        EVENTUALLY(desk.window().findChild<HelpPage*>("api"));
        const Prose& page = desk.find<Prose>({}, &desk.find<HelpPage>("api"));
        QVERIFY(page.textCursor().selectedText().startsWith("canvas.circle("));
        QVERIFY(page.textCursor().currentList());
        EVENTUALLY(page.viewport()->rect().contains(page.cursorRect()));
    }
};

PALANCA_TEST(NavigationTest)
#include "NavigationTest.moc"
