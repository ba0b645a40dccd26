#pragma once

#include "runtime/player/general/Facts.h"
#include "runtime/player/general/Repertoire.h"
#include "runtime/player/general/SteeredNumbers.h"
#include "runtime/player/general/Surroundings.h"
#include "runtime/player/general/Vitals.h"

namespace palanca::general {

/// All that the general bot has found out about a game, by playing with copies of it.
class Acquaintance {
public:
    /// A square of the world.
    struct Cell {
        std::int32_t column = 0;
        std::int32_t row = 0;
        std::uint64_t key() const {
            return std::uint64_t(std::uint32_t(column)) << 32 | std::uint32_t(row);
        }
    };

    Acquaintance(Simulation& simulation, std::size_t mostBytes, std::uint64_t seed);

    // These two leave the copy anywhere.
    /// Plays a few runs at random from there, to see what changes and how they are lost.
    void study(const Snapshot& start);
    /// Which inputs matter there, and which numbers are the player's place.
    Survey survey(const Snapshot& here);

    /// Looks at the copy, and saves it unless it is at a dead end. Where the game reports no box
    /// but its player has been found, the glimpse has one all the same.
    Glimpse look(Snapshot& into);
    Glimpse play(const Move& move, Snapshot& after);

    /// From a move that met no dead end.
    void learn(const Snapshot& before, const Snapshot& after, Stage stage);

    /// The screen is `across` cells wide. Nothing if the player's place is not known.
    std::optional<Cell> cellOf(const Glimpse& seen, const Words& memory, int across) const;

    Dice dice;
    Lookahead copies;
    Repertoire repertoire{copies, dice};
    Facts facts;
    Vitals vitals;
    std::optional<Surroundings> surroundings;

private:
    void playAtRandom(const Snapshot& start);
    Glimpse kept(Glimpse seen, Snapshot& into);

    Words m_earliest;
    std::optional<SteeredNumbers> m_steered;
};

} // namespace palanca::general
