#pragma once

// Between Host.cpp, which is the same on every system, and HostPosix.cpp or HostWindows.cpp. Those
// two also have the functions of Host.h that Host.cpp lacks.

#include "runtime/player/Host.h"

#include <array>
#include <atomic>

namespace palanca::host {

constexpr int stackLimitMiB = 8;
constexpr int busyPeriodMs = 20;           // of processor time
constexpr int busyPeriodsBeforeHang = 25;  // half a second
constexpr int loopSampleMicroseconds = 50; // between two of them
constexpr int samplesOfALoop = 3000;
constexpr int secondsBeforeWaiting = 10; // generous: a busy computer is not a hung game
constexpr std::uintptr_t nullPageEnd = 0x10000;

/// Places in the code, outermost last. That of a caller lies inside its call.
struct Stack {
    std::array<void*, 96> frames{};
    int depth = 0;
};

/// Finds an endless loop, from samples of the stack.
class LoopFinder {
public:
    void add(const Stack& sample);
    int samples() const { return m_samples; }
    /// The two ends of what ran, and then their callers.
    Stack ends() const;

private:
    Stack m_loop;
    void* m_end = nullptr; ///< the highest address seen in its function; its frame has the lowest
    int m_samples = 0;
};

/// The handler of a crash can reach only globals.
struct Process {
    int requests = -1;
    int replies = -1;
    int console = -1;
    int nowhere = -1;
    bool printing = true;
    std::array<std::span<const std::byte>, 3> libraries{}; ///< by Role
    std::atomic<bool> watching = false;
    void (*lastWords)() = nullptr;
    void* wayBack = nullptr; ///< during an attempt
    Fault faultOfAttempt;
    const void* outermostFrame = nullptr;
    std::atomic<Tick> tick = 0;
    std::atomic<std::int32_t> move = 0;
    std::atomic<int> busyPeriods = 0;
    std::atomic<int> idleSeconds = 0;
    std::array<char, 32 << 10> unsent{};
    std::size_t unsentBytes = 0;
};
extern Process process;

/// Once the four descriptors are set: the game reads nothing, and prints to standard error.
void takeOverStreams();
Fault::Kind kindOfOverflow(const Stack& stack);
/// Sends the fault and ends the process. In an attempt it only notes it, and returns.
void settle(const Stack& stack, Fault fault);
/// What an attempt gives back after a fault.
const Fault* abandonAttempt();

// From the port.
Stack ownStack();
/// On the game's thread: settles it, and goes back to where an attempt began.
[[noreturn]] void stopAt(const Stack& stack, Fault fault);
/// With no destructor or handler run.
[[noreturn]] void endProcess();

} // namespace palanca::host
