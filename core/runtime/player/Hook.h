#pragma once

#include "runtime/player/LoadedLibrary.h"

namespace palanca::trace {

/// The player's side of what core/syntax/trace/Hooks.cpp puts into a traced build. A plain build
/// has no sites.
class Hook {
public:
    /// `frame` is the game's function's frame pointer, and `stack` its stack pointer.
    using Listener = void (*)(std::uint32_t site, const std::byte* frame, const std::byte* stack);

    explicit Hook(const LoadedLibrary& game);

    std::vector<Site> sites() const;
    /// A byte for each site, which it sets as it runs.
    pages::Bytes marks() const { return m_marks; }

    void attach(Listener listener);
    void detach() const;

private:
    const LoadedLibrary& m_game;
    const std::int32_t* m_table;
    void (**m_pointer)();
    void (*m_idle)() = nullptr;
    pages::Bytes m_marks;
};

} // namespace palanca::trace
