#pragma once

#include "runtime/player/Heap.h"
#include "runtime/player/LoadedLibrary.h"

#include <array>

namespace palanca {

/// All that a game or a bot can remember: its `Game` or `Bot`, its globals and statics, and its
/// heap. A copy goes back to the very same addresses, so every pointer in it stays good.
class ProgramMemory {
public:
    struct Copy {
        std::size_t heapBytes = 0;
        std::vector<std::uint32_t> words{}; ///< each part starts at a multiple of eight bytes
    };

    ProgramMemory(const LoadedLibrary& library, std::size_t rootBytes);

    const LoadedLibrary& library() const { return m_library; }
    /// The `Game` or the `Bot`.
    void* root() const { return m_root.bytes().data(); }
    /// Calls the program's own code.
    void run(const auto& call) {
        const UsingHeap heap(&m_heap);
        call();
    }

    /// As if the library had never run.
    void reset();
    /// After reset(): constructs the globals, and then the root.
    void construct(void (*make)(void* place));

    /// The root, the globals, the thread's variables and the heap.
    std::array<pages::Bytes, 4> parts() const;
    pages::Bytes heap() const { return m_heap.area().bytes(); }
    std::size_t size() const;
    void copyInto(Copy& copy) const;
    void restore(const Copy& copy);

    /// As run(), and then undoes whatever the call changed.
    void look(const auto& call) {
        beginLook();
        run(call);
        endLook();
    }

private:
    bool isWatched(pages::Bytes part) const;
    void beginLook();
    void endLook();

    const LoadedLibrary& m_library;
    std::size_t m_rootBytes;
    pages::Area m_root;
    Heap m_heap;
    std::size_t m_heapBytesBeforeLook = 0;
    std::vector<std::byte> m_beforeLook; ///< the parts that are not watched
};

} // namespace palanca
