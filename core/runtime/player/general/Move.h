#pragma once

#include "runtime/wire/Event.h"

#include <optional>
#include <vector>

namespace palanca::general {

/// One bit a GameKey.
using Keys = std::uint64_t;
constexpr Keys only(GameKey key) { return Keys(1) << int(key); }
constexpr Keys firstOf(Keys keys) { return keys & ~(keys - 1); }

/// What the general bot's hands do for a few ticks.
struct Move {
    /// A game is looked at only between moves.
    static constexpr Tick longest = 12;

    Keys keys = 0;
    Tick ticks = 1;
    bool pressesAgain = false; ///< those of its keys that are down already
    std::optional<Point> mouse{};
    int wheel = 0;
    std::string typed{};

    /// Keeps its keys down for longer, and does nothing new.
    Move heldFor(Tick more) const { return {keys, more}; }
    bool onlyHolds(Keys down) const;
    /// Appends what it takes to begin it, with those keys down.
    void addEvents(Keys down, Tick tick, std::vector<Event>& events) const;

    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// In pieces, if it is longer than a move may be.
void append(Moves& moves, Move move);
/// Removes that many ticks from the start, and gives them.
Moves takeTicks(Moves& moves, Tick ticks);
Tick ticksOf(const Moves& moves);
/// For a run that has no key down at its start.
std::vector<Event> eventsOf(const Moves& moves);

} // namespace palanca::general
