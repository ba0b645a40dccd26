#pragma once

#include "build/Builder.h"
#include "run/Controls.h"
#include "run/PlayerProcess.h"
#include "run/TickClock.h"

#include <QTimer>

namespace palanca {

/// A game being played in real time. All play goes through the recording, so that a new build,
/// or a new player process after a fault, can take up the same run.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Seed firstSeed, QObject* parent = nullptr);

    /// Replays the present run on this build, silently, and goes on from there.
    void load(const Built& built);
    /// The source's values. They rule from the next tick that is played.
    void setValues(Assignments values);
    void setView(const View& view);
    const View& view() const { return m_view; }
    Controls& controls() { return m_controls; }

    void play();
    void pause();
    /// Pauses, and plays one tick.
    void step();
    void restart();

    bool isPlaying() const { return m_playing; }
    bool hasFrame() const { return m_frame.has_value(); }
    /// The last good one.
    const Frame& frame() const;
    Tick tick() const { return m_tick; }
    const Recording& recording() const { return m_recording; }
    const std::optional<Built>& built() const { return m_built; }
    const std::optional<Fault>& fault() const { return m_fault; }

signals:
    /// Before the run's first frame is asked for: the moment to set its best scores.
    void runStarted();
    /// Before any tick is played for the first time.
    void advancing();
    void frameChanged(const palanca::Frame& frame);
    /// Playing, paused or at a fault.
    void stateChanged();
    /// Under a new build the run would have ended before the tick that it had reached.
    void stoppedBeforeEnding();
    void printed(const QByteArray& text);

private:
    void startRun(Recording recording);
    void setPlaying(bool playing);
    void recover();
    void sendNext();
    void advance(Tick ticks);
    void onFrame(const Frame& frame);
    void onFault(const Fault& fault);
    void retirePlayer();
    Assignments liveValues() const;
    std::vector<Event> valueChanges(Tick tick) const;

    std::optional<Built> m_built;
    PlayerProcess* m_player = nullptr;
    Controls m_controls;
    View m_view;
    Assignments m_values;

    Recording m_recording;
    Assignments m_recordedValues; ///< at m_tick, so that no tick has to search the recording
    Tick m_tick = 0;
    std::optional<Frame> m_frame;
    std::optional<Fault> m_fault;

    bool m_playing = false;
    bool m_playWhenMended = false;
    bool m_runIsOver = false;
    TickClock m_clock;
    QTimer m_timer;

    // One request is out at a time, and what is wanted meanwhile waits here.
    std::optional<Show> m_asked;
    bool m_answerIsStale = false;
    bool m_playerNeedsRun = true;
    bool m_wantsRedraw = false;
    bool m_rulesChanged = false;
    Tick m_wantedSteps = 0;
};

} // namespace palanca
