// Apart from LuckAndTime.cpp, since Windows has this function in its header.

#include <ctime>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's names are reserved
extern "C" std::time_t time(std::time_t* seconds) {
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    if (seconds) *seconds = now.tv_sec;
    return now.tv_sec;
}
