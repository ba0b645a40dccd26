#pragma once

#include "runtime/wire/SoundCue.h"

#include <string_view>
#include <vector>

namespace palanca {

/// One note or sound file, as far as the source alone tells.
struct WrittenNote {
    SoundCue cue; ///< a number that is only worked out while the game runs is NaN

    bool isComplete() const;
    /// Whether this text could have made that sound.
    bool matches(const SoundCue& heard) const;
    /// With the numbers that it lacks taken from `heard`.
    SoundCue completedBy(const SoundCue& heard) const;
};

/// A `const Sound`, or calls of playSound() one after another.
struct WrittenSound {
    std::string name; ///< of its constant, its file or its function; no two share one
    int line = 0;
    std::vector<WrittenNote> notes;
};

/// In the order of the source, which need not build.
std::vector<WrittenSound> findSounds(std::string_view source);

} // namespace palanca
