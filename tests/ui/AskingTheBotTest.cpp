// The general bot in the window, on a game with no bot.cpp and no inspect.

#include "Desk.h"
#include "panes/playtest/GoalQuestion.h"
#include "panes/playtest/PlaytestPanel.h"
#include "support/Children.h"
#include "support/Disk.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

using namespace palanca;
using namespace palanca::test;

namespace {

constexpr auto corridorGame = R"(#include "palanca.h"
const float WALL = 600; // [100..600]
struct Game { Box hero = {20, 170, 20, 20}; int points = 0; bool won = false; List<int, 5> notes; };
void update(Game& game, const Input& input) {
    game.hero.x = clamp(game.hero.x + input.arrows().x * 4, 0, WALL);
    game.points = max(game.points, int(game.hero.x / 50));
    if (game.hero.x > 500) game.won = true;
    if (input.space.pressed && game.hero.x == 0) game.notes.add(1);
}
void draw(const Game& game, Canvas& canvas) { canvas.box(game.hero, WHITE); }
)";

} // namespace

class AskingTheBotTest : public QObject {
    Q_OBJECT

    void openTab(int index) {
        auto& tabs = m_desk->find<QTabBar>({}, &m_desk->find<ToolTabs>());
        m_desk->click(tabs, tabs.tabRect(index).center());
        QTRY_COMPARE(tabs.currentIndex(), index);
    }
    bool answers(const QString& words) {
        return QTest::qWaitFor(
            [&] { return m_desk->find<QLabel>("answer").text().contains(words); }, deskPatience);
    }
    bool isShadedAt(double x) {
        Viewport& viewport = m_desk->viewport();
        const double scale = 1 / (viewport.toGame({1, 0}) - viewport.toGame({})).x();
        const QPointF place = (QPointF(x, 182) - viewport.toGame({})) * scale;
        const QColor color = m_desk->screenshot(viewport).pixelColor(place.toPoint());
        return color.green() > color.red() + 30;
    }

    QTemporaryDir m_folder;
    std::optional<Desk> m_desk;

private slots:
    void initTestCase() {
        writeFile(m_folder.filePath("game.cpp"), corridorGame);
        m_desk.emplace(m_folder.path());
    }
    void cleanupTestCase() { m_desk.reset(); }

    void itAsksOnceForTheGoalAndThenPlays() {
        openTab(2);
        QTRY_VERIFY(m_desk->find<GoalQuestion>().isVisible());
        QCOMPARE(m_desk->find<QComboBox>("scoreValue").currentText(), "points");
        m_desk->document().setText(
            QByteArray(corridorGame).replace("notes", "memos").toStdString());
        QVERIFY(m_desk->find<QComboBox>("scoreValue").findText("memos.size()") > 0);
        m_desk->click(m_desk->find<QPushButton>("writeGoal"));
        QTRY_VERIFY(QByteArray::fromStdString(m_desk->document().text())
                        .contains("if (game.won) show.scene"));
        // The original can report no win, so there is nothing to compare with.
        QTRY_VERIFY_WITH_TIMEOUT(m_desk->find<QLabel>("sentence").text().startsWith("The bot wins"),
                                 deskPatience);
        QVERIFY(!m_desk->find<PlaytestPanel>().playtest().isChanged());
        QVERIFY(m_desk->find<QLabel>("hint").text().contains("general bot"));

        m_desk->document().undoStack().undo();
        openTab(0);
        openTab(2);
        QVERIFY(!m_desk->find<GoalQuestion>().isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(m_desk->find<QToolButton>("tellGoal").isVisible(), deskPatience);
        m_desk->document().undoStack().redo();
        QTRY_VERIFY_WITH_TIMEOUT(m_desk->find<PlaytestPanel>().playtest().plan() &&
                                     m_desk->find<QToolButton>("tellGoal").isHidden(),
                                 deskPatience);
    }

    void aWinPlaysOnTheTimeline() {
        auto& list = m_desk->find<QListWidget>("playtestPages");
        m_desk->click(*list.viewport(), list.visualItemRect(list.item(list.count() - 1)).center());
        QTRY_VERIFY(m_desk->find<QPushButton>("askWin").isVisible());
        m_desk->click(m_desk->find<QPushButton>("askWin"));
        QVERIFY(answers("It can be won"));
        QTRY_COMPARE_WITH_TIMEOUT(m_desk->scene(), "won", deskPatience);
    }

    void aSliderAsksAgainAndTheShadeStopsAtTheWall() {
        m_desk->document().setValues({{"WALL", 300}});
        QVERIFY(answers("looking"));
        QTRY_VERIFY_WITH_TIMEOUT(isShadedAt(250), deskPatience);
        QVERIFY(!isShadedAt(420));
    }

    void leavingTheTabEndsTheSearch() {
        const auto searching = childProcesses().size();
        openTab(0);
        QTRY_VERIFY(childProcesses().size() < searching);
        QTRY_VERIFY(!isShadedAt(250));
        openTab(2);
    }

    void aBreakOpensAtItsMoment() {
        m_desk->click(m_desk->find<QPushButton>("askBreak"));
        QVERIFY(answers("The list is full"));
        QTRY_VERIFY_WITH_TIMEOUT(m_desk->session().fault().has_value(), deskPatience);
        QCOMPARE(m_desk->session().fault()->line, 8);
    }
};

PALANCA_TEST(AskingTheBotTest)
#include "AskingTheBotTest.moc"
