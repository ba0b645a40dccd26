#pragma once

#include "compile/build/Builder.h"
#include "engine/run/Drivers.h"
#include "engine/run/PlayerRequests.h"
#include "engine/run/TickClock.h"

#include <QTimer>

namespace palanca {

/// A game being played in real time. All play goes through the recording, so that any past tick
/// can be shown, and a new build, or a new player process after a fault, can take up the same run.
///
/// It notes what is wanted, and decides what to ask for next. RunHistory keeps the runs,
/// PlayerRequests talks to the player process, and Drivers knows who is at the controls.
class Session : public QObject {
    Q_OBJECT

public:
    using Place = RunPlace;
    using Bot = Drivers::Bot;
    static constexpr double slowest = 1.0 / 8;
    static constexpr double fastest = 2;

    explicit Session(Seed firstSeed, QObject* parent = nullptr);

    /// Replays the run in view on this build, silently, and goes on from there.
    void load(const Built& built);
    /// The compiler is at work, and the next player can start meanwhile.
    void expectBuild() { m_requests.expectBuild(); }
    /// The source's values. They rule from the next tick that is played.
    void setValues(Assignments values);
    void setView(const View& view);
    const View& view() const { return m_view; }
    Controls& controls() { return m_drivers.controls(); }

    /// From the past, this discards what followed.
    void play();
    void pause();
    /// Pauses, and goes one tick on: along the recording while there is any, and then by playing.
    void step();
    void stepBack() { seek(m_history.before(destination())); }
    void restart();
    void setSpeed(double speed);
    double speed() const { return m_speed; }

    /// Pauses, and shows that tick as it was played, until a slider moves. Of several calls in
    /// quick succession the last one counts. A fault stays on show.
    void seek(Tick tick) { seek({destination().run, tick}); }
    void seek(Place place);
    /// Makes the recording, as far as `end`, the present run, and pauses at `at`. Constants that it
    /// does not set take the source's values. If it faults, end() is the tick before.
    void open(Recording recording, Tick at, Tick end);

    /// Opens the tick at which a check failed. That run was played with the check's values, so
    /// there is nothing to compare it with until the learner changes something.
    void openEvidence(Recording recording, Tick at);
    bool showsEvidence() const { return m_evidenceRun == run().id; }

    /// The bot plays whenever the game does, run after run, until a key or a click.
    void setBot(const std::optional<Bot>& bot);
    const std::optional<Bot>& bot() const { return m_drivers.bot(); }

    bool isPlaying() const { return m_playing; }
    /// A frame has been asked for, and has not come yet.
    bool isBusy() const { return m_requests.pending().has_value(); }
    /// From pastChanged() until settled().
    bool isSettling() const { return m_isSettling; }
    bool hasFrame() const { return m_frame.has_value(); }
    /// The last good one.
    const Frame& frame() const;
    const std::optional<Built>& built() const { return m_built; }
    const std::optional<Fault>& fault() const { return m_fault; }

    /// The present run, after the one that just ended if there is one.
    const std::vector<Run>& runs() const { return m_history.runs(); }
    Place place() const { return m_history.place(); }
    /// What place() will be once the player has answered.
    Place destination() const;
    // Of the run in view.
    const Run& run() const { return m_history.run(); }
    const Recording& recording() const { return run().recording; }
    Tick tick() const { return m_history.tick(); }
    Tick end() const { return run().end(); }
    /// The values that tick() was played with.
    const Assignments& recordedValues() const { return m_history.values(); }
    /// The events, for that tick, that turn recordedValues() into the source's.
    std::vector<Event> valueChanges(Tick tick) const {
        return m_history.changesTo(liveValues(), tick);
    }
    /// Those of them that a paused frame is drawn with: none after a seek, until a slider moves.
    std::vector<Event> preview() const {
        return m_wanted.preview ? valueChanges(tick()) : std::vector<Event>();
    }

signals:
    /// Before the run's first frame is asked for: the moment to set its best scores.
    void runStarted();
    /// Before any tick is played for the first time. What followed tick() is gone by now.
    void advancing();
    void frameChanged(const palanca::Frame& frame);
    /// With the frame in which a run submits its first score.
    void scored(std::int32_t score);
    /// Playing, paused or at a fault.
    void stateChanged();
    void speedChanged();
    void valuesChanged(); ///< the source's live ones
    void botChanged();
    /// The game is paused, and the bot has left the controls.
    void botFaulted(const palanca::Fault& fault);
    /// A new build or an opened recording: there are ticks that no frameChanged() has told of.
    void pastChanged();
    /// The first frame after that, or its fault, has had time to reach the screen. Whatever starts
    /// a player or a compiler of its own waits for this, and so takes nothing from that frame.
    void settled();
    /// Under a new build the run would have ended before the tick that it had reached.
    void stoppedBeforeEnding();
    void printed(const QByteArray& text);

private:
    using Purpose = PlayerRequests::Purpose;
    using Request = PlayerRequests::Request;

    /// One request is out at a time, and what is wanted meanwhile waits here.
    struct Wanted {
        std::optional<Place> place{};
        Tick steps = 0;
        bool play = false; ///< also at a fault, for when that is mended
        bool redraw = false;
        bool trial = false;  ///< an opened recording is played to its end, to see if it faults
        bool preview = true; ///< a paused frame is drawn with the source's values
        bool stopBeforeEnding = false; ///< the rules have changed under the run
        bool nextRun = false;          ///< the game has asked to play again
    };

    void beginRun(Run run);
    void beginFreshRun(Recording recording);
    void setPlaying(bool playing);
    void resumeControls();
    void takeUpNewPast();
    void recover();
    void noteAnswer();
    Assignments liveValues() const;

    void sendNext();
    void ask(Purpose purpose, Show show);
    void advance(Tick ticks);
    void onFrame(const Request& request, const Frame& frame);
    void onFault(const Request& request, const Fault& fault);
    void noteCrash(const Request& request, const Fault& fault);
    void abandon(const Request& request);

    RunHistory m_history;
    PlayerRequests m_requests{m_history};
    Drivers m_drivers;
    Wanted m_wanted;

    std::optional<Built> m_built;
    Assignments m_values;
    View m_view;
    std::optional<int> m_evidenceRun;
    std::optional<Frame> m_frame;
    std::optional<Fault> m_fault;

    bool m_playing = false;
    double m_speed = 1;
    TickClock m_clock;
    QTimer m_timer;
    bool m_isSettling = false;
    QTimer m_headStart;
};

} // namespace palanca
