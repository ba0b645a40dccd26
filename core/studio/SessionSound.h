#pragma once

#include "engine/devices/MusicPlaces.h"

#include <QObject>

namespace palanca {

class Session;
class Speaker;
struct Frame;

/// Makes a speaker sound as a session's game does: the music goes with the tick in view, and a
/// restart or a rewind leaves no long sound behind.
class SessionSound : public QObject {
    Q_OBJECT

public:
    SessionSound(Session& session, Speaker& speaker);

private:
    void hear(const Frame& frame);

    Session& m_session;
    Speaker& m_speaker;
    MusicPlaces m_places;
    int m_run = 0;
    Tick m_tick = 0;
};

} // namespace palanca
