#include "Typist.h"
#include "panes/code/FindBar.h"
#include "panes/code/Suggestions.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QProcess>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QToolTip>

using namespace palanca;
using namespace palanca::test;

class EditingTest : public QObject {
    Q_OBJECT

    static constexpr int freeLine = TypistsGame::freeLine;

    QStringList suggested() { return m_desk->find<Suggestions>().names(); }
    void keys(const QString& sequence) { m_desk->xdotool(("key " + sequence).split(' ')); }
    void useLanguage(Language language) {
        m_desk->find<QToolButton>(languageCode(language)).click();
        EVENTUALLY(m_desk->editor().text().contains(m_spanish) == (language == Language::Spanish));
    }
    QString helpOver(const QString& word) {
        CodeEditor& editor = m_desk->editor();
        const auto position = long(editor.bytes().find(word.toStdString()));
        editor.reveal(editor.lineAtPosition(position));
        const QPoint place = editor.cellAt(position).center();
        QHelpEvent hover(QEvent::ToolTip, place, editor.viewport()->mapToGlobal(place));
        QApplication::sendEvent(editor.viewport(), &hover);
        return QToolTip::text();
    }

    const QString m_english = "These only announce what is written further down.";
    const QString m_spanish = "Estas líneas solo anuncian lo que está escrito más abajo.";
    const QString m_code = TypistsGame::source + ("// " + m_english + '\n');
    static constexpr int commentLine = 20;
    std::unique_ptr<Typist> m_desk;

private slots:
    void initTestCase() {
        m_desk = std::make_unique<Typist>("snake"); // for its comments in Spanish
        m_desk->session().pause();
        m_desk->workspace().set(settings::autoBuild, false);
    }
    void cleanupTestCase() { m_desk.reset(); }

    void init() {
        m_desk->find<Suggestions>().dismiss();
        m_desk->setCode(m_code);
        m_desk->document().undoStack().clear();
        useLanguage(Language::English);
        m_desk->caretToEndOf(freeLine);
    }

    void enterAndBracesIndent() {
        m_desk->caretToEndOf(freeLine - 1);
        m_desk->type("\nif (a) {\nif (b)\nc();\nd();\n}\ne(); {}");
        keys("Left Return");
        m_desk->type("f();");
        EVENTUALLY_EQUAL(m_desk->code().section('\n', freeLine - 1, freeLine + 6),
                         "    if (a) {\n        if (b)\n            c();\n        d();\n    }\n"
                         "    e(); {\n        f();\n    }");
    }

    void commentsToggleOnTheSelectedLines() {
        m_desk->editor().setSelection(9, 0, 11, 0);
        keys("ctrl+slash");
        EVENTUALLY_EQUAL(m_desk->codeLine(10), "    // game.ticks++;");
        QVERIFY(m_desk->codeLine(11).startsWith("    // if"));
        keys("ctrl+slash");
        EVENTUALLY_EQUAL(m_desk->code(), m_code);
    }

    void findGoesRoundAndReplaceAllIsOneUndoStep() {
        Typist& desk = *m_desk;
        auto& bar = desk.find<FindBar>();
        const auto& count = desk.find<QLabel>("count", &bar);
        keys("ctrl+h");
        desk.type("TAPS");
        EVENTUALLY_EQUAL(count.text(), "3 of 4");
        keys("Return Return");
        EVENTUALLY_EQUAL(count.text(), "1 of 4");
        QCOMPARE(desk.editor().caretLine(), TypistsGame::fieldLine);
        keys("Tab");
        desk.type("hits\n");
        EVENTUALLY_EQUAL(desk.codeLine(TypistsGame::fieldLine), "    int hits = 0;");
        const QString once = desk.code();
        desk.click(desk.find<QToolButton>("replaceAll", &bar));
        EVENTUALLY_EQUAL(desk.code(), QString(m_code).replace("taps", "hits"));

        keys("Escape");
        EVENTUALLY(bar.isHidden() && desk.editor().hasFocus());
        keys("ctrl+z");
        EVENTUALLY_EQUAL(desk.code(), once);
        keys("Escape");
        EVENTUALLY(desk.viewport().hasFocus());
    }

    void enterLeavesANewNameAsItWasTyped() {
        m_desk->type("struct Spee\n");
        EVENTUALLY_EQUAL(m_desk->editor().caretLine(), freeLine + 1);
        QCOMPARE(m_desk->codeLine(freeLine).trimmed(), "struct Spee");
    }

