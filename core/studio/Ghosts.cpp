#include "studio/Ghosts.h"

#include <algorithm>

namespace palanca {
namespace {

/// Each move of a slider sends all that follows it, which in a long run would be most of the work.
std::span<const Event> eventsThatAGhostSees(const Session& session) {
    const std::vector<Event>& events = session.recording().events;
    return {events.begin(), std::ranges::upper_bound(events, session.tick() + Forecaster::horizon,
                                                     {}, &Event::tick)};
}

Recording asFarAsAGhostSees(const Session& session) {
    const std::span<const Event> events = eventsThatAGhostSees(session);
    return {session.recording().seed, session.recording().again, {events.begin(), events.end()}};
}

} // namespace

Recording underSourceValues(Recording recording, const Session& session) {
    std::erase_if(recording.events, [tick = session.tick()](const Event& event) {
        return event.kind == Event::Kind::Set && event.tick > tick;
    });
    for (Event& change : session.valueChanges(session.tick() + 1)) recording.add(std::move(change));
    return recording;
}

Ghosts::Ghosts(const Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_playedBuild(session.built()) {
    for (Forecaster* forecaster : {&m_nowForecaster, &m_beforeForecaster})
        connect(forecaster, &Forecaster::answered, this, &Ghosts::publish);
    connect(&session, &Session::advancing, this, &Ghosts::notePlayedBuild);
    connect(&session, &Session::runStarted, this, [this] {
        notePlayedBuild();
        rest();
    });
    connect(&session, &Session::frameChanged, this, &Ghosts::refresh);
    connect(&session, &Session::settled, this, &Ghosts::refresh);
    connect(&session, &Session::valuesChanged, this, &Ghosts::refresh);
    connect(&session, &Session::stateChanged, this, &Ghosts::refresh);
    refresh();
}

void Ghosts::setEnabled(bool enabled) {
    m_enabled = enabled;
    refresh();
}

void Ghosts::follow(std::string kind) {
    m_kind = std::move(kind);
    refresh();
}

void Ghosts::notePlayedBuild() {
    const std::optional<Built>& built = m_session.built();
    if (!m_playedBuild || !built || m_playedBuild->library != built->library) m_playedBuild = built;
}

/// A dragged number needs no new players, so its ghosts need not wait.
bool Ghosts::waitsForNewBuild() const {
    return m_session.isSettling() && m_session.built() && !m_session.built()->library.draggedNumber;
}

/// One pair of questions is out at a time, so a fast drag skips values instead of queueing them.
void Ghosts::refresh() {
    // New code that faults on its way to this tick has no next seconds to show.
    const bool isReachable = m_session.tick() <= m_session.end();
    if (!m_enabled || m_session.isPlaying() || !m_session.hasFrame() || !m_playedBuild ||
        m_session.showsEvidence() || !isReachable)
        return rest();
    if (waitsForNewBuild()) return;
    m_wantsRefresh = isBusy();
    if (m_wantsRefresh) return;

    Recording tuned = underSourceValues(asFarAsAGhostSees(m_session), m_session);
    const bool isRetuned = !std::ranges::equal(tuned.events, eventsThatAGhostSees(m_session));
    Forecaster::Question now{m_session.built()->library,       {},     m_session.view(),
                             m_session.frame().picture.screen, m_kind, m_session.tick()};
    const bool isRebuilt = now.library != m_playedBuild->library;
    m_compares = isRetuned || isRebuilt;
    if (!isRetuned) now.crash = m_session.run().crash;
    if (m_compares) {
        Forecaster::Question before = now;
        before.library = m_playedBuild->library;
        before.recording = asFarAsAGhostSees(m_session);
        // The recording forgets a constant that the new code has dropped.
        before.recording.fillStartingValues(valuesOf(m_playedBuild->constants));
        before.crash = isRebuilt ? std::nullopt : m_session.run().crash;
        m_beforeForecaster.ask(std::move(before));
    }
    now.recording = std::move(tuned);
    m_nowForecaster.ask(std::move(now));
    publish();
}

void Ghosts::publish() {
    if (isBusy()) return;
    m_now = m_nowForecaster.answer();
    m_before = m_compares ? std::optional(m_beforeForecaster.answer()) : std::nullopt;
    if (m_wantsRefresh) refresh();
    emit changed();
}

void Ghosts::rest() {
    m_nowForecaster.rest();
    m_beforeForecaster.rest();
    m_wantsRefresh = false;
    m_before.reset();
    if (std::exchange(m_now, std::nullopt)) emit changed();
}

} // namespace palanca
