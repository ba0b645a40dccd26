// What a game gets in place of some functions of Windows' C library.
// core/runtime/windows/player.def gives them those names for the game alone.

#include "runtime/player/Host.h"

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <new>

using palanca::Fault;

namespace {

/// What g++ makes of a `thread_local`.
struct ThreadVariable {
    std::size_t size;
    std::size_t alignment;
    void* place;
    const void* firstValue;
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the linker's names
extern "C" {

std::time_t palanca_time(std::time_t* seconds) {
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    if (seconds) *seconds = now.tv_sec;
    return now.tv_sec;
}

void palanca_exit() { palanca::host::stop(Fault::Kind::Exited); }
void palanca_abort() { palanca::host::stop(Fault::Kind::FailedCheck); }
void palanca_sleep() { palanca::host::stop(Fault::Kind::Waiting); }
int palanca_refuse() { return -1; }
int palanca_nothing_to_do() { return 0; }
char* palanca_no_variable() { return nullptr; }

void palanca_assert(const char* condition, const char* file, unsigned line) {
    std::fprintf(stderr, "%s:%u: Assertion `%s' failed.\n", file, line, condition);
    palanca_abort();
}

/// In one write. MinGW's own makes one for each letter, which is slow enough to look like a hang.
int palanca_print(std::FILE* stream, const char* format, std::va_list values) {
    char* text = nullptr;
    const int length = __mingw_vasprintf(&text, format, values);
    if (length > 0) std::fwrite(text, 1, std::size_t(length), stream);
    std::free(text);
    return length;
}

/// On the game's heap, so that it goes back in time with the rest.
void* palanca_thread_variable(ThreadVariable* variable) {
    if (variable->place) return variable->place;
    variable->place = operator new(variable->size, std::align_val_t(variable->alignment));
    if (variable->firstValue) std::memcpy(variable->place, variable->firstValue, variable->size);
    return variable->place;
}
}
// NOLINTEND(readability-identifier-naming)
