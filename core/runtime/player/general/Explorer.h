#pragma once

#include "runtime/player/general/Acquaintance.h"
#include "runtime/player/general/Archive.h"

#include <unordered_set>

namespace palanca::general {

/// Moves from the start of a run that lead to something that was looked for.
struct Discovery {
    Searched::Found found = Searched::Found::Nothing;
    Moves moves{};
    Fault fault{};
    bool isInDraw = false;
    bool isAfterALoss = false;
};

/// Searches one run, with that run's own luck. It keeps moments that differ, and again and again
/// goes back to one and plays on at random: to the rare ones, the best, the latest, and those with
/// a number higher than ever. This is the method known as Go-Explore.
class Explorer {
public:
    Explorer(Acquaintance& game, Snapshot start);

    /// Goes back once.
    std::optional<Discovery> explore(Search::Wanted wanted);
    /// The squares of the world that the player has reached since the last call.
    std::vector<Rect> takeReached() { return std::exchange(m_newlyReached, {}); }
    /// The moves that have taken the player farthest, if they have changed since the last call.
    /// Where the player's place is not known, they are the latest to find something new at the best
    /// score.
    Moves takeFarthest() { return Trail::movesOf(std::exchange(m_farthest, nullptr).get()); }
    bool hasMetAFault() const { return m_hasMetAFault; }

private:
    using Kept = std::shared_ptr<const KeptMoment>;

    Kept choose();
    Moves movesFrom(Stage stage);
    std::optional<Discovery> follow(Moves moves);
    Glimpse advance(const Move& move);
    bool failsToDraw(bool isNew, bool isLast);
    bool isPlayerLost();
    bool reach(const Glimpse& seen);
    void noteReached(Acquaintance::Cell cell);
    bool shelve(const Glimpse& seen);
    Discovery discovery(Searched::Found found, bool isInDraw = false) const;
    void keepWithinMemory();

    Acquaintance& m_game;
    Snapshot m_start;
    std::size_t m_bytes = 0; ///< of moments and trails, which it must outlive
    Kept m_first;
    Shelf m_byFact;
    Shelf m_byScore;
    Shelf m_byTime;
    Shelf m_byRecord;
    Kept m_promising; ///< has just done better than any other of its kind
    std::unordered_set<std::uint64_t> m_reached;
    std::vector<Rect> m_newlyReached;
    std::optional<Vec> m_firstCell;
    float m_farthestDistance = 0;
    double m_farthestScore = 0;
    std::shared_ptr<const Trail> m_farthest;
    std::int64_t m_nextTestOfReturn = 0;
    bool m_hasMetAFault = false;

    // Of the present try.
    Search::Wanted m_wanted;
    Snapshot m_before;
    Snapshot m_now;
    std::shared_ptr<const Trail> m_trail;
    Stage m_stage = Stage::Playing;
    bool m_hasLostALife = false;
};

} // namespace palanca::general
