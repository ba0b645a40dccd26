#include "runtime/player/Heap.h"
#include "runtime/player/HostProcess.h"
#include "runtime/player/Pages.h"
#include "runtime/wire/Wire.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <exception>
#include <iostream>
#include <new>

#include <cxxabi.h>
#include <unistd.h>

namespace palanca::host {

Process process;

namespace {

/// Writes what was waiting to be sent, and then `more`.
void flush(std::string_view more = {}) {
    const std::string_view unsent(process.unsent.data(), std::exchange(process.unsentBytes, 0));
    for (std::string_view bytes : {unsent, more}) {
        while (!bytes.empty()) {
            const ssize_t count = write(process.replies, bytes.data(), bytes.size());
            if (count < 0 && errno != EINTR) endProcess();
            bytes.remove_prefix(std::max<ssize_t>(count, 0));
        }
    }
}

/// Unwinding ends early in the linker's stubs, through which every call to the API passes.
bool isWhole(const Stack& stack) {
    return stack.depth > 0 && stack.frames[stack.depth - 1] == process.outermostFrame;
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

} // namespace

/// The frames that every sample shares lead to the function that holds the loop, rather than to
/// whatever that loop was calling when time ran out.
void LoopFinder::add(const Stack& sample) {
    m_samples++;
    if (!isWhole(m_loop)) m_loop = sample;
    if (!isWhole(sample)) return;
    int shared = 0;
    while (shared < std::min(m_loop.depth, sample.depth) &&
           m_loop.frames[m_loop.depth - 1 - shared] == sample.frames[sample.depth - 1 - shared])
        shared++;
    const int kept = std::min(m_loop.depth, shared + 1);
    std::copy_n(m_loop.frames.begin() + m_loop.depth - kept, kept, m_loop.frames.begin());
    if (std::exchange(m_loop.depth, kept) != kept || !m_end) m_end = m_loop.frames[0];
    if (sample.depth < kept) return;
    m_loop.frames[0] = std::min(m_loop.frames[0], sample.frames[sample.depth - kept]);
    m_end = std::max(m_end, sample.frames[sample.depth - kept]);
}

Stack LoopFinder::ends() const {
    Stack ends = m_loop;
    std::shift_right(ends.frames.begin(), ends.frames.end(), 1);
    ends.frames[0] = m_end;
    ends.depth = std::min(ends.depth + 1, int(ends.frames.size()));
    return ends;
}

void takeOverStreams() {
    dup2(process.nowhere, STDIN_FILENO);
    dup2(process.console, STDOUT_FILENO);
    for (std::FILE* stream : {stdout, stderr}) // what was printed just before a crash matters most
        std::setvbuf(stream, nullptr, _IONBF, 0);
    std::set_terminate(onUncaughtException);
}

Fault::Kind kindOfOverflow(const Stack& stack) {
    const std::span frames = std::span(stack.frames).first(std::size_t(stack.depth));
    const bool repeatsACall = std::ranges::any_of(
        frames, [frames](void* frame) { return std::ranges::count(frames, frame) > 2; });
    return repeatsACall ? Fault::Kind::EndlessRecursion : Fault::Kind::LargeVariable;
}

void settle(const Stack& stack, Fault fault) {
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
        return;
    }
    // The bytes of encode(Reply(fault)), without the heap.
    static_assert(std::is_same_v<std::variant_alternative_t<0, Reply>, Fault>);
    const struct {
        wire::Length length;
        wire::Length alternative;
        Fault fault;
    } message{sizeof(wire::Length) + sizeof fault, 0, fault};
    flush({reinterpret_cast<const char*>(&message), sizeof message});
    endProcess();
}

const Fault* abandonAttempt() {
    process.wayBack = nullptr;
    UsingHeap::present = nullptr;
    pages::keepWrites();
    watch(process.watching);
    return &process.faultOfAttempt;
}

void resetPrinting() {
    static const std::ios untouched(nullptr);
    std::cout.copyfmt(untouched);
    std::cout.clear();
}

void noteLibrary(Role role, std::span<const std::byte> addresses) {
    process.libraries.at(std::size_t(role)) = addresses;
}

void noteMove(std::int32_t move) { process.move.store(move, std::memory_order_relaxed); }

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

void progress(Tick tick) {
    process.tick.store(tick, std::memory_order_relaxed);
    process.busyPeriods.store(0, std::memory_order_relaxed);
    process.idleSeconds.store(0, std::memory_order_relaxed);
}

void callBeforeFault(void (*lastWords)()) { process.lastWords = lastWords; }

void stop(Fault::Kind kind, int index, int size, const char* text) {
    Fault fault{.kind = kind, .index = index, .size = size};
    std::string_view(text).copy(fault.text.data(), fault.text.size() - 1);
    stopAt(ownStack(), fault);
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
