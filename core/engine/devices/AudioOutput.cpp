#include "engine/devices/AudioOutput.h"

#include "engine/devices/Mixer.h"
#include "engine/devices/SdlSubsystem.h"

#include <SDL_audio.h>

using namespace std::chrono_literals;

namespace palanca {
namespace {

/// SDL starts afresh for each, because it chooses among the sound servers only when it starts.
class SdlAudioDevice {
public:
    explicit SdlAudioDevice(Mixer& mixer) {
        SDL_AudioSpec spec{};
        spec.freq = samplesPerSecond;
        spec.format = AUDIO_F32SYS;
        spec.channels = 1;
        spec.samples = 512; // 11 ms: less than a frame
        spec.userdata = &mixer;
        spec.callback = [](void* source, Uint8* bytes, int length) {
            static_cast<Mixer*>(source)->mix(
                {reinterpret_cast<float*>(bytes), std::size_t(length) / sizeof(float)});
        };
        if (m_sdl.isRunning()) m_id = SDL_OpenAudioDevice(nullptr, 0, &spec, nullptr, 0);
        if (m_id != 0) SDL_PauseAudioDevice(m_id, 0);
    }
    ~SdlAudioDevice() {
        if (m_id != 0) SDL_CloseAudioDevice(m_id);
    }
    Q_DISABLE_COPY_MOVE(SdlAudioDevice)

    bool isPlaying() const {
        return m_id != 0 && SDL_GetAudioDeviceStatus(m_id) == SDL_AUDIO_PLAYING;
    }

private:
    SdlSubsystem m_sdl{SdlSubsystem::Kind::Audio};
    SDL_AudioDeviceID m_id = 0;
};

} // namespace

AudioOutput::AudioOutput(Mixer& mixer, std::chrono::milliseconds restAfter)
    : m_mixer(mixer), m_restAfter(restAfter), m_lastWanted(std::chrono::steady_clock::now()),
      m_thread([this](const std::stop_token& stop) { run(stop); }) {}

void AudioOutput::wake() {
    const std::scoped_lock lock(m_mutex);
    m_lastWanted = std::chrono::steady_clock::now();
    m_woken.notify_one();
}

void AudioOutput::doze() { m_lastWanted = std::chrono::steady_clock::now() - m_restAfter; }

bool AudioOutput::probe() {
    Mixer silence;
    return SdlAudioDevice(silence).isPlaying();
}

void AudioOutput::run(const std::stop_token& stop) {
    pause(stop, SdlSubsystem::windowsHeadStart);
    while (!stop.stop_requested()) {
        playUntilLostOrSilent(stop);
        if (!m_hasDevice) {
            m_state = State::Absent;
            m_mixer.clear(); // or old sounds would burst out when a device appears
            pause(stop, 1s);
        }
        std::unique_lock lock(m_mutex);
        if (isWanted()) continue;
        m_state = State::Resting;
        m_woken.wait(lock, stop, [this] { return isWanted(); });
        m_state = State::Opening;
    }
}

void AudioOutput::playUntilLostOrSilent(const std::stop_token& stop) {
    const SdlAudioDevice device(m_mixer);
    while (device.isPlaying()) {
        m_state = State::Open;
        m_hasDevice = true;
        pause(stop, 250ms);
        if (stop.stop_requested() || (!isWanted() && m_mixer.isIdle())) return;
    }
    m_hasDevice = false;
}

bool AudioOutput::isWanted() const {
    return std::chrono::steady_clock::now() - m_lastWanted.load() < m_restAfter;
}

void AudioOutput::pause(const std::stop_token& stop, std::chrono::milliseconds time) {
    std::unique_lock lock(m_mutex);
    m_woken.wait_for(lock, stop, time, [] { return false; });
}

} // namespace palanca
