#pragma once

// What must hold however long a frame takes to draw, under X11 and Wayland alike.

#include "Typist.h"
#include "system/Files.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

#include <atomic>

namespace palanca::test {

/// Holds the next frame half drawn for as long as it lives. A frame that names a missing picture
/// complains of it from the thread that draws, and that is where it is kept waiting.
class HeldFrame : public QObject {
public:
    explicit HeldFrame(Viewport& viewport) : m_viewport(viewport) {
        connect(
            &viewport.pictures(), &PictureStore::unusable, this,
            [gate = m_gate] {
                if (QThread::currentThread() == qApp->thread()) return;
                gate->isHolding = true;
                gate->opened.acquire();
            },
            Qt::DirectConnection);
        viewport.pictures().setFolders({}); // so that it complains anew
        viewport.refresh();
    }
    ~HeldFrame() override {
        m_viewport.pictures().disconnect(this);
        m_gate->opened.release();
    }
    bool isHeld() const { return m_gate->isHolding; }

private:
    struct Gate {
        std::atomic<bool> isHolding = false;
        QSemaphore opened;
    };
    Viewport& m_viewport;
    std::shared_ptr<Gate> m_gate = std::make_shared<Gate>();
};

/// VEILS is how many times a frame covers the screen.
struct HeavyGame : TypistsGame {
    HeavyGame() {
        writeFile(file("game.cpp"), R"(#include "palanca.h"
const int VEILS = 1;
struct Game {};
void update(Game&, const Input&) {}
void draw(const Game&, Canvas& canvas) {
    canvas.picture("missing.png", {0, 0, 9, 9});
    for (int i = 0; i < VEILS; i++) canvas.box({0, 0, 640, 360}, WHITE.faded(0.5));
}
)");
    }
};

inline void typeAndSaveDuringOneFrame(Typist& desk, const HeavyGame& game) {
    const Surface& surface = desk.viewport().surface();
    std::optional<HeldFrame> frame(std::in_place, desk.viewport());
    EVENTUALLY(frame->isHeld());
    QCoreApplication::processEvents(); // the frame before it may be on its way to the screen
    const QSignalSpy drawings(&surface, &Surface::drawn);

    desk.caretToEndOf(3);
    desk.type(" // typed");
    desk.key("ctrl+s");
    EVENTUALLY_EQUAL(desk.codeLine(3), "struct Game {}; // typed");
    EVENTUALLY_EQUAL(*Files::readText(game.file("game.cpp")), desk.document().text());
    desk.session().play();
    desk.waitTicks(20);
    desk.session().pause();
    EVENTUALLY(!desk.session().isBusy());
    QVERIFY(surface.isDrawing());
    QCOMPARE(drawings.size(), 0);

    frame.reset();
    EVENTUALLY(!drawings.isEmpty() && !surface.isDrawing());
    QVERIFY(drawings.size() < 10); // the frames that came meanwhile were not queued
}

inline void resizeHideAndCloseDuringHeavyFrames(Typist& desk) {
    const Surface& surface = desk.viewport().surface();
    const QSignalSpy drawings(&surface, &Surface::drawn);
    const auto duringAHeavyFrame = [&](const auto& act) {
        desk.document().setValues({{"VEILS", 900}});
        desk.session().play();
        EVENTUALLY(surface.list().shapes.size() > 900 && surface.isDrawing());
        desk.waitTicks(2);
        act();
    };
    duringAHeavyFrame([&] { desk.viewport().resize(desk.viewport().size() * 0.7); });
    duringAHeavyFrame([&] { desk.viewport().hide(); });

    desk.document().setValues({{"VEILS", 1}});
    desk.waitTicks(3);
    const qsizetype before = drawings.size();
    desk.viewport().show();
    EVENTUALLY(drawings.size() > before + 3);
    duringAHeavyFrame([&] { QVERIFY(desk.window().close()); });
}

} // namespace palanca::test
