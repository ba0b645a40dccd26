#pragma once

#include "runtime/player/LoadedLibrary.h"

namespace palanca::trace {

/// The player's side of what core/syntax/trace/Hooks.cpp puts into a traced build. A plain build
/// has no sites.
class Hook {
public:
    /// `frame` is just under the return address of the game's function, and `stack` is its stack
    /// pointer.
    using Listener = void (*)(std::uint32_t site, const std::byte* frame, const std::byte* stack);

    /// Of the table of sites.
    struct Entry {
        std::int32_t wayToCode;
        std::int32_t statement;
        std::int32_t frameAboveBase; ///< on Windows, rbp may point anywhere in the frame
    };

    explicit Hook(const LoadedLibrary& game);

    std::vector<Site> sites() const;
    /// A byte for each site, which it sets as it runs.
    pages::Bytes marks() const { return m_marks; }

    void attach(Listener listener);
    void detach() const;

private:
    std::span<const Entry> entries() const;

    const LoadedLibrary& m_game;
    const std::int32_t* m_table;
    void (**m_pointer)();
    void (*m_idle)() = nullptr;
    pages::Bytes m_marks;
};

} // namespace palanca::trace
