#pragma once

#include "runtime/player/ProgramMemory.h"

namespace palanca::trace {

inline std::uint64_t addressOf(const void* place) { return reinterpret_cast<std::uint64_t>(place); }

/// `Game`, the globals and the heap, in that order, and then the constants. Each region is whole
/// words, and has `regionBytes` at most.
Image imageOf(const LoadedLibrary& game, const ProgramMemory& memory, std::size_t regionBytes);

/// What the probes find now. One that leads outside the game's memory finds nothing.
Sampled::Reading readProbes(const std::vector<Probe>& probes, const LoadedLibrary& game,
                            const ProgramMemory& memory);

} // namespace palanca::trace
