#pragma once

#include "runtime/wire/SoundCue.h"

#include <random>

namespace palanca {

constexpr int samplesPerSecond = 48000;

/// `value` held between the limits; `low` if it is not a number.
inline float withinLimits(float value, float low, float high) {
    return value > high ? high : value > low ? value : low;
}

/// The samples of one note at full volume: it starts softly, slides by equal musical steps
/// between its pitches, and fades to nothing.
class Synthesiser {
public:
    static constexpr float lowestPitch = 16;
    static constexpr float highestPitch = 12000;
    static constexpr float longestSeconds = 10;

    explicit Synthesiser(const SoundCue& cue);

    bool finished() const { return m_position >= m_length; }
    /// Between -1 and 1.
    float next();

private:
    double wave();
    double noise();

    SoundCue::Wave m_wave;
    int m_length;
    int m_position = 0;
    double m_step;  ///< cycles to a sample
    double m_slide; ///< what each sample multiplies the step by
    double m_phase = 0;
    std::minstd_rand m_luck;
    double m_noiseFrom = 0;
    double m_noiseTo = 0;
    double m_noisePhase = 1;
};

} // namespace palanca
