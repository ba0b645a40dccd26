#pragma once

#include "runtime/wire/SoundCue.h"

namespace palanca {

/// What `draw` said should be playing. The numbers are the learner's: any of them may be absurd.
struct Music {
    std::string file{};  ///< in the game's folder
    std::string notes{}; ///< of a tune, where there is no file
    float tempo = 0;     ///< a tune's notes in a minute
    SoundCue::Wave wave = SoundCue::Wave::Triangle;
    float volume = 1;
    std::int32_t line = 0; ///< of the game's source

    bool isSilence() const { return file.empty() && notes.empty(); }
    bool operator==(const Music&) const = default;
    auto fields(auto&& visit) { return visit(file, notes, tempo, wave, volume, line); }
};

} // namespace palanca
