#include "Paused.h"
#include "panes/watch/NumberPlot.h"
#include "panes/watch/ValueMark.h"
#include "panes/watch/ValueTree.h"
#include "studio/inside/Inside.h"

#include <QProgressBar>

#include <cmath>

using namespace palanca;
using namespace palanca::test;

class WatchTest : public QObject {
    Q_OBJECT

    static constexpr int ticksLine = 21;
    static constexpr int moodLine = 22;
    static constexpr const char* source = R"(#include "palanca.h"
#include <string>
#include <vector>
enum class Mood { Calm, Wild };
int total = 7;
struct Game {
    int ticks = 0;
    Mood mood = Mood::Calm;
    Vec ball = {1300, 200};
    Box door = {1100, 120, 60, 40};
    int still = 1;
    Text title = say("Hi", "Hola");
    std::string word = "<b>abc";
    std::vector<int> many = std::vector<int>(20001, 4);
    List<Vec, 4> spots;
    int* lost = (int*)8;
};
void addUp(int game) { total += game; }
void update(Game& game, const Input& input) {
    addUp(2);
    game.ticks++;
    if (game.ticks == 3) game.mood = Mood::Wild;
    if (game.ticks == 4) game.spots.add({5, 6});
    game.many[20000] = game.ticks;
}
void draw(const Game& game, Canvas& canvas) {
    canvas.camera({1000, 0});
    canvas.circle(game.ball, 3, WHITE);
    canvas.camera({0, 0});
    canvas.text(game.title, {40, 20}, 12, WHITE);
}
)";

    TypistsGame m_game;
    std::unique_ptr<Typist> m_desk;

    ValueTree& tree() { return m_desk->find<ValueTree>(); }
    Inside& inside() { return m_desk->game().inside(); }
    QString note() { return m_desk->find<QLabel>("watchNote").text(); }
    void showWatch() { m_desk->find<ToolTabs>().showPanel(&m_desk->find<WatchPanel>()); }

    /// By the names on the way to it, which it opens.
    QTreeWidgetItem* row(const QString& names) {
        QTreeWidgetItem* item = tree().invisibleRootItem();
        for (const QString& name : names.split('/')) {
            QTreeWidgetItem* parent = std::exchange(item, nullptr);
            if (parent != tree().invisibleRootItem()) parent->setExpanded(true);
            for (int i = 0; i < parent->childCount(); i++)
                if (parent->child(i)->text(ValueRow::Name) == name) item = parent->child(i);
            if (!item) return nullptr;
        }
        return item;
    }
    QString shown(const QString& names) {
        return row(names) ? row(names)->text(ValueRow::Text) : "no such row";
    }
    bool standsOut(const QString& names) {
        return row(names)->data(ValueRow::Text, ValueRow::justChangedRole).toBool();
    }
    void choose(const QString& names) {
        tree().setFocus();
        tree().setCurrentItem(row(names));
        EVENTUALLY(tree().hasFocus());
    }
    void goTo(Tick tick) {
        m_desk->session().seek(tick);
        EVENTUALLY(isStillAt(*m_desk, tick));
        inside().stepper.setCursor({});
        EVENTUALLY_EQUAL(shown("game/ticks"), QString::number(tick));
    }
    /// Whether the mark on the screen lies around that place, in the game's screen pixels.
    bool isMarked(const QRectF& place) {
        const QImage screen = m_desk->screenshot(m_desk->viewport());
        QPolygonF ink;
        for (int y = 0; y < screen.height(); y++)
            for (int x = 0; x < screen.width(); x++)
                if (screen.pixel(x, y) == valueMarkInk.rgb())
                    ink << m_desk->viewport().toGame(QPointF(x, y));
        const QRectF mark = ink.boundingRect();
        return (mark.center() - place.center()).manhattanLength() < 5 &&
               std::abs(mark.width() - place.width()) < 30;
    }

