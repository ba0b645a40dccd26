// A game finds these before the standard library's own, whose answers would come from outside the
// run. Here luck follows the seed, and time follows the tick.

#include "runtime/player/GameCall.h"

#include <cstdlib>
#include <ctime>

#include <sys/time.h>

using palanca::gameCall;

namespace {

constexpr std::int64_t nanosecondsInASecond = 1'000'000'000;

/// Each seed starts at a time of its own, so that `srand(time(0))` gives each run its own luck.
std::time_t startOfRun() { return 1'700'000'000 + gameCall.seed % 100'000'000; }

std::int64_t nanosecondsPlayed() {
    return gameCall.tick * nanosecondsInASecond / palanca::ticksPerSecond;
}

timespec timeOfTick() {
    return {startOfRun() + nanosecondsPlayed() / nanosecondsInASecond,
            long(nanosecondsPlayed() % nanosecondsInASecond)};
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
extern "C" {

int rand() { return int(gameCall.luck.standard.next() >> 33); }
void srand(unsigned seed) {
    gameCall.luck.standard = palanca::RandomNumbers(seed + gameCall.luck.salt);
}
long random() { return rand(); }
void srandom(unsigned seed) { srand(seed); }
long lrand48() { return rand(); }
double drand48() { return gameCall.luck.standard.fraction(); }
void srand48(long seed) { srand(unsigned(seed)); }
std::uint32_t arc4random() { return std::uint32_t(gameCall.luck.standard.next()); }
std::uint32_t arc4random_uniform(std::uint32_t limit) {
    return limit == 0 ? 0 : arc4random() % limit;
}

int clock_gettime(clockid_t /*clock*/, timespec* now) {
    *now = timeOfTick();
    return 0;
}
int timespec_get(timespec* now, int base) {
    *now = timeOfTick();
    return base;
}
int gettimeofday(timeval* now, void* /*zone*/) {
    *now = {decltype(now->tv_sec)(timeOfTick().tv_sec), timeOfTick().tv_nsec / 1000};
    return 0;
}
std::clock_t clock() { return nanosecondsPlayed() / (nanosecondsInASecond / CLOCKS_PER_SEC); }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