    void completionOffersMembersAndEnterTakesTheSelectedOne() {
        Typist& desk = *m_desk;
        desk.type("game.");
        EVENTUALLY_EQUAL(suggested(), QStringList({"ticks", "taps", "ball"}));
        desk.type("b\t.len");
        EVENTUALLY_EQUAL(suggested(), QStringList{"length"});
        keys("Return");
        EVENTUALLY_EQUAL(desk.codeLine(freeLine), "game.ball.length");
        desk.type("() + game.taps\n"); // a whole name brings no list
        EVENTUALLY_EQUAL(desk.editor().caretLine(), freeLine + 1);
        QCOMPARE(desk.codeLine(freeLine), "game.ball.length() + game.taps");

        desk.type("SP");
        keys("ctrl+space");
        EVENTUALLY_EQUAL(suggested().mid(0, 2), QStringList({"SPACE", "SPEED"}));
        keys("Down Return");
        EVENTUALLY_EQUAL(desk.codeLine(freeLine + 1).trimmed(), "SPEED");

        desk.type(" rand");
        EVENTUALLY(suggested().contains("randomInt"));
        keys("Escape");
        EVENTUALLY(suggested().isEmpty());
        QVERIFY(desk.editor().hasFocus());
        desk.type(" // rand");
        EVENTUALLY(desk.codeLine(freeLine + 1).endsWith("// rand"));
        QCOMPARE(suggested(), QStringList());
    }

    void hoverHelpSpeaksThePresentLanguage() {
        const QString english = helpOver("circle");
        QVERIFY2(english.contains("canvas.circle(center, radius, paint)"), qPrintable(english));
        QVERIFY(!english.contains("círculo"));
        EVENTUALLY(helpOver("struct").contains("Bundles variables"));
        useLanguage(Language::Spanish);
        EVENTUALLY(helpOver("circle").contains("círculo"));
        QToolTip::hideText();
    }

    void typingAndSlidersShareOneHistoryThatComesIntoSight() {
        Typist& desk = *m_desk;
        desk.type("x");
        EVENTUALLY_EQUAL(desk.codeLine(freeLine), "x");
        desk.document().setValues({{"SPEED", 90}});
        desk.setCode(desk.code() + QString(200, '\n'));
        desk.caretToEndOf(200);
        desk.type("y");
        desk.caretToEndOf(1);
        keys("ctrl+z");
        EVENTUALLY(desk.editor().caretLine() == 200 && desk.editor().isInSight(200));
        QCOMPARE(desk.codeLine(200), "");
        keys("ctrl+z ctrl+z");
        EVENTUALLY(desk.value("SPEED") == 60 && desk.editor().isInSight(2));
        QCOMPARE(desk.codeLine(freeLine), "x");
        keys("ctrl+y");
        EVENTUALLY_EQUAL(desk.value("SPEED"), 90.0);

        useLanguage(Language::Spanish);
        desk.moveMouse(desk.editor());
        desk.xdotool({"click", "3"});
        EVENTUALLY(qobject_cast<QMenu*>(QApplication::activePopupWidget()));
        auto& menu = *qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(std::ranges::count(menu.actions(), "Pegar", &QAction::text) == 1);
        desk.click(menu, menu.actionGeometry(desk.actions().undo).center());
        EVENTUALLY_EQUAL(desk.value("SPEED"), 60.0);
    }

    void theWindowKeepsItsShortcuts() {
        Actions& a = m_desk->actions();
        const std::pair<const char*, QAction*> shortcuts[] = {
            {"ctrl+m", a.mute},           {"ctrl+m", a.mute},      {"ctrl+r", a.restart},
            {"F5", a.playPause},          {"F7", a.step},          {"alt+Right", a.nextPage},
            {"alt+Left", a.previousPage}, {"ctrl+1", a.focusGame}, {"ctrl+2", a.focusTools},
            {"ctrl+3", a.focusLesson},    {"ctrl+4", a.focusCode}, {"ctrl+plus", a.zoomIn},
            {"ctrl+minus", a.zoomOut},    {"ctrl+g", a.chooseGame}};
        for (const auto& [key, action] : shortcuts) {
            m_desk->caretToEndOf(freeLine - 1);
            const QSignalSpy triggered(action, &QAction::triggered);
            keys(key);
            QTRY_VERIFY2_WITH_TIMEOUT(triggered.size() == 1, key, typistPatience);
        }
        keys("Escape");
        m_desk->caretToEndOf(freeLine - 1);
        keys("ctrl+l ctrl+t ctrl+d ctrl+9 ctrl+z x"); // none of Scintilla's own
        EVENTUALLY_EQUAL(m_desk->code(), QString(m_code).replace("taps++;", "taps++;x"));
    }

