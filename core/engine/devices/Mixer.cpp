#include "engine/devices/Mixer.h"

#include "runtime/sound/Synthesiser.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace palanca {
namespace {

constexpr float rampPerSample = 1 / (0.005F * samplesPerSecond);

float ramped(float level, float wanted) {
    return std::clamp(wanted, level - rampPerSample, level + rampPerSample);
}

/// Leaves ordinary levels alone, and bends loud ones so that they never pass 1.
float softClipped(float sample) {
    constexpr float knee = 0.7F;
    const float excess = std::abs(sample) - knee;
    if (excess <= 0) return sample;
    return std::copysign(knee + (1 - knee) * std::tanh(excess / (1 - knee)), sample);
}

} // namespace

bool Mixer::Voice::finished() const {
    return (leaving && (level <= 0 || delay > 0)) || signal->secondsLeft() <= 0;
}

bool Mixer::Voice::isLong() const {
    return !isMusic && double(delay) / samplesPerSecond + signal->secondsLeft() > longSound;
}

void Mixer::Voice::addTo(std::span<float> out) {
    if (held && delay > 0) return;
    const int silent = std::min(delay, int(out.size()));
    delay -= silent;
    const bool isStopping = held || leaving;
    for (float& sample : out.subspan(std::size_t(silent))) {
        if (isStopping && level <= 0) return;
        sample += level * signal->next();
        level = ramped(level, isStopping ? 0 : volume);
    }
}

void Mixer::play(const SoundCue& cue, std::shared_ptr<Signal> signal) {
    const float volume = withinLimits(cue.volume, 0, 1);
    Voice voice{.signal = signal ? std::move(signal) : std::make_shared<Synthesiser>(cue),
                .file = cue.file,
                .volume = volume,
                .level = volume,
                .delay = int(withinLimits(cue.delay, 0, longestDelay) * samplesPerSecond)};
    const std::scoped_lock lock(m_mutex);
    if (volume > 0 && !voice.finished() && std::ssize(m_voices) < maxScheduled)
        m_voices.push_back(std::move(voice));
}

template <class Test> void Mixer::fadeOutIf(Test test) {
    const std::scoped_lock lock(m_mutex);
    for (Voice& voice : m_voices) voice.leaving |= test(voice);
    std::erase_if(m_voices, std::mem_fn(&Voice::finished));
}

void Mixer::fadeOut(const std::string& file) {
    fadeOutIf([&file](const Voice& voice) { return voice.file == file; });
}

void Mixer::fadeOutLongSounds() { fadeOutIf(std::mem_fn(&Voice::isLong)); }

void Mixer::fadeOutAll() {
    fadeOutIf([](const Voice& /*voice*/) { return true; });
}

void Mixer::holdLongSounds(bool held) {
    const std::scoped_lock lock(m_mutex);
    for (Voice& voice : m_voices) voice.held = held && voice.isLong();
}

void Mixer::setMusic(const std::shared_ptr<Signal>& signal, float volume) {
    fadeOutIf([&signal](const Voice& voice) { return voice.isMusic && voice.signal != signal; });
    if (!signal) return;
    const std::scoped_lock lock(m_mutex);
    const auto present = std::ranges::find_if(m_voices, &Voice::isPresentMusic);
    Voice& music = present != m_voices.end()
                       ? *present
                       : m_voices.emplace_back(Voice{.signal = signal, .isMusic = true});
    music.volume = withinLimits(volume, 0, 1);
}

bool Mixer::hasMusic() const {
    const std::scoped_lock lock(m_mutex);
    return std::ranges::any_of(m_voices, &Voice::isPresentMusic);
}

void Mixer::setGain(float gain) {
    const std::scoped_lock lock(m_mutex);
    m_wantedGain = withinLimits(gain, 0, 1);
    if (m_voices.empty()) m_gain = m_wantedGain;
}

void Mixer::clear() {
    const std::scoped_lock lock(m_mutex);
    m_voices.clear();
    m_gain = m_wantedGain;
}

bool Mixer::isIdle() const {
    const std::scoped_lock lock(m_mutex);
    return std::ranges::all_of(m_voices, &Voice::held);
}

void Mixer::mix(std::span<float> out) {
    std::ranges::fill(out, 0.0F);
    const std::scoped_lock lock(m_mutex);
    if (m_voices.empty()) {
        m_gain = m_wantedGain;
        return;
    }
    dismissOldest();
    for (Voice& voice : m_voices) voice.addTo(out);
    std::erase_if(m_voices, std::mem_fn(&Voice::finished));
    for (float& sample : out) {
        m_gain = ramped(m_gain, m_wantedGain);
        sample = softClipped(sample) * m_gain;
    }
}

void Mixer::dismissOldest() {
    int sounding = 0;
    for (auto voice = m_voices.rbegin(); voice != m_voices.rend(); ++voice)
        if (voice->delay == 0 && !voice->isMusic && !voice->leaving && ++sounding > maxSounding)
            voice->leaving = true;
}

} // namespace palanca
