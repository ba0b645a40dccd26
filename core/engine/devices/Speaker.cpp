#include "engine/devices/Speaker.h"

#include "engine/devices/AudioOutput.h"
#include "engine/devices/ClipStore.h"
#include "engine/devices/Mixer.h"

namespace palanca {

struct Speaker::Private {
    void applyGain() { mixer.setGain(muted ? 0 : volume * volume); }

    float volume = 1;
    bool muted = false;
    ClipStore clips;
    Mixer mixer;
    AudioOutput output{mixer};
};

Speaker::Speaker(QObject* parent) : QObject(parent), m_private(std::make_unique<Private>()) {
    m_private->clips.followFiles();
    connect(&m_private->clips, &ClipStore::unusable, this, &Speaker::unusable);
}

Speaker::~Speaker() = default;

void Speaker::setFolders(const QStringList& folders) { m_private->clips.setFolders(folders); }

void Speaker::play(const SoundCue& cue) {
    // A broken file is reported even where it could not be heard.
    std::shared_ptr<const Clip> clip;
    if (!cue.file.empty()) {
        clip = m_private->clips.clip(QString::fromStdString(cue.file));
        if (!clip) return;
    }
    if (m_private->muted) return;
    m_private->output.wake();
    if (m_private->output.state() != AudioOutput::State::Absent)
        m_private->mixer.play(cue, std::move(clip));
}

void Speaker::setVolume(double zeroToOne) {
    m_private->volume = withinLimits(float(zeroToOne), 0, 1);
    m_private->applyGain();
}

void Speaker::setMuted(bool muted) {
    m_private->muted = muted;
    m_private->applyGain();
}

void Speaker::stopAll() { m_private->mixer.fadeOutAll(); }

void Speaker::setGameRunning(bool running) {
    running && !m_private->muted ? m_private->output.wake() : m_private->output.doze();
}

bool Speaker::hasDevice() const { return m_private->output.hasDevice(); }

} // namespace palanca
