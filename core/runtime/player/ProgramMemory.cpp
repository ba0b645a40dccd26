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

ProgramMemory::Copy ProgramMemory::copy() const {
    Copy copy{m_heap.area().bytes().size()};
    copy.bytes.reserve(size());
    for (const pages::Bytes part : parts())
        copy.bytes.insert(copy.bytes.end(), part.begin(), part.end());
    return copy;
}

void ProgramMemory::restore(const Copy& copy) {
    m_heap.area().resize(copy.heapBytes);
    const std::byte* next = copy.bytes.data();
    for (const pages::Bytes part : parts()) {
        std::copy_n(next, part.size(), part.data());
        next += part.size();
    }
}

/// Thread-local variables share their pages with the player's own.
bool ProgramMemory::isWatched(pages::Bytes part) const {
    return part.size() > largestPartCopiedForALook &&
           part.data() != m_library.threadLocals().data();
}

void ProgramMemory::beginLook() {
    std::vector<std::byte>& bytes = m_beforeLook.bytes;
    m_beforeLook.heapBytes = m_heap.area().bytes().size();
    bytes.clear();
    for (const pages::Bytes part : parts()) {
        if (isWatched(part))
            pages::watchWrites(part);
        else if (!part.empty())
            bytes.insert(bytes.end(), part.begin(), part.end());
    }
}

void ProgramMemory::endLook() {
    pages::undoWrites();
    m_heap.area().resize(m_beforeLook.heapBytes);
    const std::byte* next = m_beforeLook.bytes.data();
    for (const pages::Bytes part : parts()) {
        if (isWatched(part)) continue;
        std::copy_n(next, part.size(), part.data());
        next += part.size();
    }
}

} // namespace palanca
