#pragma once

#include "runtime/player/Host.h"
#include "runtime/player/Pages.h"

#include <string>
#include <vector>

namespace palanca {

/// A built game, bot or checks.cpp in this process, for as long as that lasts. Loading runs none of
/// its code. A port brings the constructor and symbol().
class LoadedLibrary {
public:
    /// Stops with a Fault if it cannot be loaded.
    LoadedLibrary(host::Role role, std::string file);

    /// Null if it has no such thing.
    void* symbol(const char* name) const;

    const std::byte* start() const { return m_start; }
    /// The data that its code cannot change.
    const std::vector<pages::Bytes>& constants() const { return m_constants; }
    /// The part of that which holds its texts.
    std::string_view literals() const {
        return {reinterpret_cast<const char*>(m_literals.data()), m_literals.size()};
    }
    /// Where its globals and statics are.
    pages::Bytes globals() const { return m_globals; }
    pages::Bytes threadLocals() const { return m_threadLocals; }
    /// Makes them what they were in the file.
    void resetGlobals() const;
    /// Gives them their first values, by running their constructors.
    void constructGlobals() const;

private:
    void* m_handle = nullptr;
    std::byte* m_start = nullptr;
    std::vector<pages::Bytes> m_constants;
    pages::Bytes m_literals;
    pages::Bytes m_globals;
    pages::Bytes m_threadLocals;
    std::vector<std::byte> m_storedGlobals; ///< the rest start as zeros
    std::vector<std::byte> m_storedThreadLocals;
    std::span<void (*)()> m_constructors;
};

} // namespace palanca
