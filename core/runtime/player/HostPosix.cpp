#include "runtime/player/Host.h"

#include "runtime/player/Heap.h"
#include "runtime/player/Pages.h"
#include "runtime/wire/Wire.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>

#include <cxxabi.h>
#include <execinfo.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

namespace palanca::host {
namespace {

constexpr rlim_t addressLimit = 4 * memoryLimit; // the game, its bot, and copies of the game
constexpr int backgroundNiceness = 10;
constexpr rlim_t stackLimit = 8 << 20;
constexpr suseconds_t busyPeriod = 20'000;   // microseconds of processor time
constexpr int busyPeriodsBeforeHang = 25;    // half a second
constexpr suseconds_t loopSamplePeriod = 50; // microseconds
constexpr int samplesOfALoop = 3000;
constexpr int secondsBeforeWaiting = 10; // generous: a busy computer is not a hung game

/// Return addresses, outermost last.
struct Stack {
    std::array<void*, 96> frames{};
    int depth = 0;
};

/// Signal handlers can reach only globals.
struct Process {
    int requests = -1;
    int replies = -1;
    int console = -1;
    int nowhere = -1;
    bool printing = true;
    std::array<std::span<const std::byte>, 3> libraries{}; ///< by Role
    bool givingWay = false;
    bool watching = false;
    void (*lastWords)() = nullptr;
    sigjmp_buf* wayBack = nullptr; ///< during an attempt
    Fault faultOfAttempt;
    std::uintptr_t stackTop = 0;
    const void* outermostFrame = nullptr;
    std::atomic<Tick> tick = 0;
    std::atomic<std::int32_t> move = 0;
    std::atomic<int> busyPeriods = 0;
    std::atomic<int> idleSeconds = 0;
    Stack loop;
    void* loopEnd = nullptr; ///< the highest address seen in its function; its frame has the lowest
    int loopSamples = 0;
    std::array<char, 32 << 10> unsent{};
    std::size_t unsentBytes = 0;
} process;

/// Writes what was waiting to be sent, and then `more`.
void flush(std::string_view more = {}) {
    const std::string_view unsent(process.unsent.data(), std::exchange(process.unsentBytes, 0));
    for (std::string_view bytes : {unsent, more}) {
        while (!bytes.empty()) {
            const ssize_t count = write(process.replies, bytes.data(), bytes.size());
            if (count < 0 && errno != EINTR) _exit(EXIT_FAILURE);
            bytes.remove_prefix(std::max<ssize_t>(count, 0));
        }
    }
}

/// `signalReturn` is where a handler would return to. The frame after it is the interrupted
/// instruction itself; every other frame points just past a call.
Stack captureStack(const void* signalReturn = nullptr) {
    Stack stack;
    stack.depth = backtrace(stack.frames.data(), int(stack.frames.size()));
    for (int i = stack.depth - 1; i > 0; i--)
        if (stack.frames[i - 1] != signalReturn)
            stack.frames[i] = static_cast<char*>(stack.frames[i]) - 1;
    return stack;
}

[[noreturn]] void stopAt(const Stack& stack, Fault fault) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, nullptr);
    const bool goesOn = process.wayBack && fault.kind != Fault::Kind::ComputerFailed;
    if (process.lastWords && !goesOn) std::exchange(process.lastWords, nullptr)();

    fault.tick = process.tick;
    fault.move = process.move;
    std::size_t count = 0;
    for (int i = 0; i < stack.depth && count < fault.stack.size(); i++) {
        const auto offsetIn = [&](Role role) -> std::uint32_t {
            const std::span<const std::byte> library = process.libraries[std::size_t(role)];
            const auto offset = std::uintptr_t(stack.frames[i]) - std::uintptr_t(library.data());
            return offset < library.size() ? offset : 0;
        };
        // The game and its bot are never on the stack together. A check calls them both, and is to
        // blame only if it is the innermost.
        const std::uint32_t inBot = offsetIn(Role::Bot);
        const std::uint32_t inChecks = count == 0 || fault.inChecks ? offsetIn(Role::Checks) : 0;
        fault.inBot |= inBot != 0;
        fault.inChecks |= inChecks != 0;
        if (const std::uint32_t offset = inBot + inChecks + offsetIn(Role::Game))
            fault.stack[count++] = offset;
    }
    if (goesOn) {
        process.faultOfAttempt = fault;
        siglongjmp(*process.wayBack, 1);
    }
    // The bytes of encode(Reply(fault)), without the heap.
    static_assert(std::is_same_v<std::variant_alternative_t<0, Reply>, Fault>);
    const struct {
        wire::Length length;
        wire::Length alternative;
        Fault fault;
    } message{sizeof(wire::Length) + sizeof fault, 0, fault};
    flush({reinterpret_cast<const char*>(&message), sizeof message});
    _exit(EXIT_FAILURE);
}

