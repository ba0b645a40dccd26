#include "Paused.h"
#include "panes/code/LineGlow.h"
#include "panes/code/LineValues.h"
#include "panes/code/MarkedLineBar.h"
#include "panes/code/StepBar.h"
#include "panes/game/Timeline.h"
#include "studio/inside/Inside.h"
#include "support/FromGame.h"

#include <QApplication>
#include <QHelpEvent>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace palanca;
using namespace palanca::test;

class InsideTheCodeTest : public QObject {
    Q_OBJECT

    TypistsGame m_game;
    std::optional<Typist> m_desk;

    // The tests name its lines by number.
    static constexpr const char* source = R"(#include "palanca.h"
const int GAIN = 2; // [0..9]
struct Game { int ticks = 0, total = 0, taps = 0; List<int, 4> list; };
int scaled(int number) {
    return number * GAIN;
}
void update(Game& game, const Input& input) {
    game.ticks++;
    for (int i = 0; i < 3; i++) {
        int more = scaled(i);
        game.total += more;
    }
    if (input.space.held) {
        game.taps += GAIN;
    }
    if (game.ticks % 10 == 2) game.total = 0;
    int slot = input.up.held ? 6 : 0;
    if (slot > 0) game.list[slot] = 1;
    while (input.down.held) game.taps++;
}
void draw(const Game&, Canvas& canvas) {
    canvas.box({0, 0, 200, 200}, Color{255, 0, 0});
    canvas.box({0, 0, 200, 200}, Color{0, 0, 255});
}
)";

    Stepper& stepper() { return m_desk->game().inside().stepper; }
    LineGlow& glow() { return m_desk->find<LineGlow>(); }
    LineValues& values() { return m_desk->find<LineValues>(); }
    MarkedLineBar& marked() { return m_desk->find<MarkedLineBar>(); }
    QString deeds(int line) { return values().isVisible() ? values().labelOf(line).text : ""; }
    QString place() { return QString("%1:%2").arg(stepper().tick()).arg(values().steppedLine()); }
    static QString tip() { return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText(); }
    long positionOf(const char* words) {
        return m_desk->editor().positionOf(m_desk->document().text().find(words));
    }

    /// Over the first letter of these words.
    QString hover(const char* words) {
        QWidget* view = m_desk->editor().viewport();
        const QPoint point = m_desk->editor().cellAt(positionOf(words)).center();
        QToolTip::showText({}, "-");
        QHelpEvent event(QEvent::ToolTip, point, view->mapToGlobal(point));
        QApplication::sendEvent(view, &event);
        return tip().section('\n', 0, 0);
    }
    void clickNumberOf(int line) {
        m_desk->editor().reveal(line);
        m_desk->click(*m_desk->editor().viewport(),
                      QPoint(25, m_desk->editor().rowsOf(line).center().y()));
    }
    void pauseAt(Tick tick) {
        Session& session = m_desk->session();
        session.pause();
        session.restart();
        for (Tick i = 0; i < tick; i++) session.step();
        EVENTUALLY(session.tick() == tick && !stepper().isBusy());
        stepper().setCursor(std::nullopt);
    }
    void play() {
        m_desk->viewport().setFocus();
        m_desk->session().play();
        m_desk->waitTicks(1);
    }
    void holdUntilFault(const QString& key) {
        play();
        m_desk->keyDown(key);
        const bool hasStopped =
            QTest::qWaitFor([&] { return m_desk->session().fault().has_value(); }, deskPatience);
        m_desk->keyUp(key);
        QVERIFY(hasStopped);
    }

