#include "run/Session.h"

#include <algorithm>

namespace palanca {

Session::Session(Seed firstSeed, QObject* parent)
    : QObject(parent), m_runs{Run{.recording = {firstSeed}}} {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Session::sendNext);
    m_controls.callBeforeEachPress([this] { setBot(std::nullopt); });
}

const Frame& Session::frame() const {
    static const Frame none;
    return m_frame ? *m_frame : none;
}

Session::Place Session::destination() const {
    if (m_wantedPlace) return *m_wantedPlace;
    return {m_inView, m_asked && !m_asked->isStale ? m_asked->show.tick : m_tick};
}

void Session::load(const Built& built) {
    const bool isFirst = !m_built;
    m_built = built;
    m_evidenceRun.reset();
    retirePlayer();
    if (isFirst && run().length == 0) beginFreshRun({recording().seed});
    for (Run& run : m_runs) {
        run.recording.fillStartingValues(liveValues());
        run.conformTo(built.constants);
    }
    m_recordedValues = recording().valuesAt(m_tick);
    m_rulesChanged = m_tick > 0;
    emit pastChanged();
    recover();
}

void Session::setValues(Assignments values) {
    const Assignments before = liveValues();
    m_values = std::move(values);
    if (liveValues() == before) return;
    m_previewsValues = true;
    m_evidenceRun.reset();
    recover();
    emit valuesChanged();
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
    const Place from = destination();
    if (from.tick < m_runs.at(from.run).end()) return seek({from.run, from.tick + 1});
    if (from.run + 1 < m_runs.size()) return seek({from.run + 1, 0});
    pause();
    resumeControls();
    m_wantedSteps++;
    recover();
}

void Session::stepBack() {
    const Place from = destination();
    if (from.tick == 0 && from.run > 0) return seek({from.run - 1, m_runs.at(from.run - 1).end()});
    seek({from.run, from.tick - 1});
}

void Session::restart() {
    beginFreshRun({recording().nextRun(m_tick).seed});
    m_controls.resumeFrom({});
    recover();
}

void Session::setSpeed(double speed) {
    speed = std::clamp(speed, slowest, fastest);
    if (std::exchange(m_speed, speed) == speed) return;
    m_clock.start(TickClock::now(), m_speed);
    emit speedChanged();
}

void Session::seek(Tick tick) { seek({destination().run, tick}); }

void Session::seek(Place place) {
    place.run = std::min(place.run, m_runs.size() - 1);
    m_wantedPlace = {place.run, std::clamp(place.tick, 0, m_runs.at(place.run).end())};
    m_wantedSteps = 0;
    m_previewsValues = false;
    pause();
    sendNext();
}

void Session::open(Recording recording, Tick at, Tick end) {
    pause();
    setBot(std::nullopt);
    Run opened{.recording = std::move(recording), .length = std::max(0, end), .assisted = true};
    opened.recording.fillStartingValues(liveValues());
    if (m_built) opened.conformTo(m_built->constants);
    beginRun(std::move(opened));
    m_wantedPlace = {m_inView, std::clamp(at, 0, run().length)};
    m_wantedSteps = 0;
    m_wantsTry = true;
    m_previewsValues = false;
    emit runStarted();
    emit pastChanged();
    recover();
}

void Session::openEvidence(Recording recording, Tick at) {
    open(std::move(recording), at, at);
    m_evidenceRun = run().id;
}

void Session::setBot(std::optional<Bot> bot) {
    if (std::exchange(m_bot, bot) == bot) return;
    if (m_botHoldsKeys) resumeControls();
    emit botChanged();
}

/// The run in view becomes the one that just ended, unless nothing has happened in it.
void Session::beginRun(Run run) {
    if (runInView().length > 0)
        m_runs = std::vector{std::move(runInView())};
    else
        m_runs.resize(m_inView);
    run.id = ++m_lastRunId;
    m_runs.push_back(std::move(run));
    m_inView = m_runs.size() - 1;
    m_tick = 0;
    m_recordedValues = recording().valuesAt(0);
    m_wantedPlace.reset();
    m_runIsOver = m_rulesChanged = m_wantsTry = false;
    m_playerNeedsRun = true;
    if (m_asked) m_asked->isStale = true;
}

/// The source rules a new run from its very start.
void Session::beginFreshRun(Recording recording) {
    std::erase_if(recording.events,
                  [](const Event& event) { return event.kind == Event::Kind::Set; });
    recording.fillStartingValues(liveValues());
    if (m_built) recording.fillStartingValues(valuesOf(m_built->constants));
    beginRun({.recording = std::move(recording)});
    emit runStarted();
}

void Session::setPlaying(bool playing) {
    if (std::exchange(m_playing, playing) == playing) return;
    if (playing) {
        resumeControls();
        m_clock.start(TickClock::now(), m_speed);
    }
    emit stateChanged();
    sendNext();
}

/// A bot's keys do not count: they are let go before the learner's next tick.
void Session::resumeControls() {
    const Place from = destination();
    m_controls.resumeFrom(m_botHoldsKeys ? std::vector<GameKey>()
                                         : m_runs.at(from.run).recording.keysDownAt(from.tick));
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
