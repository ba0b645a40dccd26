#pragma once

#include "build/Builder.h"
#include "run/Controls.h"
#include "run/PlayerProcess.h"
#include "run/Run.h"
#include "run/TickClock.h"

#include <QTimer>

namespace palanca {

/// A game being played in real time. All play goes through the recording, so that any past tick
/// can be shown, and a new build, or a new player process after a fault, can take up the same run.
///
/// Session.cpp takes note of what is wanted. SessionRequests.cpp gets it from the player.
class Session : public QObject {
    Q_OBJECT

public:
    /// A tick of one of runs().
    struct Place {
        std::size_t run = 0;
        Tick tick = 0;
        bool operator==(const Place&) const = default;
    };
    struct Bot {
        Library library;
        BotSkill skill = BotSkill::Average;
        bool operator==(const Bot&) const = default;
    };
    static constexpr double slowest = 1.0 / 8;
    static constexpr double fastest = 2;

    explicit Session(Seed firstSeed, QObject* parent = nullptr);

    /// Replays the run in view on this build, silently, and goes on from there.
    void load(const Built& built);
    /// The source's values. They rule from the next tick that is played.
    void setValues(Assignments values);
    void setView(const View& view);
    const View& view() const { return m_view; }
    Controls& controls() { return m_controls; }

    /// From the past, this discards what followed.
    void play();
    void pause();
    /// Pauses, and goes one tick on: along the recording while there is any, and then by playing.
    void step();
    void stepBack();
    void restart();
    void setSpeed(double speed);
    double speed() const { return m_speed; }

    /// Pauses, and shows that tick as it was played, until a slider moves. Of several calls in
    /// quick succession the last one counts. A fault stays on show.
    void seek(Tick tick);
    void seek(Place place);
    /// Makes the recording, as far as `end`, the present run, and pauses at `at`. Constants that it
    /// does not set take the source's values. If it faults, end() is the tick before.
    void open(Recording recording, Tick at, Tick end);

    /// Opens the tick at which a check failed. That run was played with the check's values, so
    /// there is nothing to compare it with until the learner changes something.
    void openEvidence(Recording recording, Tick at);
    bool showsEvidence() const { return m_evidenceRun == run().id; }

    /// The bot plays whenever the game does, run after run, until a key or a click.
    void setBot(std::optional<Bot> bot);
    const std::optional<Bot>& bot() const { return m_bot; }

    bool isPlaying() const { return m_playing; }
    /// A frame has been asked for, and has not come yet.
    bool isBusy() const { return m_asked.has_value(); }
    bool hasFrame() const { return m_frame.has_value(); }
    /// The last good one.
    const Frame& frame() const;
    const std::optional<Built>& built() const { return m_built; }
    const std::optional<Fault>& fault() const { return m_fault; }

    /// The present run, after the one that just ended if there is one.
    const std::vector<Run>& runs() const { return m_runs; }
    Place place() const { return {m_inView, m_tick}; }
    /// What place() will be once the player has answered.
    Place destination() const;
    // Of the run in view.
    const Run& run() const { return m_runs.at(m_inView); }
    const Recording& recording() const { return run().recording; }
    Tick tick() const { return m_tick; }
    Tick end() const { return run().end(); }
    /// The values that tick() was played with.
    const Assignments& recordedValues() const { return m_recordedValues; }
    /// The events, for that tick, that turn recordedValues() into the source's.
    std::vector<Event> valueChanges(Tick tick) const;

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
    /// Under a new build the run would have ended before the tick that it had reached.
    void stoppedBeforeEnding();
    void printed(const QByteArray& text);

private:
    enum class Purpose { Play, Redraw, Seek, Try };
    struct Asked {
        Purpose purpose = Purpose::Play;
        Show show{};
        bool isStale = false; ///< its run is no longer in view
    };

    Run& runInView() { return m_runs.at(m_inView); }
    void beginRun(Run run);
    void beginFreshRun(Recording recording);
    void setPlaying(bool playing);
    void resumeControls();
    void recover();
    Assignments liveValues() const;

    void sendNext();
    void startPlayer();
    void givePlayerTheRun();
    void ask(Purpose purpose, Show show);
    void askForWantedPlace();
    void advance(Tick ticks);
    void discardFuture();
    void recordInputs(Tick tick);
    void onFrame(const Frame& frame);
    void onFault(const Fault& fault);
    void noteCrash(const Asked& asked, const Fault& fault);
    void retirePlayer();

    std::optional<Built> m_built;
    Player m_player;
    Player m_sparePlayer;            ///< idle, with the run that is not in view
    std::optional<int> m_playersRun; ///< the id of the run that it has been given
    std::optional<int> m_sparePlayersRun;
    Controls m_controls;
    View m_view;
    Assignments m_values;
    std::optional<Bot> m_bot;
    bool m_botHoldsKeys = false;

    std::vector<Run> m_runs;
    std::size_t m_inView = 0;
    int m_lastRunId = 0;
    std::optional<int> m_evidenceRun;
    Tick m_tick = 0;
    Assignments m_recordedValues; ///< at m_tick, so that no tick has to search the recording
    std::optional<Frame> m_frame;
    std::optional<Fault> m_fault;

    bool m_playing = false;
    bool m_playWhenMended = false;
    bool m_runIsOver = false;
    bool m_previewsValues = true;
    double m_speed = 1;
    TickClock m_clock;
    QTimer m_timer;

    // One request is out at a time, and what is wanted meanwhile waits here.
    std::optional<Asked> m_asked;
    std::optional<Place> m_wantedPlace;
    bool m_wantsTry = false; ///< an opened recording is played to its end, to see if it faults
    bool m_playerNeedsRun = true;
    bool m_wantsRedraw = false;
    bool m_rulesChanged = false;
    Tick m_wantedSteps = 0;
};

} // namespace palanca
