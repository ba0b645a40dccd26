#pragma once

#include "runtime/sound/Oscillator.h"
#include "runtime/sound/Signal.h"

namespace palanca {

/// The samples of one note at full volume: it starts softly, slides by equal musical steps
/// between its pitches, and fades to nothing.
class Synthesiser : public Signal {
public:
    static constexpr float longestSeconds = 10;

    explicit Synthesiser(const SoundCue& cue);

    float next() override;
    double secondsLeft() const override { return double(m_length - m_position) / samplesPerSecond; }

private:
    SoundCue::Wave m_wave;
    int m_length;
    int m_position = 0;
    double m_step;  ///< cycles to a sample
    double m_slide; ///< what each sample multiplies the step by
    Oscillator m_oscillator;
};

} // namespace palanca
