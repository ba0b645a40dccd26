#pragma once

#include "runtime/player/general/Shortener.h"

namespace palanca {

/// Answers the requests of one search, which takes the place of the player's run.
class SearchRequests {
public:
    explicit SearchRequests(Simulation& simulation) : m_simulation(simulation) {}

    Searched answer(const Search& request);

private:
    void begin(const Search& request);

    Simulation& m_simulation;
    std::optional<general::Acquaintance> m_game;
    general::Snapshot m_start;
    std::optional<general::Explorer> m_explorer;
    std::optional<general::Shortener> m_shortener;
};

} // namespace palanca
