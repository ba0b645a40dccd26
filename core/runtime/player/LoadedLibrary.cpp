#include "runtime/player/LoadedLibrary.h"

#include <algorithm>

namespace palanca {

void LoadedLibrary::resetGlobals() const {
    std::ranges::copy(m_storedGlobals, m_globals.begin());
    pages::zero(m_globals.subspan(m_storedGlobals.size()));
    std::ranges::copy(m_storedThreadLocals, m_threadLocals.begin());
}

void LoadedLibrary::constructGlobals() const {
    for (const auto construct : m_constructors) construct();
}

} // namespace palanca
