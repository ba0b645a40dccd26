#include "engine/devices/Mixer.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace palanca {
namespace {

constexpr float rampPerSample = 1 / (0.005F * samplesPerSecond);

/// Leaves ordinary levels alone, and bends loud ones so that they never pass 1.
float softClipped(float sample) {
    constexpr float knee = 0.7F;
    const float excess = std::abs(sample) - knee;
    if (excess <= 0) return sample;
    return std::copysign(knee + (1 - knee) * std::tanh(excess / (1 - knee)), sample);
}

} // namespace

bool Mixer::Voice::finished() const {
    if (volume <= 0 || (leaving && delay > 0)) return true;
    return clip ? position >= double(clip->samples.size()) : note.finished();
}

float Mixer::Voice::nextOfClip() {
    const auto index = std::size_t(position);
    const float following = index + 1 < clip->samples.size() ? clip->samples[index + 1] : 0;
    const float sample =
        std::lerp(clip->samples[index], following, float(position - double(index)));
    position += double(clip->rate) / samplesPerSecond;
    return sample;
}

void Mixer::Voice::addTo(std::span<float> out) {
    const int silent = std::min(delay, int(out.size()));
    delay -= silent;
    for (float& sample : out.subspan(std::size_t(silent))) {
        if (finished()) return;
        sample += volume * (clip ? nextOfClip() : note.next());
        if (leaving) volume -= rampPerSample;
    }
}

void Mixer::play(const SoundCue& cue, std::shared_ptr<const Clip> clip) {
    Voice voice{Synthesiser(cue), std::move(clip), withinLimits(cue.volume, 0, 1),
                int(withinLimits(cue.delay, 0, longestDelay) * samplesPerSecond)};
    const std::scoped_lock lock(m_mutex);
    if (!voice.finished() && std::ssize(m_voices) < maxScheduled)
        m_voices.push_back(std::move(voice));
}

void Mixer::setGain(float gain) {
    const std::scoped_lock lock(m_mutex);
    m_wantedGain = withinLimits(gain, 0, 1);
    if (m_voices.empty()) m_gain = m_wantedGain;
}

void Mixer::fadeOutAll() {
    const std::scoped_lock lock(m_mutex);
    for (Voice& voice : m_voices) voice.leaving = true;
    std::erase_if(m_voices, std::mem_fn(&Voice::finished));
}

void Mixer::clear() {
    const std::scoped_lock lock(m_mutex);
    m_voices.clear();
    m_gain = m_wantedGain;
}

bool Mixer::isIdle() const {
    const std::scoped_lock lock(m_mutex);
    return m_voices.empty();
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
        m_gain = std::clamp(m_wantedGain, m_gain - rampPerSample, m_gain + rampPerSample);
        sample = softClipped(sample) * m_gain;
    }
}

void Mixer::dismissOldest() {
    int sounding = 0;
    for (auto voice = m_voices.rbegin(); voice != m_voices.rend(); ++voice)
        if (voice->delay == 0 && !voice->leaving && ++sounding > maxSounding) voice->leaving = true;
}

} // namespace palanca
