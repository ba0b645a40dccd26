#pragma once

#include "runtime/player/general/Dice.h"
#include "runtime/player/general/Lookahead.h"
#include "runtime/player/general/MemoryWords.h"

#include <map>
#include <memory>
#include <unordered_map>

namespace palanca::general {

/// Adds its size to a count for as long as it lives.
class Weighed {
public:
    Weighed(std::size_t& total, std::size_t bytes) : m_total(total += bytes), m_bytes(bytes) {}
    ~Weighed() { m_total -= m_bytes; }
    Weighed(const Weighed&) = delete;
    Weighed& operator=(const Weighed&) = delete;

private:
    std::size_t& m_total;
    std::size_t m_bytes;
};

/// The moves from the start of the run, the last first. Null for none.
struct Trail {
    Trail(std::shared_ptr<const Trail> earlier, Move last, std::size_t& total);
    static Moves movesOf(const Trail* trail);

    std::shared_ptr<const Trail> before;
    Move move;
    Weighed weight;
};

/// A moment that the search can go back to, kept as its differences from the start of the run.
class KeptMoment {
public:
    KeptMoment(const Snapshot& start, const Snapshot& moment, std::size_t& total);
    void unpack(const Snapshot& start, Snapshot& into) const;

    std::shared_ptr<const Trail> trail;
    Stage stage = Stage::Playing;
    bool hasLostALife = false;

private:
    Simulation::Moment m_moment;
    std::size_t m_heapBytes;
    std::size_t m_wordCount;
    Words m_changes; ///< for each block that differs: its first index, and then its words
    Weighed m_weight;
};

/// Moments in groups, such as those of one score, with the best one for each place of a group.
class Shelf {
public:
    using Merit = std::array<double, 3>;
    struct Spot {
        std::shared_ptr<const KeptMoment> moment;
        Merit merit{};
        std::uint32_t wear = 0; ///< grows as it is reached, and faster as it is explored from
    };
    struct Group {
        std::vector<Spot> spots;
        std::unordered_map<std::uint64_t, std::size_t> byPlace;
        std::size_t best = 0;
        std::uint32_t tries = 0;
    };
    struct Offer {
        Spot* spot = nullptr; ///< to put the moment in, if it is wanted
        bool isBestOfGroup = false;
        bool opensGroup = false;
    };

    Offer offer(std::int64_t key, std::uint64_t place, const Merit& merit, Dice& dice);

    bool empty() const { return m_keys.empty(); }
    /// Mostly from the highest groups, but a dead end up there needs a way round from lower down.
    std::shared_ptr<const KeptMoment> takeFromTop(Dice& dice);
    /// From the group that has had least attention for its size: its tries, and its head start.
    template <class HeadStart>
    std::shared_ptr<const KeptMoment> takeFromRarest(Dice& dice, const HeadStart& headStartOf) {
        const std::size_t first = dice.below(m_keys.size());
        std::pair<double, Group*> least{0, nullptr};
        for (std::size_t i = 0; i < std::min(m_keys.size(), mostGroupsCompared); i++) {
            const auto& [key, group] = m_keys[(first + i) % m_keys.size()];
            const double attention = (headStartOf(key) + movesInATry * group->tries) /
                                     double(group->spots.size() + spotsOfAYoungGroup);
            if (i == 0 || attention < least.first) least = {attention, group};
        }
        return take(*least.second, dice, false);
    }

    void dropHalf(Dice& dice);
    /// Apart from the moments themselves.
    std::size_t bytes() const;

private:
    static constexpr std::size_t mostGroupsCompared = 512;
    static constexpr double movesInATry = 12;
    static constexpr std::size_t spotsOfAYoungGroup = 8;

    static std::shared_ptr<const KeptMoment> take(Group& group, Dice& dice, bool best);

    std::map<std::int64_t, Group> m_groups;
    std::vector<std::pair<std::int64_t, Group*>> m_keys; ///< in order
    std::size_t m_spots = 0;
};

} // namespace palanca::general
