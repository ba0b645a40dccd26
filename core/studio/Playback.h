#pragma once

#include "engine/run/Session.h"

namespace palanca {

/// Moves a paused session along its recording, at its speed of play. Like any look back it is
/// silent and discards nothing. It stops at the end, or when anything else moves the session.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Session& session, QObject* parent = nullptr);

    /// From the tick in view, as recorded; from the start, if nothing follows that tick.
    void start();
    /// From the tick in view, the recorded keys with the source's values: what the ghost showed.
    /// If that differs from the recording it is a new run, and the old one stays before it.
    void startGhost();
    void stop();
    bool isRunning() const { return m_timer.isActive(); }

signals:
    void changed();

private:
    void advance();

    Session& m_session;
    QTimer m_timer;
    TickClock m_clock;
    Session::Place m_place;
};

} // namespace palanca
