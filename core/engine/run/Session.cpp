#include "engine/run/Session.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds headStartOfAFirstFrame{60};

} // namespace

Session::Session(Seed firstSeed, QObject* parent) : QObject(parent), m_history(firstSeed) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Session::sendNext);
    m_headStart.setSingleShot(true);
    connect(&m_headStart, &QTimer::timeout, this, [this] {
        m_isSettling = false;
        emit settled();
    });
    connect(&m_requests, &PlayerRequests::answered, this, &Session::onFrame);
    connect(&m_requests, &PlayerRequests::faulted, this, &Session::onFault);
    connect(&m_requests, &PlayerRequests::printed, this, &Session::printed);
    controls().callBeforeEachPress([this] { setBot(std::nullopt); });
}

const Frame& Session::frame() const {
    static const Frame nothing;
    return m_frame ? *m_frame : nothing;
}

Session::Place Session::destination() const {
    if (m_wanted.place) return *m_wanted.place;
    const std::optional<Request>& pending = m_requests.pending();
    return {place().run, pending && !pending->isStale ? pending->show.tick : tick()};
}

void Session::load(const Built& built) {
    const bool isFirst = !std::exchange(m_built, built);
    m_evidenceRun.reset();
    const Request unanswered = m_requests.pending().value_or(Request{});
    m_requests.use(built.library);
    abandon(unanswered);
    if (isFirst && run().length == 0) beginFreshRun({recording().seed});
    m_history.conformTo(built.constants, liveValues());
    m_wanted.stopBeforeEnding = tick() > 0;
    takeUpNewPast();
}

void Session::setValues(Assignments values) {
    const Assignments before = liveValues();
    m_values = std::move(values);
    if (liveValues() == before) return;
    m_wanted.preview = true;
    m_evidenceRun.reset();
    recover();
    emit valuesChanged();
}

void Session::setView(const View& view) {
    if (std::exchange(m_view, view) == view) return;
    m_wanted.redraw = true;
    sendNext();
}

void Session::play() {
    m_wanted.play = true;
    if (m_fault) return recover();
    setPlaying(true);
}

void Session::pause() {
    m_wanted.play = false;
    setPlaying(false);
}

void Session::step() {
    if (const std::optional<Place> next = m_history.after(destination())) return seek(*next);
    pause();
    resumeControls();
    m_wanted.steps++;
    recover();
}

void Session::restart() {
    beginFreshRun({recording().nextRun(tick()).seed});
    controls().resumeFrom({});
    recover();
}

void Session::setSpeed(double speed) {
    speed = std::clamp(speed, slowest, fastest);
    if (std::exchange(m_speed, speed) == speed) return;
    m_clock.start(TickClock::now(), m_speed);
    emit speedChanged();
}

void Session::seek(Place place) {
    m_wanted.place = m_history.nearest(place);
    m_wanted.steps = 0;
    m_wanted.preview = false;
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
    m_wanted = {.place = m_history.nearest({place().run, at}), .trial = true, .preview = false};
    emit runStarted();
    takeUpNewPast();
}

void Session::openEvidence(Recording recording, Tick at) {
    open(std::move(recording), at, at);
    m_evidenceRun = run().id;
}

void Session::setBot(const std::optional<Bot>& bot) {
    if (!m_drivers.setBot(bot)) return;
    if (m_drivers.botHoldsKeys()) resumeControls();
    emit botChanged();
}

