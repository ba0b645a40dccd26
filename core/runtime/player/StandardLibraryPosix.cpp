// A game finds these before the standard library's own, whose answers would come from outside the
// run. Here luck follows the seed, and time follows the tick.

#include "runtime/player/GameCall.h"
#include "runtime/player/Host.h"

#include <cstdlib>
#include <ctime>
#include <iostream> // so that the streams are made on the player's heap
#include <locale>
#include <random>

#include <pthread.h>
#include <sys/time.h>
#include <unistd.h>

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
            nanosecondsPlayed() % nanosecondsInASecond};
}

/// Sleeping would slow every tick and every replay without ever looking like a hang, so it is
/// reported at once, with its line.
[[noreturn]] void refuseToSleep() { palanca::host::stop(palanca::Fault::Kind::Waiting); }

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
extern "C" {

int rand() noexcept { return int(gameCall.luck.standard.next() >> 33); }
void srand(unsigned seed) noexcept { gameCall.luck.standard = palanca::RandomNumbers(seed); }
long random() noexcept { return rand(); }
void srandom(unsigned seed) noexcept { srand(seed); }
long lrand48() noexcept { return rand(); }
double drand48() noexcept { return gameCall.luck.standard.fraction(); }
void srand48(long seed) noexcept { srand(unsigned(seed)); }
std::uint32_t arc4random() noexcept { return std::uint32_t(gameCall.luck.standard.next()); }
std::uint32_t arc4random_uniform(std::uint32_t limit) noexcept {
    return limit == 0 ? 0 : arc4random() % limit;
}

int clock_gettime(clockid_t /*clock*/, timespec* now) noexcept {
    *now = timeOfTick();
    return 0;
}
int timespec_get(timespec* now, int base) noexcept {
    *now = timeOfTick();
    return base;
}
int gettimeofday(timeval* now, void* /*zone*/) noexcept {
    *now = {timeOfTick().tv_sec, timeOfTick().tv_nsec / 1000};
    return 0;
}
std::time_t time(std::time_t* now) noexcept {
    if (now) *now = timeOfTick().tv_sec;
    return timeOfTick().tv_sec;
}
std::clock_t clock() noexcept {
    return nanosecondsPlayed() / (nanosecondsInASecond / CLOCKS_PER_SEC);
}

int pthread_create(pthread_t* /*thread*/, const pthread_attr_t* /*attributes*/,
                   void* (* /*start*/)(void*), void* /*argument*/) noexcept {
    palanca::host::stop(palanca::Fault::Kind::Thread);
}

unsigned sleep(unsigned /*seconds*/) { refuseToSleep(); }
int usleep(useconds_t /*microseconds*/) { refuseToSleep(); }
int nanosleep(const timespec* /*wanted*/, timespec* /*left*/) { refuseToSleep(); }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

std::random_device::result_type std::random_device::_M_getval() { return arc4random(); }

// The standard library would keep what these two allocate, on a heap that goes back in time.
bool std::ios_base::sync_with_stdio(bool /*wanted*/) { return true; }
std::locale::locale(const char* /*name*/) : locale(classic()) {}
