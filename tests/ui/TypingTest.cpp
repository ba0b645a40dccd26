// What reaches a game beyond the arrows, from the X server to the recording.

#include "Desk.h"
#include "support/Disk.h"
#include "support/TinyGame.h"

#include <QProcess>
#include <QScopeGuard>

using namespace palanca;
using namespace palanca::test;

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void accentsDigitsTheWheelAndTheRightButtonArriveAndRewind() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("game.cpp"),
                  TinyGame{.fields = R"(Text log = ">"; Grid map = {"..."};)",
                           .update = R"(game.log += input.typed;
                               if (input.backspace.pressed) game.log.removeLast();
                               if (input.digit(7).pressed) game.map.set(0, 0, '7');
                               if (input.wheel != 0) game.log += input.wheel;
                               if (input.rightClick.released) game.log += "R";)",
                           .inspect = "show.scene((game.log + game.map.at(0, 0)).english);"}
                      .source());
        Desk desk(folder.path());
        desk.click(desk.viewport());
        QTRY_VERIFY(desk.viewport().hasFocus() && desk.session().isPlaying());
        const auto restore = qScopeGuard([] { QProcess::execute("setxkbmap", {"us"}); });
        desk.key("Shift_L"); // the layout is set on the keyboard that was last used
        QCOMPARE(QProcess::execute("setxkbmap", {"es"}), 0);
        // By key code: 47 is ñ, and 48 the acute accent. On a busy computer Qt delivers a composed
        // letter ahead of the keys still in its queue.
        desk.xdotool({"key", "A", "47"});
        QTRY_COMPARE_WITH_TIMEOUT(desk.scene(), ">Añ.", deskPatience);
        desk.xdotool({"key", "48", "o"});
        QTRY_COMPARE_WITH_TIMEOUT(desk.scene(), ">Añó.", deskPatience);
        desk.xdotool({"key", "space", "x"});
        QTRY_COMPARE_WITH_TIMEOUT(desk.scene(), ">Añó x.", deskPatience);
        const Tick typedBy = desk.session().tick();
        desk.key("BackSpace");
        QTRY_COMPARE(desk.scene(), ">Añó .");
        desk.xdotool({"key", "7", "click", "5", "click", "3"});
        QTRY_COMPARE(desk.scene(), ">Añó 7-1R7");

        desk.session().pause();
        desk.session().seek(typedBy);
        QTRY_COMPARE(desk.scene(), ">Añó x.");
    }
};

PALANCA_TEST(TypingTest)
#include "TypingTest.moc"
