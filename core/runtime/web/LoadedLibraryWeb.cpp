// A page's game is linked with its runtime, so there is nothing to load.

#include "palanca/module.h"
#include "runtime/player/LoadedLibrary.h"

#include <algorithm>

extern char dataBeforeGame, dataAfterGame, zerosBeforeGame, zerosAfterGame;
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's name
extern "C" void __wasm_call_ctors();

namespace palanca {
namespace {

pages::Bytes bytesBetween(char& first, char& end) {
    return {reinterpret_cast<std::byte*>(&first), std::uintptr_t(&end) - std::uintptr_t(&first)};
}

} // namespace

/// With one thread, the place of its variables serves for the globals that start at zero. The
/// constructors run once here, so that the standard library's own do not use a game's heap.
// NOLINTNEXTLINE(performance-unnecessary-value-param): other ports keep the file
LoadedLibrary::LoadedLibrary(host::Role /*role*/, std::string /*file*/)
    : m_globals(bytesBetween(dataBeforeGame, dataAfterGame)),
      m_threadLocals(bytesBetween(zerosBeforeGame, zerosAfterGame)),
      m_storedGlobals(m_globals.begin(), m_globals.end()) {
    constructGlobals();
}

void* LoadedLibrary::symbol(const char* name) const {
    const void* found = &palanca_game;
    if (std::string_view(name) == "palanca_constants") found = palanca_constants;
    return const_cast<void*>(found);
}

void LoadedLibrary::resetGlobals() const {
    std::ranges::copy(m_storedGlobals, m_globals.begin());
    pages::zero(m_threadLocals);
}

void LoadedLibrary::constructGlobals() const { __wasm_call_ctors(); }

} // namespace palanca
