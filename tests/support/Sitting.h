#pragma once

#include "engine/run/Session.h"
#include "support/Abandon.h"

#include <QTest>

namespace palanca::test {

/// A session on a built source, with the waiting done.
class Sitting : public Session {
public:
    explicit Sitting(const std::string& source, Seed seed = 1) : Session(seed) { reload(source); }

    void reload(const std::string& source) {
        const BuildResult result = Builder::buildAndWait(source);
        setValues(valuesOf(std::get<Built>(result).constants));
        load(std::get<Built>(result));
        settle();
    }
    void settle() {
        waitUntil([this] { return !isBusy(); });
    }
    void steps(Tick ticks) {
        for (Tick tick = 0; tick < ticks; tick++) step();
        settle();
    }
    void goTo(Tick tick) {
        seek(tick);
        settle();
    }
    /// In real time, for at least one tick.
    void playUntil(const std::function<bool()>& condition) {
        play();
        waitUntil([&] { return condition() || fault(); });
        pause();
        settle();
    }
    void hold(GameKey key, bool down) { controls().setKey(Controls::Device::Keyboard, key, down); }
    double number(std::size_t index) const { return frame().report.numbers.at(index).value; }

    static void waitUntil(const std::function<bool()>& condition) {
        QTimer deadline;
        deadline.setSingleShot(true);
        deadline.start(60'000);
        QTimer nudge; // Windows waits for one more event even after it has handled some
        nudge.start(2);
        while (!condition()) {
            if (!deadline.isActive()) test::abandon("The session never got there");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
};

} // namespace palanca::test
