// A `static` that `draw` makes is made again for each frame, since a look leaves no trace. Luck of
// its own gives it the same first value each time, so that a static field of stars holds still.

#include "runtime/player/GameCall.h"

#include <utility>

using palanca::gameCall;

namespace {

constinit palanca::RandomSources luckOfTheLook;
const char* outermostGuard = nullptr;

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names
/// The compiler calls these around a static's first value, unless the guard's first byte is set.
extern "C" int __wrap___cxa_guard_acquire(const char* guard) {
    if (gameCall.isLooking && (!outermostGuard || gameCall.staticsMade == 0)) {
        outermostGuard = guard;
        const auto seed = std::uint64_t(++gameCall.staticsMade) << 32 | gameCall.seed;
        luckOfTheLook = std::exchange(gameCall.luck, palanca::RandomSources(seed));
    }
    return 1;
}

extern "C" void __wrap___cxa_guard_release(char* guard) {
    *guard = 1;
    if (!gameCall.isLooking || guard != outermostGuard) return;
    outermostGuard = nullptr;
    gameCall.luck = luckOfTheLook;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
