#pragma once

#include <QTimer>

#include <functional>

namespace palanca {

/// Keeps a readout from taking the game's time, and from changing faster than anyone can read.
class Pacer {
public:
    Pacer(std::chrono::milliseconds interval, std::function<void()> show)
        : m_show(std::move(show)) {
        m_timer.setSingleShot(true);
        m_timer.setInterval(interval);
        m_timer.callOnTimeout(m_show);
    }

    void request(bool atOnce) {
        if (atOnce) {
            m_timer.stop();
            m_show();
        } else if (!m_timer.isActive()) {
            m_timer.start();
        }
    }

private:
    std::function<void()> m_show;
    QTimer m_timer;
};

} // namespace palanca