/// A call through a null function pointer lands where there is no code to unwind from.
void stepBackToCaller([[maybe_unused]] mcontext_t& machine) {
#if defined(__x86_64__)
    if (machine.gregs[REG_RIP] != 0) return;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the register holds an address
    machine.gregs[REG_RIP] = *reinterpret_cast<const greg_t*>(machine.gregs[REG_RSP]) - 1;
    machine.gregs[REG_RSP] += sizeof(greg_t);
#elif defined(__aarch64__)
    if (machine.pc == 0) machine.pc = machine.regs[30] - 1;
#endif
}

std::uintptr_t stackPointer(const mcontext_t& machine) {
#if defined(__x86_64__)
    return std::uintptr_t(machine.gregs[REG_RSP]);
#elif defined(__aarch64__)
    return machine.sp;
#endif
}

/// A huge variable leaves its function no stack at all, so its first call would fail, on any line.
/// With a little stack down there, it gets as far as the line that fills the variable with zeros.
bool lendStack(std::uintptr_t pointer) {
    constexpr std::uintptr_t piece = 64 << 10;
    return mmap(reinterpret_cast<void*>((pointer / piece - 4) * piece), 6 * piece,
                PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1,
                0) != MAP_FAILED;
}

bool repeatsACall(const Stack& stack) {
    const std::span frames = std::span(stack.frames).first(std::size_t(stack.depth));
    return std::ranges::any_of(
        frames, [frames](void* frame) { return std::ranges::count(frames, frame) > 2; });
}

void onCrash(int signal, siginfo_t* info, void* context) {
    if (signal == SIGSEGV && pages::allowWrite(info->si_addr)) return;
    mcontext_t& machine = static_cast<ucontext_t*>(context)->uc_mcontext;
    stepBackToCaller(machine);
    const Stack stack = captureStack(__builtin_return_address(0));
    const auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
    Fault::Kind kind = Fault::Kind::BadMemory;
    if (signal == SIGFPE) kind = Fault::Kind::DivisionByZero;
    if (signal == SIGABRT) kind = Fault::Kind::FailedCheck;
    if (signal == SIGSEGV && info->si_code != SI_KERNEL) {
        const std::uintptr_t lowest = stackPointer(machine) - 4096;
        if (address < 0x10000) kind = Fault::Kind::NullPointer;
        if (address >= lowest && address < process.stackTop)
            kind = repeatsACall(stack) ? Fault::Kind::EndlessRecursion : Fault::Kind::LargeVariable;
        if (kind == Fault::Kind::LargeVariable && lendStack(lowest)) return;
    }
    stopAt(stack, {.kind = kind, .size = int(stackLimit >> 20)});
}

/// The frames that every sample shares lead to the function that holds the loop, rather than to
/// whatever that loop was calling when time ran out.
void narrowToLoop(const Stack& sample) {
    Stack& loop = process.loop;
    int shared = 0;
    while (shared < std::min(loop.depth, sample.depth) &&
           loop.frames[loop.depth - 1 - shared] == sample.frames[sample.depth - 1 - shared])
        shared++;
    const int kept = std::min(loop.depth, shared + 1);
    std::copy_n(loop.frames.begin() + loop.depth - kept, kept, loop.frames.begin());
    if (std::exchange(loop.depth, kept) != kept || !process.loopEnd)
        process.loopEnd = loop.frames[0];
    if (sample.depth < kept) return;
    loop.frames[0] = std::min(loop.frames[0], sample.frames[sample.depth - kept]);
    process.loopEnd = std::max(process.loopEnd, sample.frames[sample.depth - kept]);
}

