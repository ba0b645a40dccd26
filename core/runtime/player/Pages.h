#pragma once

#include <cstddef>
#include <span>

/// Memory straight from the operating system. PageCalls.h says what a port brings.
namespace palanca::pages {

using Bytes = std::span<std::byte>;

/// Addresses that are the same in every player, of which only the start is memory: touching the
/// rest is a fault.
class Area {
public:
    explicit Area(std::size_t capacity);

    /// To whole pages. What it gains is zero.
    void resize(std::size_t size);
    Bytes bytes() const { return {m_start, m_size}; }
    std::size_t capacity() const { return m_capacity; }

private:
    std::byte* m_start;
    std::size_t m_capacity;
    std::size_t m_size = 0;
};

/// A long stretch costs nothing until it is used again.
void zero(Bytes bytes);

/// From now on, each of these pages is copied before it is first written to.
void watchWrites(Bytes bytes);
/// Puts those copies back, and watches no more.
void undoWrites();
/// Watches no more, and leaves what was written.
void keepWrites();
/// The watched pages that have been written to.
std::size_t writtenCount();
Bytes written(std::size_t index);
/// For the handler of a bad access. True if it was such a first write, which can now go on.
bool allowWrite(const void* address);

} // namespace palanca::pages
