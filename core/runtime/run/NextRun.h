#pragma once

// What a run hands to the one after it, when a game asks to play again.

#include "runtime/wire/Messages.h"

namespace palanca {

/// Input files that span several runs depend on this step, so it can never change.
constexpr Seed seedAfter(Seed seed) { return seed * 1664525U + 1013904223U; }

std::vector<GameKey> keysDownAfter(std::span<const Event> events);
/// The values, the keys that are held and the mouse, as events of tick 0.
std::vector<Event> startAfter(std::span<const Event> events);

} // namespace palanca
