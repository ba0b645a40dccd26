#pragma once

#include "runtime/wire/SoundCue.h"

#include <random>

namespace palanca {

/// Makes a wave, one sample at a time. Its pitch may change between any two with no click.
class Oscillator {
public:
    static constexpr float lowestPitch = 16;
    static constexpr float highestPitch = 12000;
    static double cyclesPerSample(float pitch);

    /// `step` is from cyclesPerSample().
    double next(SoundCue::Wave wave, double step);

private:
    double level(SoundCue::Wave wave, double step);
    double noise(double step);

    double m_phase = 0;
    std::minstd_rand m_luck;
    double m_noiseFrom = 0;
    double m_noiseTo = 0;
    double m_noisePhase = 1;
};

} // namespace palanca
