#include "runtime/player/Heap.h"

#include "runtime/player/Host.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace palanca {
namespace {

constexpr std::uint32_t blockInUse = 0xB10C0115;
constexpr std::size_t heapGrowth = 8 << 10;

/// Sizes are rounded up to a multiple of 16 and to one of eight steps in each doubling. A block
/// that is given back serves only its own class, and wastes an eighth at most.
struct SizeClass {
    explicit SizeClass(std::size_t wanted) {
        const int doubling = std::max(7, int(std::bit_width(wanted - 1)) - 1);
        const std::size_t step = std::size_t(1) << (doubling - 3);
        const std::size_t steps = (wanted + step - 1) / step;
        bytes = steps * step;
        index = 8 * std::size_t(doubling - 7) + steps;
    }
    std::size_t bytes;
    std::size_t index;
};

} // namespace

/// Stands just before what was asked for. Places count from the start of the area.
struct Heap::Block {
    std::uint32_t place; ///< of the room that it lies in
    std::uint32_t room;
    std::uint32_t size;
    std::uint32_t mark;
};

/// At the start of the area, and right for an empty heap when it is all zeros.
struct alignas(16) Heap::Ledger {
    std::uint32_t used;
    std::array<std::uint32_t, 200> firstFree; ///< by class; a free room starts with the next
};

Heap::Ledger& Heap::ledger() const { return *reinterpret_cast<Ledger*>(m_area.bytes().data()); }

void* Heap::allocate(std::size_t size, std::size_t alignment) {
    if (size > m_area.capacity()) host::stopAsTooLarge(size);
    alignment = std::max(alignment, sizeof(Block));
    const std::size_t room = std::max<std::size_t>(size, 1) + alignment;
    const std::uint32_t place = take(room);
    std::byte* address = m_area.bytes().data() + (place / alignment + 1) * alignment;
    reinterpret_cast<Block*>(address)[-1] = {place, std::uint32_t(room), std::uint32_t(size),
                                             blockInUse};
    return address;
}

std::uint32_t Heap::take(std::size_t size) {
    if (m_area.bytes().empty()) m_area.resize(heapGrowth);
    const SizeClass sizeClass(size);
    if (std::uint32_t& first = ledger().firstFree.at(sizeClass.index); first != 0) {
        std::byte* room = m_area.bytes().data() + first;
        const std::uint32_t place = std::exchange(first, *reinterpret_cast<std::uint32_t*>(room));
        std::memset(room, 0, sizeClass.bytes);
        return place;
    }
    const std::size_t place = sizeof(Ledger) + ledger().used;
    const std::size_t end = place + sizeClass.bytes;
    if (end > m_area.capacity()) host::stop(Fault::Kind::OutOfMemory, 0, host::memoryLimitMiB);
    if (end > m_area.bytes().size()) m_area.resize(std::min(end + heapGrowth, m_area.capacity()));
    ledger().used += std::uint32_t(sizeClass.bytes);
    return std::uint32_t(place);
}

void Heap::release(void* address) {
    const Block block = std::exchange(blockOf(address), {});
    std::uint32_t& first = ledger().firstFree.at(SizeClass(block.room).index);
    *reinterpret_cast<std::uint32_t*>(m_area.bytes().data() + block.place) =
        std::exchange(first, block.place);
}

std::size_t Heap::sizeOf(void* address) const { return blockOf(address).size; }

bool Heap::holds(const void* address) const {
    return std::uintptr_t(address) - std::uintptr_t(m_area.bytes().data()) < m_area.capacity();
}

/// What was deleted twice, or never came from `new`, has no mark.
Heap::Block& Heap::blockOf(void* address) const {
    Block& block = static_cast<Block*>(address)[-1];
    if (block.mark != blockInUse) host::stop(Fault::Kind::BadDelete);
    return block;
}

} // namespace palanca
