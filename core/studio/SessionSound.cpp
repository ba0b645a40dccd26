#include "studio/SessionSound.h"

#include "engine/devices/Speaker.h"
#include "engine/run/Session.h"

namespace palanca {

SessionSound::SessionSound(Session& session, Speaker& speaker)
    : m_session(session), m_speaker(speaker) {
    speaker.stopAll();
    connect(&session, &Session::frameChanged, this, &SessionSound::hear);
    connect(&session, &Session::stateChanged, this,
            [this] { m_speaker.setGameRunning(m_session.isPlaying()); });
    connect(&session, &QObject::destroyed, this, [this] { m_speaker.stopAll(); });
}

void SessionSound::hear(const Frame& frame) {
    const int run = m_session.run().id;
    // Play itself skips a few ticks on a slow computer, but never a second's worth.
    if (run != m_run || frame.tick < m_tick || frame.tick > m_tick + ticksPerSecond) {
        m_speaker.stopMusic();
        m_speaker.stopLongSounds();
    }
    m_run = run;
    m_tick = frame.tick;
    for (const SoundCue& sound : frame.outputs.sounds) m_speaker.play(sound);
    if (!m_session.isPlaying()) return;
    const Music& music = frame.picture.music;
    m_places.forgetRunsBefore(m_session.runs().front().id);
    m_speaker.playMusic(music, m_places.advanceTo(run, frame.tick, music));
}

} // namespace palanca
