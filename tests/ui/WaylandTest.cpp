// Needs tests/support/with-wayland, after with-display.

#include "HeavyFrames.h"
#include "engine/render/GlDevice.h"
#include "kit/look/Widgets.h"

#include <QSignalSpy>

using namespace palanca;
using namespace palanca::test;

class WaylandTest : public QObject {
    Q_OBJECT

    /// A Wayland window is not told where it is. This one fills the screen.
    static void clickOn(Desk& desk, QWidget& widget, double across = 0.5) {
        QCoreApplication::processEvents(); // any layout that is due
        const QPoint place =
            widget.mapTo(&desk.window(), QPoint(int(widget.width() * across), widget.height() / 2));
        desk.xdotool(
            {"mousemove", QString::number(place.x()), QString::number(place.y()), "click", "1"});
    }

    /// Weston follows only the steps of the X server's pointer, so the two must meet in a corner.
    static void alignPointers(Desk& desk) {
        desk.xdotool({"mousemove", "9999", "9999", "mousemove", "0", "0"});
    }

    static Slider* firstSlider(Desk& desk) {
        for (const ConstantRow* row : desk.window().findChildren<ConstantRow*>())
            if (auto* slider = row->findChild<Slider*>(); slider && slider->isVisible())
                return slider;
        return nullptr;
    }

private slots:
    void initTestCase() { QCOMPARE(QGuiApplication::platformName(), "wayland"); }

    void aGamePlaysAfterAClickTunesAndSwitchesLanguage_data() {
        QTest::addColumn<QString>("id");
        for (const GameFolder& game : GameFolder::stock())
            QTest::newRow(qPrintable(game.id)) << game.id;
    }
    void aGamePlaysAfterAClickTunesAndSwitchesLanguage() {
        QFETCH(QString, id);
        Desk desk(id);
        QVERIFY(GlDevice::instance().waitUntilOpen());
        QTRY_VERIFY(desk.window().isFullScreen() && desk.window().isActiveWindow());
        const QSignalSpy frames(&desk.viewport().surface(), &Surface::drawn);
        QTRY_VERIFY_WITH_TIMEOUT(frames.size() > 3, deskPatience);
        QVERIFY(desk.usesOpenGl());

        alignPointers(desk);
        desk.editor().setFocus();
        clickOn(desk, desk.viewport());
        QTRY_VERIFY(desk.viewport().hasFocus());
        desk.key("Return");
        QTRY_COMPARE_WITH_TIMEOUT(desk.scene(), "play", deskPatience);

        desk.viewport().hide(); // which costs a Wayland window its surface
        desk.viewport().show();
        desk.viewport().setFocus();
        desk.session().play();
        const qsizetype drawn = frames.size();
        QTRY_VERIFY_WITH_TIMEOUT(frames.size() > drawn + 10, deskPatience);
        clickOn(desk, desk.viewport(), 0.4);
        QTRY_COMPARE(desk.presses(GameKey::Click), 1);

        QVERIFY(firstSlider(desk));
        clickOn(desk, *firstSlider(desk), 0.9);
        QTRY_VERIFY(desk.document().text() != desk.document().original());

        clickOn(desk, desk.find<QToolButton>("es"));
        QTRY_COMPARE(presentLanguage(), Language::Spanish);
        QTRY_COMPARE(desk.session().view().language, Language::Spanish);
        desk.waitTicks(2);
    }

    void theWindowNeverWaitsForAFrame() {
        QVERIFY(GlDevice::instance().waitUntilOpen());
        const HeavyGame game;
        Typist desk(game.path());
        QVERIFY(desk.usesOpenGl());
        typeAndSaveDuringOneFrame(desk, game);
        resizeHideAndCloseDuringHeavyFrames(desk);
    }
};

PALANCA_TEST(WaylandTest)
#include "WaylandTest.moc"
