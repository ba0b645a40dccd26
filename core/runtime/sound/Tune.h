#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace palanca {

/// What a text such as "C4 E4 G4 - do5 ." says to play.
struct Tune {
    struct Note {
        float pitch = 0; ///< Hz; 0 for a rest
        int beats = 1;
        bool operator==(const Note&) const = default;
    };

    static Tune read(std::string_view text);

    std::vector<Note> notes;
    std::vector<std::string> badNotes; ///< as written; each is played as a rest
};

} // namespace palanca
