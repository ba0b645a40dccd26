// A game finds these before the standard library's own, which would reach outside the run.

#include "runtime/player/GameCall.h"
#include "runtime/player/Host.h"

#include <cstdlib>
#include <ctime>
#include <iostream> // so that the streams are made on the player's heap
#include <locale>
#include <random>

#include <pthread.h>
#include <unistd.h>

namespace {

/// Sleeping would slow every tick and every replay without ever looking like a hang, so it is
/// reported at once, with its line.
[[noreturn]] void refuseToSleep() { palanca::host::stop(palanca::Fault::Kind::Waiting); }

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
extern "C" {

int pthread_create(pthread_t* /*thread*/, const pthread_attr_t* /*attributes*/,
                   void* (* /*start*/)(void*), void* /*argument*/) {
    palanca::host::stop(palanca::Fault::Kind::Thread);
}

unsigned sleep(unsigned /*seconds*/) { refuseToSleep(); }
int usleep(useconds_t /*microseconds*/) { refuseToSleep(); }
int nanosleep(const timespec* /*wanted*/, timespec* /*left*/) { refuseToSleep(); }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

std::random_device::result_type std::random_device::_M_getval() {
    return std::uint32_t(palanca::gameCall.luck.standard.next());
}

// The standard library would keep what these two allocate, on a heap that goes back in time.
bool std::ios_base::sync_with_stdio(bool /*wanted*/) { return true; }
std::locale::locale(const char* /*name*/) : locale(classic()) {}
