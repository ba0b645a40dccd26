#pragma once

#include "runtime/player/general/Lookahead.h"
#include "runtime/player/general/MemoryWords.h"

namespace palanca::general {

/// Finds where the player is in a game whose `inspect` reports no box: in the two numbers that the
/// arrows keep on moving.
class SteeredNumbers {
public:
    /// Tries the arrows from there.
    static std::optional<SteeredNumbers> find(Lookahead& copies, const Snapshot& here);

    Point placeIn(const Words& memory) const;
    /// As opposed to columns and rows.
    bool arePixels() const { return m_arePixels; }
    /// Nothing unless the game was seen to draw something at that place.
    std::optional<Box> boxIn(const Words& memory) const;

private:
    std::optional<std::size_t> m_x;
    std::optional<std::size_t> m_y;
    bool m_arePixels = false;
    bool m_isDrawn = false;
};

} // namespace palanca::general
