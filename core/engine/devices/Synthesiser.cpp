#include "engine/devices/Synthesiser.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace palanca {
namespace {

double cyclesPerSample(float pitch) {
    return double(withinLimits(pitch, Synthesiser::lowestPitch, Synthesiser::highestPitch)) /
           samplesPerSecond;
}

/// Rounds off a wave's leap from -1 to 1 at phase 0 (a "polyBLEP"). A sharp leap between two
/// samples adds whistles that are out of tune.
double leapSmoothing(double phase, double step) {
    if (phase < step) return -std::pow(1 - phase / step, 2);
    if (phase > 1 - step) return std::pow(1 - (1 - phase) / step, 2);
    return 0;
}

} // namespace

Synthesiser::Synthesiser(const SoundCue& cue)
    : m_wave(cue.wave),
      m_length(int(withinLimits(cue.seconds, 0, longestSeconds) * samplesPerSecond)),
      m_step(cyclesPerSample(cue.fromPitch)),
      m_slide(std::pow(cyclesPerSample(cue.toPitch) / m_step, 1.0 / std::max(m_length, 1))) {}

float Synthesiser::next() {
    if (finished()) return 0;
    constexpr double attackSamples = 0.004 * samplesPerSecond;
    const double attack = std::min(1.0, m_position / attackSamples);
    const double fade = 1 - double(++m_position) / m_length;
    const double sample = wave() * attack * fade;
    m_phase += m_step;
    m_phase -= std::floor(m_phase);
    m_step *= m_slide;
    return float(sample);
}

/// The bright waves are turned down, to sound about as loud as the mellow ones.
double Synthesiser::wave() {
    const double opposite = m_phase < 0.5 ? m_phase + 0.5 : m_phase - 0.5;
    switch (m_wave) {
    case SoundCue::Wave::Sine: return 0.55 * std::sin(2 * std::numbers::pi * m_phase);
    case SoundCue::Wave::Triangle: return 0.65 * (4 * std::abs(m_phase - 0.5) - 1);
    case SoundCue::Wave::Saw: return 0.5 * (1 - 2 * m_phase + leapSmoothing(m_phase, m_step));
    case SoundCue::Wave::Noise: return 0.7 * noise();
    case SoundCue::Wave::Square: break;
    }
    return 0.28 * ((m_phase < 0.5 ? 1 : -1) + leapSmoothing(m_phase, m_step) -
                   leapSmoothing(opposite, m_step));
}

/// Glides between random levels, several to a cycle: a low pitch rumbles and a high one hisses.
double Synthesiser::noise() {
    constexpr double levelsPerCycle = 8;
    m_noisePhase += std::min(1.0, levelsPerCycle * m_step);
    if (m_noisePhase >= 1) {
        m_noisePhase -= std::floor(m_noisePhase);
        m_noiseFrom = m_noiseTo;
        m_noiseTo = 2.0 * double(m_luck()) / double(std::minstd_rand::max()) - 1;
    }
    return std::lerp(m_noiseFrom, m_noiseTo, m_noisePhase);
}

} // namespace palanca
