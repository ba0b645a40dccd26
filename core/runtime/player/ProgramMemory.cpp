#include "runtime/player/ProgramMemory.h"

#include <algorithm>

namespace palanca {
namespace {

/// Past this, having the system notice a write is quicker than copying there and back.
constexpr std::size_t largestPartCopiedForALook = 64 << 10;

std::size_t checkedRootBytes(const LoadedLibrary& library, std::size_t rootBytes) {
    const std::size_t fixed = rootBytes + library.globals().size();
    if (fixed >= host::memoryLimit) host::stopAsTooLarge(fixed);
    return rootBytes;
}

std::size_t wordsTakenBy(pages::Bytes part) { return (part.size() + 7) / 8 * 2; }

} // namespace

ProgramMemory::ProgramMemory(const LoadedLibrary& library, std::size_t rootBytes)
    : m_library(library), m_rootBytes(checkedRootBytes(library, rootBytes)), m_root(rootBytes),
      m_heap(host::memoryLimit - rootBytes - library.globals().size()) {
    m_root.resize(rootBytes);
}

void ProgramMemory::reset() {
    m_library.resetGlobals();
    pages::zero(m_root.bytes());
    m_heap.area().resize(0);
}

void ProgramMemory::construct(void (*make)(void*)) {
    run([&] {
        m_library.constructGlobals();
        make(root());
    });
}

std::array<pages::Bytes, 4> ProgramMemory::parts() const {
    return {m_root.bytes().first(m_rootBytes), m_library.globals(), m_library.threadLocals(),
            m_heap.area().bytes()};
}

std::size_t ProgramMemory::size() const {
    std::size_t bytes = 0;
    for (const pages::Bytes part : parts()) bytes += part.size();
    return bytes;
}

void ProgramMemory::copyInto(Copy& copy) const {
    copy.heapBytes = m_heap.area().bytes().size();
    std::size_t count = 0;
    for (const pages::Bytes part : parts()) count += wordsTakenBy(part);
    copy.words.resize(count);
    std::span<std::byte> rest = std::as_writable_bytes(std::span(copy.words));
    for (const pages::Bytes part : parts()) {
        const std::span<std::byte> room = rest.first(wordsTakenBy(part) * sizeof copy.words[0]);
        std::ranges::copy(part, room.begin());
        std::ranges::fill(room.subspan(part.size()), std::byte{});
        rest = rest.subspan(room.size());
    }
}

void ProgramMemory::restore(const Copy& copy) {
    m_heap.area().resize(copy.heapBytes);
    const std::uint32_t* next = copy.words.data();
    for (const pages::Bytes part : parts()) {
        std::copy_n(reinterpret_cast<const std::byte*>(next), part.size(), part.data());
        next += wordsTakenBy(part);
    }
}

/// Thread-local variables share their pages with the player's own.
bool ProgramMemory::isWatched(pages::Bytes part) const {
    return part.size() > largestPartCopiedForALook &&
           part.data() != m_library.threadLocals().data();
}

void ProgramMemory::beginLook() {
    m_heapBytesBeforeLook = m_heap.area().bytes().size();
    m_beforeLook.clear();
    for (const pages::Bytes part : parts()) {
        if (isWatched(part))
            pages::watchWrites(part);
        else if (!part.empty())
            m_beforeLook.insert(m_beforeLook.end(), part.begin(), part.end());
    }
}

void ProgramMemory::endLook() {
    pages::undoWrites();
    m_heap.area().resize(m_heapBytesBeforeLook);
    const std::byte* next = m_beforeLook.data();
    for (const pages::Bytes part : parts()) {
        if (isWatched(part)) continue;
        std::copy_n(next, part.size(), part.data());
        next += part.size();
    }
}

} // namespace palanca