/// Unwinding ends early in the linker's stubs, through which every call to the API passes.
bool isWhole(const Stack& stack) {
    return stack.depth > 0 && stack.frames[stack.depth - 1] == process.outermostFrame;
}

/// The processor's timer is too coarse to catch a loop that spends nearly all its time in what it
/// calls, so the clock takes the samples, in a quick burst.
void sampleSoon() {
    const itimerval soon{.it_interval = {1, 0}, .it_value = {0, loopSamplePeriod}};
    setitimer(ITIMER_REAL, &soon, nullptr);
}

void onProcessorTime(int /*signal*/, siginfo_t* /*info*/, void* /*context*/) {
    process.idleSeconds = 0; // a game that gets little of a busy computer is not waiting
    if (++process.busyPeriods != busyPeriodsBeforeHang) return;
    process.loop = {};
    process.loopEnd = nullptr;
    process.loopSamples = 0;
    sampleSoon();
}

void onClockTime(int /*signal*/, siginfo_t* /*info*/, void* /*context*/) {
    const bool hung = process.busyPeriods >= busyPeriodsBeforeHang;
    if (!hung && ++process.idleSeconds < secondsBeforeWaiting) return;
    const Stack sample = captureStack(__builtin_return_address(0));
    if (!hung) stopAt(sample, {.kind = Fault::Kind::Waiting});

    // An attempt needs no line, but must not be left in the middle of the player's own malloc.
    if (process.wayBack)
        return UsingHeap::present ? stopAt({}, {.kind = Fault::Kind::EndlessLoop}) : sampleSoon();
    if (!isWhole(process.loop)) process.loop = sample;
    if (isWhole(sample)) narrowToLoop(sample);
    if (++process.loopSamples < samplesOfALoop) return sampleSoon();
    Stack ends = process.loop;
    std::shift_right(ends.frames.begin(), ends.frames.end(), 1);
    ends.frames[0] = process.loopEnd;
    ends.depth = std::min(ends.depth + 1, int(ends.frames.size()));
    stopAt(ends, {.kind = Fault::Kind::EndlessLoop});
}

void handle(int signal, void (*handler)(int, siginfo_t*, void*)) {
    struct sigaction action {};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    sigaction(signal, &action, nullptr);
}

/// With no `catch` above the game, this runs while the stack still shows the `throw`.
[[noreturn]] void onUncaughtException() {
    if (process.wayBack) {
        abi::__cxa_end_catch(); // or each attempt would leave its exception behind
        stop(Fault::Kind::Exception);
    }
    try {
        if (std::current_exception()) throw;
    } catch (const std::bad_alloc&) {
        stop(Fault::Kind::OutOfMemory, 0, memoryLimitMiB);
    } catch (const std::exception& exception) {
        stop(Fault::Kind::Exception, 0, 0, exception.what());
    } catch (const char* text) {
        stop(Fault::Kind::Exception, 0, 0, text);
    } catch (...) {
    }
    stop(Fault::Kind::Exception);
}

void onExit() {
    std::atexit(onExit); // for the next time, if this is an attempt
    stop(Fault::Kind::Exited);
}

void catchCrashes() {
    static std::array<char, 1 << 17> spareStack;
    const stack_t stack{.ss_sp = spareStack.data(), .ss_size = spareStack.size()};
    sigaltstack(&stack, nullptr);
    const Stack first = captureStack(); // this loads a library, which a handler must not do
    if (first.depth > 0) process.outermostFrame = first.frames[first.depth - 1];
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP})
        handle(signal, onCrash);
    handle(SIGPROF, onProcessorTime);
    handle(SIGALRM, onClockTime);
    std::set_terminate(onUncaughtException);
    std::atexit(onExit);
}

void lowerLimit(int resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max); // a game cannot lift it
    setrlimit(resource, &limit);
}

} // namespace

void prepareProcess() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    clearenv(); // a run owes nothing to the computer that plays it
    setenv("TZ", "UTC0", 1);
    lowerLimit(RLIMIT_AS, addressLimit);
    lowerLimit(RLIMIT_STACK, stackLimit);
    lowerLimit(RLIMIT_CORE, 0);
    lowerLimit(RLIMIT_NPROC, 0);
    process.stackTop = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));

    process.requests = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 100);
    process.replies = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 100);
    process.console = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 100);
    process.nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(process.nowhere, STDIN_FILENO);
    dup2(process.console, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0); // what was printed just before a crash matters most
    catchCrashes();
}

