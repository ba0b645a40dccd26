#pragma once

#include <QTimer>

#include <functional>

namespace palanca {

/// Keeps a readout from taking the game's time, and from changing faster than anyone can read.
class Pacer {
public:
    Pacer(std::chrono::milliseconds interval, std::function<void()> show)
        : m_interval(interval), m_show(std::move(show)) {
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout(m_show);
    }

    void request(bool atOnce) {
        if (atOnce) {
            m_timer.stop();
            m_show();
        } else if (!m_timer.isActive()) {
            m_timer.start(m_interval);
        }
    }

    /// For a shorter wait than the usual.
    void requestWithin(std::chrono::milliseconds time) {
        if (!m_timer.isActive() || m_timer.remainingTimeAsDuration() > time) m_timer.start(time);
    }

private:
    std::chrono::milliseconds m_interval;
    std::function<void()> m_show;
    QTimer m_timer;
};

} // namespace palanca
