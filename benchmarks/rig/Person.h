#pragma once

#include <QColor>
#include <QPoint>

#include <functional>

struct xcb_connection_t;

namespace palanca::benchmark {

/// Hands and eyes on the X server, over a connection of their own. They work from any one thread,
/// so they keep their pace however busy the window is.
class Person {
public:
    Person();
    ~Person();
    Q_DISABLE_COPY_MOVE(Person)

    void moveMouse(QPoint onScreen);
    void setButton(bool down);
    /// The key that games call KEY_Q.
    void setKey(bool down);

    QRgb look(QPoint onScreen);
    /// Looks every half a millisecond, without running the event loop.
    void watch(QPoint onScreen, const std::function<bool(QRgb)>& isAwaited);

private:
    void send(int type, int detail, QPoint place = {});

    xcb_connection_t* m_connection;
    std::uint32_t m_root = 0;
};

} // namespace palanca::benchmark
