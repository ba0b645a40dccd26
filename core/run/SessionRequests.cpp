// A session's talk with its player process: one request at a time, and what each answer means.

#include "run/Session.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr Tick longestRunReplayedAtOnce = 30 * ticksPerSecond;

} // namespace

void Session::sendNext() {
    if (m_asked || !m_built || (m_fault && !m_wantedPlace)) return;
    if (!m_player) startPlayer();
    if (m_wantedPlace) return askForWantedPlace();

    // A new player first catches up in silence. A new run has nothing to catch up with.
    const bool mustCatchUp = m_playerNeedsRun && m_tick > 0;
    const Tick due = mustCatchUp ? 0
                     : m_playing ? m_clock.take(TickClock::now())
                                 : std::exchange(m_wantedSteps, 0);
    if (due > 0) return advance(due);
    if (mustCatchUp || (m_wantsRedraw && !m_playing))
        return ask(Purpose::Redraw,
                   {.tick = m_tick,
                    .beforeEnding = m_rulesChanged && !frame().report.ended(),
                    .preview = m_previewsValues ? valueChanges(m_tick) : std::vector<Event>()});
    if (m_playing) m_timer.start(m_clock.untilNext(TickClock::now()));
}

void Session::startPlayer() {
    m_player = PlayerProcess::start({m_built->library, m_bot ? m_bot->library : Library()}, this);
    connect(m_player.get(), &PlayerProcess::frameReady, this, &Session::onFrame);
    connect(m_player.get(), &PlayerProcess::faulted, this,
            [this, player = m_player.get()](const Fault& fault) {
                if (player == m_player.get()) return onFault(fault);
                m_sparePlayer.reset();
                m_sparePlayersRun.reset();
            });
    connect(m_player.get(), &PlayerProcess::printed, this, &Session::printed);
}

/// A long run that leaves the view keeps its player, whose snapshots make coming back to it quick.
void Session::givePlayerTheRun() {
    const auto isLong = [this](std::optional<int> id) {
        const auto found = std::ranges::find(m_runs, id.value_or(-1), &Run::id);
        return found != m_runs.end() && found->length > longestRunReplayedAtOnce;
    };
    if (m_sparePlayersRun == run().id || isLong(m_playersRun)) {
        std::swap(m_player, m_sparePlayer);
        std::swap(m_playersRun, m_sparePlayersRun);
    } else if (!isLong(m_sparePlayersRun)) {
        m_sparePlayer.reset();
        m_sparePlayersRun.reset();
    }
    if (!m_player) startPlayer();
    if (std::exchange(m_playersRun, run().id) != run().id) m_player->begin(recording());
}

void Session::ask(Purpose purpose, Show show) {
    if (std::exchange(m_playerNeedsRun, false)) givePlayerTheRun();
    if (show.bot && m_player->libraries().bot != m_bot->library) {
        startPlayer();
        m_player->begin(recording());
    }
    show.view = m_view;
    m_wantsRedraw = m_rulesChanged = false;
    m_asked = {purpose, std::move(show)};
    m_player->show(m_asked->show);
}

void Session::askForWantedPlace() {
    if (m_wantsTry) return ask(Purpose::Try, {.tick = end()});
    if (std::exchange(m_inView, m_wantedPlace->run) != m_inView) {
        m_tick = m_wantedPlace->tick;
        m_playerNeedsRun = true;
    }
    ask(Purpose::Seek, {.tick = m_wantedPlace->tick});
}

void Session::advance(Tick ticks) {
    // Those who hear the signals below must not start a request of their own.
    m_asked = Asked{.show = {.tick = m_tick}};
    discardFuture();
    if (m_runIsOver) beginFreshRun(recording().nextRun(m_tick));
    runInView().assisted |= m_speed < 1 || !m_playing;
    runInView().botDriven |= m_bot.has_value();
    emit advancing();

    recordInputs(m_tick + 1);
    if (!m_playerNeedsRun) m_player->update(recording(), m_tick + 1);
    Show show{.tick = m_tick + ticks, .live = true};
    if (m_bot) show.bot = Drive{m_tick, m_bot->skill};
    ask(Purpose::Play, std::move(show));
}

void Session::discardFuture() {
    runInView().assisted |= m_tick < end() || m_inView + 1 < m_runs.size();
    m_runs.resize(m_inView + 1);
    runInView().discardAfter(m_tick);
}

