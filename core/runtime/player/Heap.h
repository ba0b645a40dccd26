#pragma once

#include "runtime/player/Pages.h"

#include <cstdint>
#include <utility>

namespace palanca {

/// What `new` and malloc give to a game or a bot. All that it knows lies in its own area, so a copy
/// of those bytes is a copy of the heap, and the same calls always give the same addresses.
class Heap {
public:
    explicit Heap(std::size_t capacity) : m_area(capacity) {}

    /// Filled with zeros. It stops the game rather than fail.
    void* allocate(std::size_t size, std::size_t alignment = alignof(std::max_align_t));
    void release(void* address);
    std::size_t sizeOf(void* address) const;
    bool holds(const void* address) const;

    pages::Area& area() { return m_area; }
    const pages::Area& area() const { return m_area; }

private:
    struct Block;
    struct Ledger;

    Ledger& ledger() const;
    Block& blockOf(void* address) const;
    std::uint32_t take(std::size_t size);

    pages::Area m_area;
};

/// While it lives, `new` and malloc draw on this heap, or with null on the player's own. Each
/// function of the API that allocates needs the player's: a game's heap goes back in time.
class UsingHeap {
public:
    explicit UsingHeap(Heap* heap) : m_before(std::exchange(present, heap)) {}
    ~UsingHeap() { present = m_before; }
    UsingHeap(const UsingHeap&) = delete;
    UsingHeap& operator=(const UsingHeap&) = delete;

    static inline Heap* present = nullptr;

private:
    Heap* m_before;
};

} // namespace palanca