private slots:
    void initTestCase() {
        writeFile(m_game.file("game.cpp"), source);
        m_desk.emplace(m_game.path());
        QTRY_VERIFY_WITH_TIMEOUT(m_desk->game().inside().tracer.isReady(), deskPatience);
    }
    void init() {
        m_desk->build(source);
        EVENTUALLY(m_desk->isCurrent());
        m_desk->editor().scrollToLine(1);
        pauseAt(5);
    }
    void cleanup() { emit marked().closeAsked(); }
    void cleanupTestCase() { m_desk.reset(); }

    void theMarginGlowsAndLinesThatNeverRanAreDimUnlessThatIsTurnedOff() {
        play();
        EVENTUALLY(glow().glowOf(8) == 1 && glow().isDim(14));
        QVERIFY(glow().isVisible() && glow().glowOf(14) == 0 && !glow().isDim(8));
        QVERIFY(!values().isVisible() && !m_desk->find<StepBar>().isVisible());
        m_desk->keyDown("space");
        EVENTUALLY(glow().glowOf(14) == 1 && !glow().isDim(14));
        m_desk->keyUp("space");
        EVENTUALLY(glow().glowOf(14) == 0);

        m_desk->actions().showInside->trigger();
        EVENTUALLY(glow().glowOf(8) == 0 && m_desk->game().inside().lines.justRan().empty());
        m_desk->session().pause();
        QVERIFY(!m_desk->find<StepBar>().isVisible());
        m_desk->key("F8");
        EVENTUALLY_EQUAL(values().steppedLine(), 8);
        m_desk->actions().showInside->trigger();
    }

    void withNoFlashingTheGlowNeverFades() {
        m_desk->actions().calm->trigger();
        play();
        m_desk->keyDown("space");
        EVENTUALLY(glow().glowOf(14) == 1);
        m_desk->keyUp("space");
        double seen = 1;
        EVENTUALLY(seen < 1 || (seen = glow().glowOf(14)) < 1);
        QCOMPARE(seen, 0);
        m_desk->actions().calm->trigger();
    }

    void eachLineThatRanShowsWhatItDid() {
        QCOMPARE(deeds(8), "game.ticks: 4 → 5");
        QCOMPARE(deeds(9), "true · i: 0");
        QCOMPARE(deeds(13), "false");
        QCOMPARE(deeds(14), "");
    }

    void aTurnIsChosenByAClickOrByKeys() {
        QCOMPARE(values().labelOf(9).turn, "1/3");
        const QRect chooser = values().labelOf(9).chooser;
        m_desk->click(*m_desk->editor().viewport(), chooser.center() + QPoint(15, 0));
        EVENTUALLY_EQUAL(deeds(10), "more: 2");
        QCOMPARE(values().labelOf(4).turn, "2/3");
        m_desk->key("ctrl+Next");
        EVENTUALLY_EQUAL(deeds(10), "more: 4");
        m_desk->caretToEndOf(5);
        m_desk->key("ctrl+Prior");
        EVENTUALLY_EQUAL(place(), "5:5");
        QCOMPARE(hover("number *"), "number: 1");
    }

    void aNameGivesItsValueToTheMouseAndToTheKeyboard() {
        QCOMPARE(hover("ticks++"), "game.ticks: 4 → 5");
        QCOMPARE(hover("number)"), "number: 0");
        QCOMPARE(hover("GAIN ="), "GAIN: 2");
        QCOMPARE(hover("held) {"), "input.space.held: false");
        QCOMPARE(hover("taps += "), "game.taps: 0");
        m_desk->editor().placeCaret(positionOf(" == 2") - 5);
        m_desk->key("ctrl+i");
        EVENTUALLY_EQUAL(tip(), "game.ticks: 5");
    }

    void keysStepInOverOutAndBackAcrossTicks() {
        using Step = std::pair<const char*, const char*>;
        for (const auto& [keys, reached] : {Step("F8", "5:8"),
                                            {"ctrl+j", "5:9"},
                                            {"F8", "5:10"},
                                            {"F8", "5:5"},
                                            {"ctrl+t", "5:11"},
                                            {"shift+F8", "5:5"},
                                            {"ctrl+shift+t", "5:10"},
                                            {"ctrl+shift+j", "5:9"},
                                            {"shift+F8", "5:8"},
                                            {"shift+F8", "4:23"},
                                            {"F8", "5:8"}}) {
            m_desk->key(keys);
            EVENTUALLY_EQUAL(place(), reached);
            QVERIFY(m_desk->editor().isInSight(values().steppedLine()));
            QCOMPARE(m_desk->editor().caretLine(), values().steppedLine());
        }
    }

    void buttonsStepAndTheChainOfCallsLeadsBack() {
        auto& bar = m_desk->find<StepBar>();
        const QList<QToolButton*> buttons = bar.findChildren<QToolButton*>();
        QToolButton* next =
            *std::ranges::find(buttons, m_desk->actions().nextLine, &QToolButton::defaultAction);
        for (int i = 0; i < 4; i++) m_desk->click(*next);
        EVENTUALLY_EQUAL(bar.chain(), QStringList({"update", "scaled"}));
        m_desk->click(m_desk->find<QToolButton>("call0"));
        EVENTUALLY_EQUAL(place(), "5:10");
    }

    void steppingThroughDrawBuildsThePicture() {
        const auto color = [this] {
            Viewport& view = m_desk->viewport();
            return m_desk->screenshot(view).pixelColor(fromGame(view, {100, 100}).toPoint());
        };
        m_desk->xdotool({"key", "F8", "ctrl+t"});
        EVENTUALLY(place() == "5:22" && color() == Qt::red);
        m_desk->key("F8");
        EVENTUALLY(color() == Qt::blue);
        m_desk->key("shift+F8");
        EVENTUALLY(color() == Qt::red);
        play();
        EVENTUALLY(color() == Qt::blue);
    }

    void theTimelineMarksWhenALineRanAndPlayPausesThere() {
        pauseAt(25);
        clickNumberOf(16);
        EVENTUALLY(m_desk->find<Timeline>().lineTicks() ==
                   std::vector<trace::TickRange>({{2, 2}, {12, 12}, {22, 22}}));
        EVENTUALLY_EQUAL(marked().text(), "The last part of line 16 ran in 3 of this run's ticks.");
        for (const auto& [keys, reached] :
             {std::pair("shift+F3", "22:16"), {"shift+F3", "12:16"}, {"F3", "22:16"}}) {
            m_desk->key(keys);
            EVENTUALLY_EQUAL(place(), reached);
        }
        m_desk->xdotool({"key", "ctrl+shift+l", "F5"});
        EVENTUALLY_EQUAL(place(), "32:16");
        clickNumberOf(16);
        EVENTUALLY(m_desk->find<Timeline>().lineTicks().empty() && !marked().isVisible());
    }

    void markingALineInPlayLeavesTheKeyboardWithTheGame() {
        play();
        clickNumberOf(14);
        EVENTUALLY(marked().isVisible() && m_desk->viewport().hasFocus());
        m_desk->keyDown("space");
        EVENTUALLY(!m_desk->find<Timeline>().lineTicks().empty());
        m_desk->keyUp("space");
    }

    void aDraggedNumberRenewsTheValues() {
        m_desk->caretToEndOf(16);
        m_desk->editor().placeCaret(positionOf("3; i++"));
        m_desk->key("alt+Up");
        QTRY_COMPARE_WITH_TIMEOUT(values().labelOf(9).turn, "1/4", deskPatience);
    }

    void aLineThatNeverRanNamesWhatKeptItOut() {
        m_desk->caretToEndOf(14);
        m_desk->key("ctrl+l");
        EVENTUALLY_EQUAL(marked().text(), "Line 14 has not run in this run. On line 13, "
                                          "“input.space.held” was never true.");
        m_desk->key("Escape");
        EVENTUALLY(!marked().isVisible());
    }

    void aSliderOrAnEditRenewsTheValues() {
        m_desk->xdotool({"key", "F8", "F8", "ctrl+Next"});
        EVENTUALLY_EQUAL(deeds(10), "more: 2");
        m_desk->document().setValues({{"GAIN", 5}});
        EVENTUALLY_EQUAL(deeds(10), "more: 5");
        m_desk->build(QString(source).replace("number * GAIN", "number - GAIN"));
        QTRY_COMPARE_WITH_TIMEOUT(deeds(10), "more: -1", deskPatience);
    }

    void valuesStayBesideTheirLinesWhileAnEditDoesNotBuild() {
        m_desk->setCode(QString(source).replace("    game.ticks++;", "oops\n    game.ticks++;"));
        EVENTUALLY_EQUAL(deeds(9), "game.ticks: 4 → 5");
        QCOMPARE(deeds(8), "");
    }

    void aFailedChecksMomentOpensAtItsStep() {
        m_desk->session().openEvidence({}, 12);
        EVENTUALLY_EQUAL(place(), "12:16");
        QVERIFY(deeds(16).endsWith("total: 60 → 0"));
    }

    void aCrashOpensAtItsStepWithItsValues() {
        holdUntilFault("Up");
        EVENTUALLY_EQUAL(values().steppedLine(), 18);
        QVERIFY(m_desk->editor().isInSight(18));
        QCOMPARE(hover("slot]"), "slot: 6");
    }

    void aTickTooLongToRecordSaysSo() {
        holdUntilFault("Down");
        auto& notice = m_desk->find<QLabel>("stepNotice");
        EVENTUALLY(notice.isVisible() && notice.text().contains("too long to record in 24 MiB"));
    }
};

PALANCA_TEST(InsideTheCodeTest)
#include "InsideTheCodeTest.moc"
