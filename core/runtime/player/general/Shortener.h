#pragma once

#include "runtime/player/general/Explorer.h"

namespace palanca::general {

/// Takes out of a discovery the waiting and the keys that it can do without: first in long
/// stretches, then in ever shorter ones, and over again for as long as that gains something.
class Shortener {
public:
    Shortener(Acquaintance& game, const Snapshot& start, Discovery discovery);

    /// Tries one change.
    void tryNext();
    bool isDone() const { return m_count == 0; }
    /// As short as it is by now, and ending at the very tick of what was discovered.
    Discovery result();

private:
    void beginSweep();
    bool moveOn();
    bool leadsThere(Moves& moves, std::size_t from, const Snapshot& there);
    bool isThere(Stage stage, bool isLast);

    Acquaintance& m_game;
    const Snapshot& m_start;
    Discovery m_discovery;
    bool m_hasGained = false;
    std::size_t m_count;    ///< of the moves that are changed at once
    std::size_t m_edit = 0; ///< how
    std::size_t m_first = 0;
    Snapshot m_beforeFirst;
};

} // namespace palanca::general
