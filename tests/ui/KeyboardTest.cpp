#include "Tour.h"
#include "kit/access/KeysHelp.h"
#include "shell/window/TopBar.h"

#include <QApplication>
#include <QMenuBar>

using namespace palanca;
using namespace palanca::test;

namespace {

/// Round the window and back to where it began, with Ctrl where Tab indents.
QWidgetList tabbedThrough(QWidget& window) {
    QWidgetList reached;
    if (!window.focusWidget()) QTest::keyClick(&window, Qt::Key_Tab);
    for (int press = 0; press < 400 && window.focusWidget(); press++) {
        QWidget* here = window.focusWidget();
        if (reached.size() > 1 && here == reached.first()) break;
        if (!reached.contains(here)) reached << here;
        QTest::keyClick(here, Qt::Key_Tab,
                        qobject_cast<CodeEditor*>(here) ? Qt::ControlModifier : Qt::NoModifier);
    }
    return reached;
}

/// The arrows move within a group of choices.
bool hasAnotherWayIn(const QWidget& widget, const QWidgetList& reached) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return button && (button->autoExclusive() || button->group()) &&
           std::ranges::any_of(reached, [button](const QWidget* other) {
               return other->parentWidget() == button->parentWidget();
           });
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void tabReachesEveryControlOfEveryPaneAndDialog() {
        Desk desk("horror");
        const std::string original = desk.document().text();
        QStringList missed;
        tour(desk, [&missed](QWidget& window, const QString& where) {
            window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window, 60'000));
            const QWidgetList reached = tabbedThrough(window);
            QWidgetList wanted = focusableIn(window);
            // One that only a click can press is missed too. That chip stands for Esc.
            for (QAbstractButton* button : window.findChildren<QAbstractButton*>())
                if (button->isVisible() && button->isEnabled() && button->window() == &window &&
                    button->objectName() != "keyboard")
                    wanted << button;
            for (QWidget* control : wanted)
                if (!reached.contains(control) && !hasAnotherWayIn(*control, reached))
                    missed << where + ": " + describeWidget(*control);
        });
        missed.removeDuplicates();
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join('\n')));
        QCOMPARE(desk.document().text(), original);
    }

    void tabGoesPaneByPaneEvenAfterTheSlidersAreRebuilt() {
        Desk desk("horror");
        desk.session().pause();
        desk.find<TuningPanel>().moreButton()->click();
        settleLayouts();
        const QWidgetList panes{&desk.find<GamePane>(), &desk.find<ToolTabs>(),
                                &desk.find<LessonPane>(), &desk.find<CodePane>()};
        QWidgetList order;
        for (const QWidget* control : tabbedThrough(desk.window()))
            for (QWidget* pane : panes)
                if (pane->isAncestorOf(control) && !order.endsWith(pane)) order << pane;
        QCOMPARE(order, panes);
    }

    void theEditorIsNoTrapAndADividerMovesByArrows() {
        Desk desk("snake");
        desk.actions().showInside->trigger(); // or the buttons that step would follow the editor
        desk.session().pause();
        const std::string original = desk.document().text();
        for (const char* exit : {"Escape", "ctrl+shift+Tab", "ctrl+Tab"}) {
            desk.key("ctrl+4");
            QTRY_VERIFY(desk.editor().hasFocus());
            desk.key(exit);
            QTRY_VERIFY(!desk.editor().hasFocus());
        }
        QCOMPARE(desk.document().text(), original);

        const int height = desk.editor().height();
        desk.xdotool({"key", "Up", "Up"});
        QTRY_COMPARE(desk.editor().height(), height + 48);
        desk.reopen(); // before the move has settled
        QTRY_VERIFY(std::abs(desk.editor().height() - (height + 48)) <= 2);
    }

    void aLessonsButtonAndTheLanguageWorkByKeyboard() {
        Desk desk("horror");
        desk.session().pause();
        desk.xdotool({"key", "ctrl+3", "Tab", "Tab", "Return"});
        QTRY_COMPARE(desk.value("PRACTICE"), 1);

        desk.find<QToolButton>("en").setFocus();
        desk.key("Left");
        QTRY_COMPARE(presentLanguage(), Language::Spanish);
        desk.key("F10");
        QTRY_VERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()));
    }

    void everyShortcutIsListedAndHasOneMeaning() {
        for (const Language language : {Language::English, Language::Spanish}) {
            Desk desk("snake", language);
            const QMenuBar& menus = desk.find<TopBar>().menus();
            const KeysHelp help(menus, &desk.window());
            const QStringList cells = help.findChild<QTextBrowser*>()->toPlainText().split('\n');
            QList<QKeySequence> taken{Qt::Key_F10};
            for (const QAction* menu : menus.actions())
                taken << QKeySequence::mnemonic(menu->text());
            for (const QAction* action : desk.window().actions()) {
                const QString keys = action->shortcut().toString(QKeySequence::NativeText);
                QVERIFY2(keys.isEmpty() || cells.contains(keys), qPrintable(action->text()));
                taken << action->shortcuts();
            }
            for (const QKeySequence& keys : taken)
                QVERIFY2(taken.count(keys) == 1, qPrintable(keys.toString()));
        }
    }
};

PALANCA_TEST(KeyboardTest)
#include "KeyboardTest.moc"
