#pragma once

#include "compile/build/Builder.h"
#include "engine/run/PlayerProcess.h"

#include <QEventLoop>

namespace palanca {

/// Plays a recording and waits for each frame, for commands and tests. When the game asks to play
/// again the ticks go on counting, and best scores last only as long as this object.
class Replay : public QObject {
    Q_OBJECT

public:
    /// Builds the source with the recording's starting values, which need not be live.
    static BuildResult build(const std::string& source, const Recording& recording);

    Replay(const Built& built, Recording recording, View view = {});

    /// For a tick that has not been played yet.
    void add(Event event);

    /// Forwards, or back as far as the start of the present run.
    Reply goTo(Tick tick, bool draw);
    // For a traced build. Each gives a trace::Answer or a Fault.
    /// The memory at the tick of the last goTo().
    Reply copyMemory();
    /// Of the update after that tick; before any goTo(), of the making of Game.
    Reply recordNextUpdate();

signals:
    void printed(const QByteArray& text);

private:
    void startNextRun();
    Reply ask(const trace::Question& question);

    Player m_player;
    Recording m_recording;
    View m_view;
    Tick m_runStart = 0;
    Tick m_tick = -1; ///< in the present run
    std::optional<Tick> m_runEnd;
    std::optional<std::int32_t> m_score;
    std::optional<Reply> m_reply;
    QEventLoop m_loop;
};

} // namespace palanca