private slots:
    void initTestCase() {
        writeFile(m_game.file("game.cpp"), source);
        m_desk = std::make_unique<Typist>(m_game.path());
        m_desk->waitTicks(30);
        m_desk->session().pause();
        showWatch();
        QTRY_VERIFY_WITH_TIMEOUT(row("game"), deskPatience);
    }
    void init() { goTo(10); }
    void cleanupTestCase() { m_desk.reset(); }

    void aGameWithNoInspectShowsAllItsVariables() {
        QCOMPARE(shown("game/mood"), "Wild");
        QCOMPARE(shown("game/door/x"), "1100");
        QCOMPARE(shown("game/title"), "\"Hi\"");
        QCOMPARE(shown("game/word"), "\"<b>abc\"");
        QCOMPARE(shown("game/spots"), "1 item");
        QCOMPARE(shown("game/spots/[0]"), "{x: 5, y: 6}");
        QCOMPARE(shown("total"), "27");
        QVERIFY(shown("game/lost").contains("cannot be read"));
    }

    void aLongListComesInPages() {
        QCOMPARE(shown("game/many/[10000…19999]/[10100…10199]/[10150]"), "4");
        QCOMPARE(shown("game/many/[20000…20000]/[20000]"), "10");
        QCOMPARE(row("game/many")->childCount(), 3);
        QCOMPARE(row("game/many/[0…9999]")->childCount(), 0);
        row("game/many")->setExpanded(false);
    }

    void aRowThatComesBackIsStillOpen() {
        QCOMPARE(shown("game/spots/[0]/y"), "6");
        goTo(2);
        QCOMPARE(row("game/spots")->childCount(), 0);
        goTo(5);
        QVERIFY(row("game/spots")->child(0)->isExpanded());
    }

    void whatJustChangedStandsOut() {
        QVERIFY(standsOut("game/ticks") && standsOut("total") && !standsOut("game/mood"));
        goTo(3);
        QVERIFY(standsOut("game/mood") && !standsOut("game/still"));
        m_desk->session().seek(m_desk->session().end());
        EVENTUALLY(isStill(*m_desk));
        m_desk->session().play();
        EVENTUALLY(shown("game/ticks").toInt() > 90);
        QVERIFY(standsOut("game/ticks") && !standsOut("game/mood"));
        m_desk->session().pause();
    }

    void itFollowsTheStepInView() {
        inside().stepper.move(Stepper::Move::Into);
        inside().stepper.move(Stepper::Move::Into); // where `game` is a parameter's name
        EVENTUALLY_EQUAL(note(), "After line 18, in tick 10");
        QCOMPARE(shown("game/ticks"), "9");
        QVERIFY(standsOut("total") && !standsOut("game/ticks"));
        inside().stepper.move(Stepper::Move::Out);
        EVENTUALLY_EQUAL(note(), QString("After line %1, in tick 10").arg(ticksLine));
        QCOMPARE(shown("game/ticks"), "10");
        QVERIFY(standsOut("game/ticks") && !standsOut("total"));
    }

    void aPinnedNumberIsPlottedOverItsPast() {
        choose("total");
        m_desk->key("space");
        EVENTUALLY(inside().history.pins().contains("total"));
        const auto& plot = m_desk->find<NumberPlot>("total");
        EVENTUALLY(plot.points().size() > 1 && plot.points().back().x() == m_desk->session().end());
        QCOMPARE(plot.points().front().x(), 0);
        for (const QPointF point : plot.points()) QCOMPARE(point.y(), 7 + 2 * point.x());
        QCOMPARE(m_desk->find<QLabel>("total").text(), "27");
        m_desk->click(m_desk->find<QToolButton>("total"));
        EVENTUALLY(inside().history.pins().empty());
        choose("game/word");
        QVERIFY(!m_desk->find<QToolButton>("pin").isEnabled());
    }

    void enterGoesToTheLineOfTheLastChange() {
        choose("game/mood");
        m_desk->key("Return");
        EVENTUALLY_EQUAL(note(), QString("After line %1, in tick 3").arg(moodLine));
        QCOMPARE(m_desk->session().tick(), 3);
        QVERIFY(standsOut("game/mood"));

        choose("game/still");
        m_desk->find<QToolButton>("lastChange").click();
        QVERIFY(m_desk->find<QProgressBar>({}, &m_desk->find<WatchPanel>()).isVisible());
        EVENTUALLY_EQUAL(note(), "No earlier change to still in this run.");
    }

    void aVecOrABoxIsMarkedThroughTheCamera() {
        choose("game/mood");
        m_desk->key("Down");
        EVENTUALLY(isMarked({300, 200, 0, 0}));
        tree().scrollToItem(row("game/door"));
        m_desk->moveMouse(*tree().viewport(), tree().visualItemRect(row("game/door")).center());
        EVENTUALLY(isMarked({100, 120, 60, 40}));
        m_desk->moveMouse(m_desk->find<QToolButton>("pin"));
        EVENTUALLY(isMarked({300, 200, 0, 0}));
        m_desk->key("Up");
        EVENTUALLY(isMarked({}));
    }

    void hiddenItAsksForNothingAndKeepsItsPins() {
        choose("game/ticks");
        m_desk->click(m_desk->find<QToolButton>("pin"));
        EVENTUALLY(inside().history.pins().contains("game.ticks"));
        m_desk->find<ToolTabs>().showPanel(&m_desk->find<TuningPanel>());
        QVERIFY(inside().history.pins().empty() && !inside().tracer.values());
        m_desk->session().seek(20);
        EVENTUALLY(isStillAt(*m_desk, 20));
        showWatch();
        EVENTUALLY_EQUAL(m_desk->find<QLabel>("game.ticks").text(), "20");
        EVENTUALLY(m_desk->find<NumberPlot>("game.ticks").points().size() > 20);
    }

    void anEditUpdatesTheTreeAndThePins() {
        m_desk->build(QString(source).replace("int ticks = 0;", "int first = 5; int ticks = 100;"));
        QTRY_COMPARE_WITH_TIMEOUT(shown("game/first"), "5", deskPatience);
        QCOMPARE(shown("game/ticks"), "110");
        EVENTUALLY_EQUAL(m_desk->find<NumberPlot>("game.ticks").points().front().y(), 100);
        m_desk->build(source);
        QTRY_VERIFY_WITH_TIMEOUT(!row("game/first"), deskPatience);
    }

    void itSpeaksSpanish() {
        m_desk->find<QToolButton>("es").click();
        EVENTUALLY_EQUAL(shown("game/title"), "\"Hola\"");
        QCOMPARE(m_desk->find<QToolButton>("lastChange").text(), "Último cambio");
    }
};

PALANCA_TEST(WatchTest)
#include "WatchTest.moc"
