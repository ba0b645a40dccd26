#include "Paused.h"
#include "panes/code/ConstantNameDialog.h"

#include <QApplication>
#include <QToolTip>

using namespace palanca;
using namespace palanca::test;

class DraggingNumbersTest : public QObject {
    Q_OBJECT

    static constexpr int numberLine = 6;
    TypistsGame m_game;
    std::optional<Typist> m_desk;

    static constexpr const char* source = R"(#include "palanca.h"
const float SPEED = 60; // [0..300] px/s
struct Game { int x = 0; int cells[3] = {}; };
void update(Game& game, const Input&) {
    game.cells[0]++;
    game.x += 20;
}
void draw(const Game& game, Canvas& canvas) { canvas.circle({game.x, 9}, SPEED, WHITE); }
void inspect(const Game& game, Inspector& show) {
    show.scene("play");
    show.box("player", {game.x, 0, 9, 9});
    show.number("x", game.x);
    show.number("bytes", sizeof game.cells);
}
)";

    long positionOf(const char* words) {
        return m_desk->editor().positionOf(m_desk->document().text().find(words));
    }
    void pointAt(QPoint point) { m_desk->moveMouse(*m_desk->editor().viewport(), point); }
    QPoint grab(const char* words) {
        const QPoint start = m_desk->editor().cellAt(positionOf(words)).center();
        pointAt(start);
        m_desk->xdotool({"keydown", "ctrl", "mousedown", "1"});
        return start;
    }
    void letGo() { m_desk->xdotool({"mouseup", "1", "keyup", "ctrl"}); }

private slots:
    void initTestCase() {
        writeFile(m_game.file("game.cpp"), source);
        m_desk.emplace(m_game.path());
    }
    void cleanupTestCase() { m_desk.reset(); }
    void init() {
        Typist& desk = *m_desk;
        desk.build(source);
        EVENTUALLY(desk.isCurrent());
        desk.session().pause();
        desk.session().restart();
        for (int tick = 0; tick < 5; tick++) desk.session().step();
        EVENTUALLY(isStillAt(desk, 5) && desk.reported("x") == 100);
        desk.caretToEndOf(1);
    }

    void aDragReplaysTheRunWithItsGhostsAndIsOneUndoStep() {
        Typist& desk = *m_desk;
        const Ghosts& ghosts = desk.find<GhostButton>().ghosts();
        const std::vector<Event> events = desk.session().recording().events;
        QVERIFY(!ghosts.before());
        const QPoint start = grab("20;");
        for (const int steps : {3, 10, -25}) {
            pointAt(start + QPoint(4 * steps, 0));
            EVENTUALLY_EQUAL(desk.codeLine(numberLine),
                             QString("    game.x += %1;").arg(20 + steps));
            EVENTUALLY(isStillAt(desk, 5) && desk.reported("x") == 5 * (20 + steps));
            QVERIFY(ghosts.now() && ghosts.before());
        }
        letGo();
        QVERIFY(!desk.editor().hasSelectedText());
        QVERIFY(desk.session().recording().events == events);
        const auto runsTheTypedText = [&desk] {
            const std::optional<Built> typed = Builder::findBuilt(desk.document().text());
            return typed && typed->library == desk.session().built()->library;
        };
        EVENTUALLY(runsTheTypedText());

        // From here on the compiler has nothing to do: the value is in the game as the key returns.
        EVENTUALLY(isStill(desk));
        desk.actions().raiseNumber->trigger();
        QCOMPARE(desk.game().build().builtSource(), desk.document().text());
        desk.key("ctrl+z");
        EVENTUALLY_EQUAL(desk.codeLine(numberLine), "    game.x += -5;");
        desk.key("ctrl+z");
        EVENTUALLY_EQUAL(desk.code(), source);
    }

    void keysNudgeTheNumberAtTheCaret() {
        Typist& desk = *m_desk;
        desk.editor().placeCaret(positionOf("20;"));
        for (const char* keys : {"alt+Up", "alt+Up", "alt+Prior", "alt+Down"}) desk.key(keys);
        EVENTUALLY_EQUAL(desk.reported("x"), 5 * 31);
        desk.key("ctrl+z");
        EVENTUALLY_EQUAL(desk.code(), source);
    }

    void anArraysSizeIsBuiltAnew() {
        Typist& desk = *m_desk;
        pointAt(grab("3]") + QPoint(8, 0));
        letGo();
        EVENTUALLY_EQUAL(desk.reported("bytes"), 5 * sizeof(int));
    }

    void aPlainDragSelectsAndTheMouseTellsOfTheOther() {
        Typist& desk = *m_desk;
        const QRect cell = desk.editor().cellAt(positionOf("20;"));
        const QPoint place = desk.editor().viewport()->mapToGlobal(cell.center());
        QHelpEvent hover(QEvent::ToolTip, cell.center(), place);
        QCoreApplication::sendEvent(desk.editor().viewport(), &hover);
        QVERIFY(QToolTip::text().contains("Ctrl and drag"));

        pointAt(QPoint(cell.left() + 1, cell.center().y()));
        desk.xdotool({"mousedown", "1"});
        pointAt(cell.center() + QPoint(60, 0));
        desk.xdotool({"mouseup", "1"});
        EVENTUALLY_EQUAL(desk.editor().selectedText(), "20;");
        QCOMPARE(desk.code(), source);
    }

    void aNumberBecomesAConstantWithASlider() {
        Typist& desk = *m_desk;
        desk.editor().placeCaret(positionOf("20;"));
        desk.key("ctrl+shift+k");
        EVENTUALLY(qobject_cast<ConstantNameDialog*>(QApplication::activeWindow()));
        desk.type("SPEED\n"); // which is taken
        desk.type("_X\n");
        EVENTUALLY_EQUAL(desk.codeLine(3), "const int SPEED_X = 20; // [0..60]");
        QCOMPARE(desk.codeLine(numberLine + 1), "    game.x += SPEED_X;");
        EVENTUALLY(desk.isCurrent() && desk.row("SPEED_X").isVisible());
        desk.actions().undo->trigger();
        QCOMPARE(desk.code(), source);
    }
};

PALANCA_TEST(DraggingNumbersTest)
#include "DraggingNumbersTest.moc"
