#include "runtime/sound/Oscillator.h"

#include "runtime/sound/Signal.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace palanca {
namespace {

/// Rounds off a wave's leap from -1 to 1 at phase 0 (a "polyBLEP"). A sharp leap between two
/// samples adds whistles that are out of tune.
double leapSmoothing(double phase, double step) {
    if (phase < step) return -std::pow(1 - phase / step, 2);
    if (phase > 1 - step) return std::pow(1 - (1 - phase) / step, 2);
    return 0;
}

} // namespace

double Oscillator::cyclesPerSample(float pitch) {
    return double(withinLimits(pitch, lowestPitch, highestPitch)) / samplesPerSecond;
}

double Oscillator::next(SoundCue::Wave wave, double step) {
    const double sample = level(wave, step);
    m_phase += step;
    m_phase -= std::floor(m_phase);
    return sample;
}

/// The bright waves are turned down, to sound about as loud as the mellow ones.
double Oscillator::level(SoundCue::Wave wave, double step) {
    const double opposite = m_phase < 0.5 ? m_phase + 0.5 : m_phase - 0.5;
    switch (wave) {
    case SoundCue::Wave::Sine: return 0.55 * std::sin(2 * std::numbers::pi * m_phase);
    case SoundCue::Wave::Triangle: return 0.65 * (4 * std::abs(m_phase - 0.5) - 1);
    case SoundCue::Wave::Saw: return 0.5 * (1 - 2 * m_phase + leapSmoothing(m_phase, step));
    case SoundCue::Wave::Noise: return 0.7 * noise(step);
    case SoundCue::Wave::Square: break;
    }
    return 0.28 * ((m_phase < 0.5 ? 1 : -1) + leapSmoothing(m_phase, step) -
                   leapSmoothing(opposite, step));
}

/// Glides between random levels, several to a cycle: a low pitch rumbles and a high one hisses.
double Oscillator::noise(double step) {
    constexpr double levelsPerCycle = 8;
    m_noisePhase += std::min(1.0, levelsPerCycle * step);
    if (m_noisePhase >= 1) {
        m_noisePhase -= std::floor(m_noisePhase);
        m_noiseFrom = m_noiseTo;
        m_noiseTo = 2.0 * double(m_luck()) / double(std::minstd_rand::max()) - 1;
    }
    return std::lerp(m_noiseFrom, m_noiseTo, m_noisePhase);
}

} // namespace palanca
