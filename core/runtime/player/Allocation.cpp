// Sends a game's `new` and malloc to its own heap. The standard library's containers find these
// operators before its own; the linker renames a game's calls to malloc, so that libc's are left
// alone.

#include "runtime/player/Heap.h"
#include "runtime/player/Host.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <new>

using palanca::Heap;
using palanca::UsingHeap;

namespace {

void* allocate(std::size_t size, std::size_t alignment) {
    if (Heap* heap = UsingHeap::present) return heap->allocate(size, alignment);
    void* address = std::malloc(std::max<std::size_t>(size, 1)); // the player asks for no alignment
    if (!address) std::__throw_bad_alloc(); // a web page is built without `throw`
    return address;
}

void release(void* address) {
    Heap* heap = UsingHeap::present;
    if (!heap || !address) return std::free(address);
    if (!heap->holds(address)) palanca::host::stop(palanca::Fault::Kind::BadDelete);
    heap->release(address);
}

} // namespace

// The forms for arrays and `nothrow` call these.
void* operator new(std::size_t size) { return allocate(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t to) { return allocate(size, size_t(to)); }
void operator delete(void* address) noexcept { release(address); }
void operator delete(void* address, std::size_t /*size*/) noexcept { release(address); }
void operator delete(void* address, std::align_val_t /*to*/) noexcept { release(address); }

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names
extern "C" {

void* __wrap_malloc(std::size_t size) { return operator new(size); }
void* __wrap_aligned_alloc(std::size_t to, std::size_t size) { return allocate(size, to); }

/// libc makes some things itself, as asprintf does.
void __wrap_free(void* address) {
    const Heap* heap = UsingHeap::present;
    heap && heap->holds(address) ? release(address) : std::free(address);
}

void* __wrap_calloc(std::size_t count, std::size_t size) {
    if (!UsingHeap::present) return std::calloc(count, size);
    if (__builtin_mul_overflow(count, size, &size)) size = std::numeric_limits<std::size_t>::max();
    return __wrap_malloc(size);
}

void* __wrap_realloc(void* address, std::size_t size) {
    Heap* heap = UsingHeap::present;
    if (!heap || (address && !heap->holds(address))) return std::realloc(address, size);
    void* moved = heap->allocate(size);
    if (address) std::memcpy(moved, address, std::min(size, heap->sizeOf(address)));
    release(address);
    return moved;
}

char* __wrap_strndup(const char* text, std::size_t most) {
    const std::size_t length = strnlen(text, most);
    return static_cast<char*>(std::memcpy(__wrap_calloc(length + 1, 1), text, length));
}
char* __wrap_strdup(const char* text) { return __wrap_strndup(text, std::strlen(text)); }

/// A run's globals are dropped with its heap, so no destructor is ever called for them.
int __wrap___cxa_atexit(void (* /*destructor*/)(void*), void* /*object*/, void* /*library*/) {
    return 0;
}
int __wrap___cxa_thread_atexit(void (* /*destructor*/)(void*), void* /*object*/,
                               void* /*library*/) {
    return 0;
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
