#include "runtime/sound/Synthesiser.h"

#include <algorithm>
#include <cmath>

namespace palanca {

Synthesiser::Synthesiser(const SoundCue& cue)
    : m_wave(cue.wave),
      m_length(int(withinLimits(cue.seconds, 0, longestSeconds) * samplesPerSecond)),
      m_step(Oscillator::cyclesPerSample(cue.fromPitch)),
      m_slide(std::pow(Oscillator::cyclesPerSample(cue.toPitch) / m_step,
                       1.0 / std::max(m_length, 1))) {}

float Synthesiser::next() {
    if (m_position >= m_length) return 0;
    constexpr double attackSamples = 0.004 * samplesPerSecond;
    const double attack = std::min(1.0, m_position / attackSamples);
    const double fade = 1 - double(++m_position) / m_length;
    const double sample = m_oscillator.next(m_wave, m_step) * attack * fade;
    m_step *= m_slide;
    return float(sample);
}

} // namespace palanca