void Session::recordInputs(Tick tick) {
    Recording& recording = runInView().recording;
    for (Event& event : valueChanges(tick)) recording.add(std::move(event));
    m_recordedValues = liveValues();

    std::vector<Event> events = m_controls.takeEvents(tick);
    const bool botHeldKeys = std::exchange(m_botHoldsKeys, m_bot.has_value());
    if (m_bot) return;
    if (botHeldKeys)
        for (const GameKey key : recording.keysDownAt(tick))
            recording.add(Event::keyAt(tick, key, false));
    for (Event& event : events) recording.add(std::move(event));
}

void Session::onFrame(const Frame& frame) {
    const Asked asked = std::exchange(m_asked, std::nullopt).value_or(Asked{.isStale = true});
    if (asked.isStale) return sendNext();
    if (asked.purpose == Purpose::Try) {
        m_wantsTry = false;
        runInView().length = frame.tick; // sooner, if the game asked to play again
        return sendNext();
    }
    if (asked.purpose == Purpose::Seek && m_wantedPlace == Place{m_inView, asked.show.tick})
        m_wantedPlace.reset();

    m_tick = frame.tick;
    m_runIsOver = frame.playAgain;
    m_frame = frame;
    if (asked.purpose == Purpose::Play) {
        runInView().length = m_tick;
        for (const Event& event : frame.events) runInView().recording.add(event);
    } else {
        m_recordedValues = recording().valuesAt(m_tick);
        m_clock.start(TickClock::now(), m_speed); // the time that this took is not owed to the game
    }

    const bool scores = frame.outputs.score && !std::exchange(runInView().scored, true);
    if (scores) emit scored(*frame.outputs.score);
    if (asked.show.beforeEnding && frame.tick < asked.show.tick) {
        pause();
        emit stoppedBeforeEnding();
    }
    emit frameChanged(frame);
    sendNext();
}

void Session::onFault(const Fault& fault) {
    const Asked asked = m_asked.value_or(Asked{.purpose = Purpose::Redraw});
    if (!asked.isStale && !fault.inBot && fault.kind != Fault::Kind::ComputerFailed)
        noteCrash(asked, fault);
    retirePlayer();
    if (asked.isStale) return sendNext();
    if (fault.inBot) {
        m_playWhenMended = false;
        m_bot.reset();
        emit botChanged();
    } else {
        m_fault = fault;
        if (fault.kind == Fault::Kind::ComputerFailed) m_wantedPlace.reset();
    }
    m_playing = false;
    m_wantedSteps = 0;
    emit stateChanged();
    if (fault.inBot) emit botFaulted(fault);
    sendNext();
}

/// Keeps the ticks that led to the fault, and goes as near to it as was asked. A new build's fault
/// leaves the place alone, so that the run can go on from there once the code is mended.
void Session::noteCrash(const Asked& asked, const Fault& fault) {
    Run& run = runInView();
    m_wantsTry = false;
    if (asked.purpose == Purpose::Play) {
        // A bot's last keys were lost with the player.
        run.crash = run.length = asked.show.bot ? m_tick + 1 : std::max(fault.tick, m_tick + 1);
        if (!m_wantedPlace && run.end() > m_tick) m_wantedPlace = {m_inView, run.end()};
        return;
    }
    const bool mayBeThePreview = !asked.show.preview.empty() && fault.tick == asked.show.tick;
    if (fault.kind != Fault::Kind::Lost && !mayBeThePreview) run.crash = fault.tick;
    if (!m_wantedPlace || m_wantedPlace->run != m_inView) return;
    // A mistake in draw() can spoil every tick, so it backs off only once.
    if (asked.purpose == Purpose::Seek && (m_fault || !run.crash))
        m_wantedPlace.reset();
    else
        m_wantedPlace->tick = std::min(m_wantedPlace->tick, run.end());
}

/// The ticks that it never answered did not happen.
void Session::retirePlayer() {
    m_player.reset();
    m_sparePlayer.reset();
    m_playersRun = m_sparePlayersRun = std::nullopt;
    if (m_asked && m_asked->show.live && !m_asked->isStale)
        runInView().recording.discardAfter(run().length);
    m_asked.reset();
    m_playerNeedsRun = true;
    m_recordedValues = recording().valuesAt(m_tick);
    resumeControls();
}

} // namespace palanca
