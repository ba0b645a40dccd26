#include "system/Ending.h"

#include <cstdio>

#include <process.h>
#include <windows.h>

namespace palanca::os {

/// An ordinary exit kills the other threads and then tidies up each DLL. That waits for ever if one
/// of them, though Qt took it for finished, still held a lock.
int endProgram(int status) {
    std::fflush(nullptr);
    _cexit();
    TerminateProcess(GetCurrentProcess(), UINT(status));
    return status;
}

} // namespace palanca::os