    void ctrlAndTheWheelZoomTheWindowAndTheWheelTakesNoFocus() {
        m_desk->viewport().setFocus();
        m_desk->moveMouse(m_desk->editor());
        m_desk->xdotool({"keydown", "ctrl", "click", "4", "keyup", "ctrl"});
        EVENTUALLY_EQUAL(m_desk->workspace().get(settings::zoom), 1);
        QCOMPARE(m_desk->editor().SendScintilla(CodeEditor::SCI_GETZOOM), 0L);
        QVERIFY(m_desk->viewport().hasFocus());
        m_desk->actions().zoomReset->trigger();
        m_desk->editor().setFocus();
    }

    void pastedLineEndsBecomePlainAndTooMuchTextIsRefused() {
        Typist& desk = *m_desk;
        QApplication::clipboard()->setText("a;\r\nb;\rc;");
        keys("ctrl+v");
        EVENTUALLY(desk.code().contains("\na;\nb;\nc;\n"));
        keys("ctrl+z");
        EVENTUALLY_EQUAL(desk.code(), m_code);

        QApplication::clipboard()->setText(QString("filler;\n").repeated(Files::textLimit / 8 + 1));
        keys("ctrl+a ctrl+v");
        EVENTUALLY(desk.bar().text().contains("1 MiB"));
        QCOMPARE(desk.code(), m_code);
        QCOMPARE(desk.editor().text(), m_code);
    }

    void aSpanishKeyboardTypesBracesAndAccentsAndFiresNoShortcut() {
        Typist& desk = *m_desk;
        const auto restore = qScopeGuard([] { QProcess::execute("setxkbmap", {"us"}); });
        keys("Shift_L"); // the layout is set on the keyboard that was last used
        QCOMPARE(QProcess::execute("setxkbmap", {"es"}), 0);
        int fired = 0;
        const QObject listener;
        for (QAction* action : desk.window().actions())
            connect(action, &QAction::triggered, &listener, [&fired] { fired++; });

        // By key code, so that the layout does the work: 108 is AltGr, and 48 the acute accent.
        // On a busy computer Qt delivers a composed letter ahead of the keys still in its queue.
        keys("38 108+48 108+51 108+34 108+35 108+10 108+12");
        EVENTUALLY_EQUAL(desk.codeLine(freeLine), "a{}[]|#");
        keys("48 38 47");
        EVENTUALLY_EQUAL(desk.codeLine(freeLine), "a{}[]|#áñ");
        keys("50+48 30");
        EVENTUALLY_EQUAL(desk.codeLine(freeLine), "a{}[]|#áñü");
        QCOMPARE(fired, 0);
        keys("37+16"); // Ctrl and the key that has the slash
        EVENTUALLY(desk.codeLine(freeLine).startsWith("// a{"));
        keys("37+50+16");
        EVENTUALLY(desk.codeLine(freeLine).startsWith("a{"));
    }

    void anAccentComposedByAnInputMethodArrivesOnce() {
        QInputMethodEvent half("´", {});
        QInputMethodEvent whole;
        whole.setCommitString("é");
        for (QInputMethodEvent* event : {&half, &whole})
            QApplication::sendEvent(&m_desk->editor(), event);
        QCOMPARE(m_desk->codeLine(freeLine), "é");
    }

    void stockCommentsShowInSpanishAndAChangedOneStaysAsTyped() {
        Typist& desk = *m_desk;
        useLanguage(Language::Spanish);
        desk.type("/* x");
        EVENTUALLY_EQUAL(desk.codeLine(freeLine), "/* x");
        QCOMPARE(desk.codeLine(commentLine), "// " + m_english);
        desk.type(" */");
        desk.caretToEndOf(commentLine);
        desk.type(" Vale.");
        EVENTUALLY_EQUAL(desk.codeLine(commentLine), "// " + m_spanish + " Vale.");
        desk.find<QToolButton>("en").click();
        EVENTUALLY_EQUAL(desk.editor().accessibleName(), "The game's code");
        QVERIFY(desk.editor().text().contains(m_spanish + " Vale."));
    }

    void theSelectionOutlastsChangesOnBothSidesOfIt() {
        CodeEditor& editor = m_desk->editor();
        const QString code = "// " + m_english + '\n' + m_code;
        m_desk->setCode(code);
        editor.setSelection(freeLine - 2, 9, freeLine - 2, 14);
        QCOMPARE(editor.selectedText(), "ticks");
        for (const Language language : {Language::Spanish, Language::English}) {
            useLanguage(language);
            QCOMPARE(editor.selectedText(), "ticks");
            QCOMPARE(editor.caret(), editor.startOfLine(freeLine - 1) + 14);
        }
        m_desk->setCode(QString(code).replace("= 60", "= 120").replace("WHITE", "RED"));
        QCOMPARE(editor.selectedText(), "ticks");
        m_desk->setCode("int a;\nint b;");
        QCOMPARE(editor.caret(), editor.endOfLine(2));
    }
};

PALANCA_TEST(EditingTest)
#include "EditingTest.moc"
