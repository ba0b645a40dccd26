#include "run/Session.h"

namespace palanca {
namespace {

TickClock::Time clockNow() { return std::chrono::steady_clock::now(); }

} // namespace

Session::Session(Seed firstSeed, QObject* parent) : QObject(parent), m_recording{firstSeed} {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Session::sendNext);
}

const Frame& Session::frame() const {
    static const Frame none;
    return m_frame ? *m_frame : none;
}

void Session::load(const Built& built) {
    const bool isFirst = !m_built;
    m_built = built;
    retirePlayer();
    if (isFirst) startRun({m_recording.seed});
    // What the build fixed holds for the whole run, and a new constant always had its value.
    std::erase_if(m_recording.events, [&built](const Event& event) {
        const Constant* constant = findByName(built.constants, event.constant);
        return event.kind == Event::Kind::Set && (!constant || !constant->live);
    });
    m_recording.fillStartingValues(valuesOf(built.constants));
    m_recordedValues = m_recording.valuesAt(m_tick);
    m_rulesChanged = m_tick > 0;
    recover();
}

void Session::setValues(Assignments values) {
    const Assignments before = liveValues();
    m_values = std::move(values);
    if (liveValues() != before) recover();
}

void Session::setView(const View& view) {
    if (std::exchange(m_view, view) == view) return;
    m_wantsRedraw = true;
    sendNext();
}

void Session::play() {
    m_playWhenMended = true;
    if (m_fault) return recover();
    setPlaying(true);
}

void Session::pause() {
    m_playWhenMended = false;
    setPlaying(false);
}

void Session::step() {
    pause();
    m_controls.resumeFrom(m_recording.keysDownAt(m_tick + 1));
    m_wantedSteps++;
    recover();
}

void Session::restart() {
    startRun({m_recording.nextRun(m_tick).seed});
    m_controls.resumeFrom({});
    recover();
}

void Session::startRun(Recording recording) {
    m_recording = std::move(recording);
    // The source rules a new run from its very start.
    std::erase_if(m_recording.events,
                  [](const Event& event) { return event.kind == Event::Kind::Set; });
    m_recording.fillStartingValues(liveValues());
    if (m_built) m_recording.fillStartingValues(valuesOf(m_built->constants));
    m_recordedValues = m_recording.valuesAt(0);
    m_tick = 0;
    m_runIsOver = m_rulesChanged = false;
    m_playerNeedsRun = true;
    m_answerIsStale = m_asked.has_value();
    emit runStarted();
}

void Session::setPlaying(bool playing) {
    if (std::exchange(m_playing, playing) == playing) return;
    if (playing) {
        m_controls.resumeFrom(m_recording.keysDownAt(m_tick + 1));
        m_clock.start(clockNow());
    }
    emit stateChanged();
    sendNext();
}

/// Something has changed, so whatever stopped the game deserves another try.
void Session::recover() {
    m_wantsRedraw = true;
    if (std::exchange(m_fault, std::nullopt)) {
        emit stateChanged();
        setPlaying(m_playWhenMended);
    }
    sendNext();
}

void Session::sendNext() {
    if (m_asked || m_fault || !m_built) return;
    if (!m_player) {
        m_player = new PlayerProcess(m_built->library, this);
        connect(m_player, &PlayerProcess::frameReady, this, &Session::onFrame);
        connect(m_player, &PlayerProcess::faulted, this, &Session::onFault);
        connect(m_player, &PlayerProcess::printed, this, &Session::printed);
    }
    // A new player first catches up in silence. A new run has nothing to catch up with.
    const bool mustCatchUp = m_playerNeedsRun && m_tick > 0;
    if (std::exchange(m_playerNeedsRun, false)) m_player->begin(m_recording);

    const Tick due = mustCatchUp ? 0
                     : m_playing ? m_clock.take(clockNow())
                                 : std::exchange(m_wantedSteps, 0);
    if (due > 0) return advance(due);
    if (mustCatchUp || (m_wantsRedraw && !m_playing)) {
        m_wantsRedraw = false;
        m_asked =
            Show{.tick = m_tick,
                 .beforeEnding = std::exchange(m_rulesChanged, false) && !frame().report.ended(),
                 .view = m_view,
                 .preview = valueChanges(m_tick)};
        return m_player->show(*m_asked);
    }
    if (m_playing) m_timer.start(m_clock.untilNext(clockNow()));
}

void Session::advance(Tick ticks) {
    m_asked = Show{}; // those who hear the signals below must not start a request of their own
    if (m_runIsOver) {
        m_recording.discardAfter(m_tick);
        startRun(m_recording.nextRun(m_tick));
        m_answerIsStale = m_playerNeedsRun = false;
        m_player->begin(m_recording);
    }
    emit advancing();

    const Tick next = m_tick + 1;
    m_recording.discardAfter(m_tick);
    for (Event& event : valueChanges(next)) m_recording.add(std::move(event));
    for (Event& event : m_controls.takeEvents(next)) m_recording.add(std::move(event));
    m_recordedValues = liveValues();
    m_player->update(m_recording, next);

    m_wantsRedraw = false;
    m_asked = Show{.tick = m_tick + ticks, .live = true, .view = m_view};
    m_player->show(*m_asked);
}

void Session::onFrame(const Frame& frame) {
    const Show asked = std::exchange(m_asked, std::nullopt).value_or(Show{});
    if (std::exchange(m_answerIsStale, false)) return sendNext();

    m_tick = frame.tick;
    m_runIsOver = frame.playAgain;
    m_frame = frame;
    if (asked.beforeEnding && frame.tick < asked.tick) {
        m_recordedValues = m_recording.valuesAt(m_tick);
        m_recording.discardAfter(m_tick);
        pause();
        emit stoppedBeforeEnding();
    } else if (!asked.live && m_playing) {
        m_clock.start(clockNow()); // the time that catching up took is not owed to the game
    }
    emit frameChanged(frame);
    sendNext();
}

void Session::onFault(const Fault& fault) {
    const bool wasForAnotherRun = m_answerIsStale;
    retirePlayer();
    if (wasForAnotherRun) return sendNext();
    m_fault = fault;
    m_playing = false;
    m_wantedSteps = 0;
    emit stateChanged();
}

/// The ticks that it never answered did not happen.
void Session::retirePlayer() {
    if (m_player) {
        m_player->disconnect(this);
        std::exchange(m_player, nullptr)->deleteLater();
    }
    m_asked.reset();
    m_answerIsStale = false;
    m_playerNeedsRun = true;
    m_recording.discardAfter(m_tick);
    m_recordedValues = m_recording.valuesAt(m_tick);
    m_controls.resumeFrom(m_recording.keysDownAt(m_tick));
}

Assignments Session::liveValues() const {
    Assignments values = m_values;
    std::erase_if(values, [this](const Assignment& value) {
        const Constant* built = m_built ? findByName(m_built->constants, value.name) : nullptr;
        return !built || !built->live || !built->accepts(value.value);
    });
    return values;
}

std::vector<Event> Session::valueChanges(Tick tick) const {
    std::vector<Event> changes;
    for (const Assignment& value : liveValues())
        if (std::ranges::find(m_recordedValues, value) == m_recordedValues.end())
            changes.push_back(Event::setAt(tick, value.name, value.value));
    return changes;
}

} // namespace palanca
