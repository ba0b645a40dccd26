#pragma once

#include "engine/run/Recording.h"

#include <QCoreApplication>

#include <chrono>

namespace palanca {

/// What a search of one run is asked.
struct Quest {
    enum class Goal {
        Win,
        Break, ///< a fault, or a player who leaves the world for good
        Both,  ///< only a fault ends it early; failing that, a win counts above a lost player
    };
    static constexpr std::chrono::seconds longest{3600};

    std::string source; ///< the game, with the values to play it with
    Goal goal = Goal::Win;
    Seed seed = 1;
    std::chrono::seconds time{30};
    /// If given, it is the limit in place of the time, and the answer is the same on any computer.
    std::optional<std::int64_t> steps{};

    bool operator==(const Quest&) const = default;
};

/// What a search found.
struct Solution {
    Q_DECLARE_TR_FUNCTIONS(Solution)

public:
    using Found = Searched::Found;

    /// For a search that found nothing it says for how long it looked, never that there is nothing.
    QString sentence(const Quest& quest) const;

    Found found = Found::Nothing;
    /// With nothing found, these two are of the run that took the player farthest, if any did.
    Recording recording{}; ///< it has the seed and the starting values, and needs no bot
    Tick lastTick = 0;     ///< the first of "won", that of the fault, or one with the player gone
    std::optional<Fault> fault{};

    // The last tick of each that was found, even if something else then took its place.
    std::optional<Tick> winsAt{};
    std::optional<Tick> losesPlayerAt{};
    bool hasMetAFault = false; ///< on the way to a win, where it is no answer
    std::optional<std::chrono::seconds> cutShortAt{};

    /// Squares that the middle of the player has been in: in the world, plus the distance scrolled.
    /// Empty if the player's place is not known.
    std::vector<Rect> reached{};
    std::int64_t steps = 0;

private:
    QString winSentence(const Quest& quest) const;
    QString breakSentence(const Quest& quest) const;
    QString timeSearched(const Quest& quest) const;
};

} // namespace palanca
