#pragma once

#include <cstdint>
#include <string>

namespace palanca {

/// One call of playSound(). The numbers are the learner's: any of them may be absurd.
struct SoundCue {
    enum class Wave : std::uint32_t { Sine, Square, Triangle, Saw, Noise };

    std::string file; ///< a WAV in the game's folder; empty for a synthesised note
    Wave wave = Wave::Square;
    float fromPitch = 0; ///< Hz
    float toPitch = 0;
    float seconds = 0;
    float volume = 1;
    float delay = 0; ///< seconds

    bool operator==(const SoundCue&) const = default;
    auto fields(auto&& visit) {
        return visit(file, wave, fromPitch, toPitch, seconds, volume, delay);
    }
};

} // namespace palanca
