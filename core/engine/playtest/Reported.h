#pragma once

#include <string_view>

namespace palanca {

/// What a game's `inspect` can tell the general bot, going by the game's code.
struct Reported {
    static Reported by(std::string_view source);

    bool ending() const { return win || loss; }

    bool score = false;
    bool win = false;  ///< the scene "won"
    bool loss = false; ///< the scene "lost"

    bool operator==(const Reported&) const = default;
};

} // namespace palanca