void Session::beginRun(Run run) {
    m_history.begin(std::move(run));
    m_requests.markStale();
    m_wanted.place.reset();
    m_wanted.nextRun = m_wanted.stopBeforeEnding = m_wanted.trial = false;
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

void Session::resumeControls() {
    const Place from = destination();
    m_drivers.resumeFrom(runs().at(from.run).recording, from.tick);
}

void Session::takeUpNewPast() {
    m_isSettling = true;
    m_headStart.stop();
    emit pastChanged();
    recover();
}

void Session::noteAnswer() {
    if (m_isSettling && !m_headStart.isActive()) m_headStart.start(headStartOfAFirstFrame);
}

/// Something has changed, so whatever stopped the game deserves another try.
void Session::recover() {
    m_wanted.redraw = true;
    if (std::exchange(m_fault, std::nullopt)) {
        emit stateChanged();
        setPlaying(m_wanted.play);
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

void Session::sendNext() {
    if (isBusy() || !m_built || (m_fault && !m_wanted.place)) return;
    if (m_wanted.place && m_wanted.trial) return ask(Purpose::Try, {.tick = end()});
    if (m_wanted.place) {
        if (m_wanted.place->run != place().run) m_history.lookAt(*m_wanted.place);
        return ask(Purpose::Seek, {.tick = m_wanted.place->tick});
    }
    // A new player first catches up in silence. A new run has nothing to catch up with.
    const bool mustCatchUp = !m_requests.hasRunInView() && tick() > 0;
    const Tick due = mustCatchUp ? 0
                     : m_playing ? m_clock.take(TickClock::now())
                                 : std::exchange(m_wanted.steps, 0);
    if (due > 0) return advance(due);
    if (mustCatchUp || (m_wanted.redraw && !m_playing))
        return ask(Purpose::Redraw,
                   {.tick = tick(),
                    .beforeEnding = m_wanted.stopBeforeEnding && !frame().report.ended(),
                    .preview = preview()});
    if (m_playing) m_timer.start(m_clock.untilNext(TickClock::now()));
}

void Session::ask(Purpose purpose, Show show) {
    show.view = m_view;
    m_wanted.redraw = m_wanted.stopBeforeEnding = false;
    m_requests.ask({purpose, std::move(show)}, bot() ? bot()->library : Library());
}

void Session::advance(Tick ticks) {
    m_requests.reserve(); // those who hear the signals below must not start one of their own
    m_history.discardFuture();
    if (m_wanted.nextRun) beginFreshRun(recording().nextRun(tick()));
    m_history.run().assisted |= m_speed < 1 || !m_playing;
    m_history.run().botDriven |= bot().has_value();
    emit advancing();

    m_history.recordValues(liveValues());
    m_drivers.record(m_history.run().recording, tick() + 1);
    Show show{.tick = tick() + ticks, .live = true};
    if (bot()) show.bot = Drive{tick(), bot()->skill};
    ask(Purpose::Play, std::move(show));
}

void Session::onFrame(const Request& request, const Frame& frame) {
    if (request.isStale) return sendNext();
    if (request.purpose == Purpose::Try) {
        m_wanted.trial = false;
        m_history.run().length = frame.tick; // sooner, if the game asked to play again
        return sendNext();
    }
    if (request.purpose == Purpose::Seek && m_wanted.place == Place{place().run, request.show.tick})
        m_wanted.place.reset();

    m_wanted.nextRun = frame.playAgain;
    m_frame = frame;
    noteAnswer();
    if (request.purpose == Purpose::Play) {
        m_history.extendTo(frame);
    } else {
        m_history.lookAt({place().run, frame.tick});
        m_clock.start(TickClock::now(), m_speed); // the time that this took is not owed to the game
    }

    if (frame.outputs.score && !std::exchange(m_history.run().scored, true))
        emit scored(*frame.outputs.score);
    if (request.show.beforeEnding && frame.tick < request.show.tick) {
        pause();
        emit stoppedBeforeEnding();
    }
    emit frameChanged(frame);
    sendNext();
}

void Session::onFault(const Request& request, const Fault& fault) {
    const bool isTheComputers = fault.kind == Fault::Kind::ComputerFailed;
    if (!request.isStale && !fault.inBot && !isTheComputers) noteCrash(request, fault);
    abandon(request);
    if (request.isStale) return sendNext();
    noteAnswer();
    if (isTheComputers) m_wanted.place.reset();
    if (fault.inBot) {
        m_wanted.play = false;
        m_drivers.setBot(std::nullopt);
        emit botChanged();
    } else {
        m_fault = fault;
    }
    m_playing = false;
    m_wanted.steps = 0;
    emit stateChanged();
    if (fault.inBot) emit botFaulted(fault);
    sendNext();
}

/// Keeps the ticks that led to the fault, and goes as near to it as was asked. A new build's fault
/// leaves the place alone, so that the run can go on from there once the code is mended.
void Session::noteCrash(const Request& request, const Fault& fault) {
    Run& run = m_history.run();
    std::optional<Place>& wanted = m_wanted.place;
    m_wanted.trial = false;
    if (request.purpose == Purpose::Play) {
        // A bot's last keys were lost with the player.
        run.crash = run.length = request.show.bot ? tick() + 1 : std::max(fault.tick, tick() + 1);
        if (!wanted && run.end() > tick()) wanted = {place().run, run.end()};
        return;
    }
    const bool mayBeThePreview = !request.show.preview.empty() && fault.tick == request.show.tick;
    if (fault.kind != Fault::Kind::Lost && !mayBeThePreview) run.crash = fault.tick;
    if (!wanted || wanted->run != place().run) return;
    // A mistake in draw() can spoil every tick, so it backs off only once.
    if (request.purpose == Purpose::Seek && (m_fault || !run.crash))
        wanted.reset();
    else
        wanted->tick = std::min(wanted->tick, run.end());
}

/// The ticks that a player never answered did not happen.
void Session::abandon(const Request& request) {
    if (request.show.live && !request.isStale) m_history.run().recording.discardAfter(run().length);
    m_history.lookAt(place());
    resumeControls();
}

} // namespace palanca
