#include "studio/LiveNotes.h"

#include "studio/OpenGame.h"
#include "support/Disk.h"
#include "support/Test.h"

#include <QDir>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class LiveNotesTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    QTemporaryDir m_disk;
    Workspace m_workspace{m_disk.filePath("work")};
    std::unique_ptr<OpenGame> m_game;

    /// What each warning of that rule underlines.
    QStringList underlined(std::string_view rule) const {
        QStringList found;
        for (const Problem& note : m_game->notes().warnings())
            if (note.is(rule))
                found << QString::fromStdString(
                    m_game->document().text().substr(note.span.offset, note.span.length));
        return found;
    }

private slots:
    void initTestCase() {
        const QString folder = m_workspace.ownFolder() + "/slips";
        QVERIFY(QDir().mkpath(folder));
        writeFile(folder + "/game.cpp", R"(#include "palanca.h"
#include <cmath>
const float AREA = 4; // [-100..100]
struct Game { int score = 0; };
int one(int n) {
    markMoment(n);
}
int two(int n) {
    markMoment(n);
}
void update(Game& game, const Input& input) {
    if (input.up.held) game.score = one(1) + two(2);
    game.score =+ 1;
}
void draw(const Game&, Canvas& canvas) {
    canvas.circle({sqrt(AREA), 9}, 8, WHITE);
}
)");
        m_game = std::move(*OpenGame::open(m_workspace, *GameFolder::open(folder)));
        m_game->notes();
        m_game->start();
        QTRY_VERIFY_WITH_TIMEOUT(
            m_game->session().hasFrame() && !underlined("swapped-signs").empty(), patience);
    }

    void aNoteStaysOnItsCodeUnderASlider() {
        m_game->document().setValues({{"AREA", 100}});
        QCOMPARE(underlined("swapped-signs"), QStringList{"=+"});
        const Problem::Fix fix = m_game->notes().warnings().back().fix.value();
        QVERIFY(QString::fromStdString(fix.appliedTo(m_game->document().text()))
                    .contains("score += 1;"));
    }

    void aNoteFromPlayGoesWhenItsSliderIsMovedBack() {
        for (const bool isPlaying : {true, false}) {
            isPlaying ? m_game->session().play() : m_game->session().pause();
            m_game->document().setValues({{"AREA", -4}});
            QTRY_COMPARE_WITH_TIMEOUT(underlined("not-a-number").size(), 1, patience);
            m_game->document().setValues({{"AREA", 4}});
            QTRY_COMPARE_WITH_TIMEOUT(underlined("not-a-number").size(), 0, patience);
        }
    }

    void dismissingOneMissingReturnLeavesTheOthers() {
        QCOMPARE(underlined("missing-return").size(), 2);
        m_game->notes().dismiss(m_game->notes().warnings().front());
        QCOMPARE(underlined("missing-return").size(), 1);
        QCOMPARE(m_game->notes().warnings().front().details, QStringList{"two"});
    }

    void cleanupTestCase() { m_game.reset(); }
};

PALANCA_TEST(LiveNotesTest)
#include "LiveNotesTest.moc"
