#pragma once

#include "runtime/sound/Oscillator.h"
#include "runtime/sound/Signal.h"
#include "runtime/sound/Tune.h"
#include "runtime/wire/Music.h"

#include <atomic>

namespace palanca {

/// Plays a tune round and round.
class TunePlayer : public Signal {
public:
    static constexpr float slowestTempo = 10; ///< notes in a minute
    static constexpr float fastestTempo = 3000;
    static double beatsPerSecond(const Music& music) {
        return withinLimits(music.tempo, slowestTempo, fastestTempo) / 60.0;
    }

    TunePlayer(const Tune& tune, const Music& music, double fromBeat);

    /// Takes its tempo and its wave, with no break, while another thread plays.
    void follow(const Music& music);
    float next() override;
    double secondsLeft() const override;

private:
    void passEndedNotes();

    std::vector<Tune::Note> m_notes;
    std::atomic<double> m_beatsPerSecond;
    std::atomic<SoundCue::Wave> m_wave;
    std::size_t m_index = 0;
    double m_beat = 0; ///< within that note
    Oscillator m_oscillator;
};

} // namespace palanca