void resetPrinting() {
    static const std::ios untouched(nullptr);
    std::cout.copyfmt(untouched);
    std::cout.clear();
}

void closeOffFiles() { lowerLimit(RLIMIT_NOFILE, STDERR_FILENO + 1); }

void noteLibrary(Role role, std::span<const std::byte> addresses) {
    process.libraries.at(std::size_t(role)) = addresses;
}

void noteMove(std::int32_t move) { process.move.store(move, std::memory_order_relaxed); }

void giveWay() {
    if (std::exchange(process.givingWay, true)) return;
    if (getpriority(PRIO_PROCESS, 0) < backgroundNiceness)
        setpriority(PRIO_PROCESS, 0, backgroundNiceness);
}

int processorSeconds() {
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    return int(used.ru_utime.tv_sec + used.ru_stime.tv_sec);
}

bool receive(void* data, std::size_t size) {
    flush();
    for (std::size_t done = 0; done < size;) {
        const ssize_t count = read(process.requests, static_cast<char*>(data) + done, size - done);
        if (count <= 0 && (count == 0 || errno != EINTR)) return false;
        done += std::max<ssize_t>(count, 0);
    }
    return true;
}

void send(std::string_view bytes) {
    if (process.unsentBytes + bytes.size() <= process.unsent.size()) {
        process.unsentBytes += bytes.copy(&process.unsent[process.unsentBytes], bytes.size());
        return;
    }
    const bool wasWatching = process.watching;
    if (wasWatching) watch(false); // waiting for the IDE to read is no fault of the game's
    flush(bytes);
    if (wasWatching) watch(true);
}

void allowPrinting(bool allowed) {
    if (std::exchange(process.printing, allowed) == allowed) return;
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        dup2(allowed ? process.console : process.nowhere, stream);
}

Silence::Silence() : m_wasPrinting(process.printing) {
    m_settings.copyfmt(std::cout);
    allowPrinting(false);
}

Silence::~Silence() {
    std::cout.copyfmt(m_settings);
    allowPrinting(m_wasPrinting);
}

void watch(bool on) {
    process.watching = on;
    progress(process.tick);
    const timeval busy{0, on ? busyPeriod : 0};
    const timeval second{on ? 1 : 0, 0};
    const itimerval processor{busy, busy};
    const itimerval clock{second, second};
    setitimer(ITIMER_PROF, &processor, nullptr);
    setitimer(ITIMER_REAL, &clock, nullptr);
}

void progress(Tick tick) {
    process.tick.store(tick, std::memory_order_relaxed);
    process.busyPeriods.store(0, std::memory_order_relaxed);
    process.idleSeconds.store(0, std::memory_order_relaxed);
}

void callBeforeFault(void (*lastWords)()) { process.lastWords = lastWords; }

const Fault* attempt(void (*call)(const void*), const void* context) {
    sigjmp_buf wayBack;
    if (sigsetjmp(wayBack, 0) == 0) {
        process.wayBack = &wayBack;
        call(context);
        process.wayBack = nullptr;
        return nullptr;
    }
    process.wayBack = nullptr;
    UsingHeap::present = nullptr;
    pages::keepWrites();
    watch(process.watching);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    return &process.faultOfAttempt;
}

void stop(Fault::Kind kind, int index, int size, const char* text) {
    Fault fault{.kind = kind, .index = index, .size = size};
    std::string_view(text).copy(fault.text.data(), fault.text.size() - 1);
    stopAt(captureStack(), fault);
}

void stopLoading(Role role, Fault::Kind kind, const char* text) {
    Fault fault{.kind = kind, .inBot = role == Role::Bot, .inChecks = role == Role::Checks};
    std::string_view(text).copy(fault.text.data(), fault.text.size() - 1);
    stopAt({}, fault);
}

void stopAsTooLarge(std::size_t bytes) {
    stop(Fault::Kind::TooLarge, int(std::min<std::size_t>((bytes >> 20) + 1, 1 << 30)),
         memoryLimitMiB);
}

} // namespace palanca::host
