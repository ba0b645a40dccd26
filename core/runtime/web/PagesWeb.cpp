// WebAssembly has no pages to protect, so whatever is watched is copied whole.

#include "runtime/player/Heap.h"
#include "runtime/player/Pages.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace palanca::pages {
namespace {

struct WatchedPart {
    Bytes place;
    std::vector<std::byte> before;
};

constinit std::vector<WatchedPart> watchedParts;

} // namespace

/// A browser gives memory only to the part that is touched.
Area::Area(std::size_t capacity)
    : m_start(static_cast<std::byte*>(std::aligned_alloc(4096, capacity))), m_capacity(capacity) {
    if (!m_start) __builtin_trap();
}

void Area::resize(std::size_t size) {
    if (size > m_size) zero({m_start + m_size, size - m_size});
    m_size = size;
}

void zero(Bytes bytes) { std::ranges::fill(bytes, std::byte{}); }

void watchWrites(Bytes bytes) {
    const UsingHeap own(nullptr);
    watchedParts.push_back({bytes, {bytes.begin(), bytes.end()}});
}

void undoWrites() {
    const UsingHeap own(nullptr);
    for (const WatchedPart& part : watchedParts) std::ranges::copy(part.before, part.place.begin());
    watchedParts.clear();
}

} // namespace palanca::pages
