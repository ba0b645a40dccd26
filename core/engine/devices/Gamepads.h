#pragma once

#include "runtime/wire/Event.h"

#include <QObject>

#include <thread>

namespace palanca {

/// Every gamepad, whenever it is plugged in, as a pad's keys: the d-pad and the left stick steer,
/// and the four face buttons are its action.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(QObject* parent = nullptr);

signals:
    /// Emitted on this object's thread. Unplugging a pad releases its keys.
    void keyChanged(palanca::GameKey key, bool down);
    void countChanged(int pads);

private:
    void watch(const std::stop_token& stop);

    std::jthread m_thread;
};

} // namespace palanca
