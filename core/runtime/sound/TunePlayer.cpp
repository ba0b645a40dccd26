#include "runtime/sound/TunePlayer.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

/// A note is struck, dies down a little, and ends in time for an equal one to be heard apart.
double loudnessOfNote(double seconds, double length) {
    constexpr double attack = 0.004;
    constexpr double decay = 0.15;
    const double release = std::min(0.04, length / 3);
    return std::min(1.0, seconds / attack) * (0.6 + 0.4 * std::exp(-seconds / decay)) *
           std::min(1.0, (length - seconds) / release);
}

} // namespace

TunePlayer::TunePlayer(const Tune& tune, const Music& music, double fromBeat)
    : m_notes(tune.notes), m_beatsPerSecond(beatsPerSecond(music)), m_wave(music.wave) {
    if (m_notes.empty()) m_notes.emplace_back();
    int beats = 0;
    for (const Tune::Note& note : m_notes) beats += note.beats;
    m_beat = std::fmod(fromBeat, beats);
    passEndedNotes();
}

void TunePlayer::follow(const Music& music) {
    m_beatsPerSecond = beatsPerSecond(music);
    m_wave = music.wave;
}

float TunePlayer::next() {
    const Tune::Note note = m_notes[m_index];
    const double speed = m_beatsPerSecond;
    const double sample = note.pitch > 0
                              ? m_oscillator.next(m_wave, Oscillator::cyclesPerSample(note.pitch)) *
                                    loudnessOfNote(m_beat / speed, note.beats / speed)
                              : 0;
    m_beat += speed / samplesPerSecond;
    passEndedNotes();
    return float(sample);
}

double TunePlayer::secondsLeft() const { return INFINITY; }

void TunePlayer::passEndedNotes() {
    for (; m_beat >= m_notes[m_index].beats; m_index = (m_index + 1) % m_notes.size())
        m_beat -= m_notes[m_index].beats;
}

} // namespace palanca
