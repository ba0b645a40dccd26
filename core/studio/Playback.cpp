#include "studio/Playback.h"

#include "studio/Ghosts.h"

namespace palanca {

Playback::Playback(Session& session, QObject* parent) : QObject(parent), m_session(session) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond / 2);
    connect(&m_timer, &QTimer::timeout, this, &Playback::advance);
    connect(&session, &Session::speedChanged, this,
            [this] { m_clock.start(TickClock::now(), m_session.speed()); });
    connect(&session, &Session::stateChanged, this, [this] {
        if (m_session.isPlaying()) stop();
    });
}

void Playback::start() {
    const Tick tick = m_session.destination().tick;
    m_session.seek(tick < m_session.end() ? tick : 0);
    m_place = m_session.destination();
    m_clock.start(TickClock::now(), m_session.speed());
    m_timer.start();
    emit changed();
}

void Playback::startGhost() {
    Recording ghost = underSourceValues(m_session.recording(), m_session);
    const Tick tick = m_session.tick();
    if (ghost != m_session.recording())
        m_session.open(std::move(ghost), tick,
                       std::max(m_session.end(), tick + Forecaster::horizon));
    start();
}

void Playback::stop() {
    if (!isRunning()) return;
    m_timer.stop();
    emit changed();
}

void Playback::advance() {
    if (m_session.destination() != m_place) return stop();
    if (m_session.isBusy()) return;
    if (m_place.tick >= m_session.end()) return stop();
    const Tick due = m_clock.take(TickClock::now());
    if (due == 0) return;
    m_session.seek(m_place.tick + due);
    m_place = m_session.destination();
}

} // namespace palanca
