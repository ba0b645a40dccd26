// A game finds these before libc's. Sleeping would slow every tick and every replay without ever
// looking like a hang, so it is reported at once, with its line.

#include "player/Host.h"

#include <ctime>

#include <unistd.h>

namespace {

[[noreturn]] void refuseToSleep() { palanca::host::stop(palanca::Fault::Kind::Waiting); }

} // namespace

extern "C" unsigned sleep(unsigned /*seconds*/) { refuseToSleep(); }
extern "C" int usleep(useconds_t /*microseconds*/) { refuseToSleep(); }
extern "C" int nanosleep(const timespec* /*wanted*/, timespec* /*left*/) { refuseToSleep(); }
