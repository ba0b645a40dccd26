#include "runtime/player/general/Archive.h"

#include <algorithm>

namespace palanca::general {
namespace {

constexpr std::size_t wordsInABlock = 8;
constexpr std::size_t bytesOfAnAllocation = 32;
constexpr std::size_t spotsCompared = 12;
constexpr std::uint32_t wearOfATry = 4;
constexpr std::uint32_t wearOfAStaleSpot = 40;

Words changesBetween(const Words& start, const Words& now) {
    Words changes;
    for (std::size_t i = 0; i < now.size(); i += wordsInABlock) {
        const std::size_t count = std::min(wordsInABlock, now.size() - i);
        const bool isSame = i + count <= start.size()
                                ? std::equal(&now[i], &now[i] + count, &start[i])
                                : i >= start.size() && std::count(&now[i], &now[i] + count, 0) ==
                                                           std::ptrdiff_t(count);
        if (isSame) continue;
        changes.push_back(std::uint32_t(i));
        changes.insert(changes.end(), &now[i], &now[i] + count);
    }
    changes.shrink_to_fit();
    return changes;
}

} // namespace

Trail::Trail(std::shared_ptr<const Trail> earlier, Move last, std::size_t& total)
    : before(std::move(earlier)), move(std::move(last)),
      weight(total, sizeof(Trail) + bytesOfAnAllocation) {}

Moves Trail::movesOf(const Trail* trail) {
    Moves moves;
    for (; trail; trail = trail->before.get()) moves.push_back(trail->move);
    std::ranges::reverse(moves);
    return moves;
}

KeptMoment::KeptMoment(const Snapshot& start, const Snapshot& moment, std::size_t& total)
    : m_moment(moment.moment), m_heapBytes(moment.memory.heapBytes),
      m_wordCount(moment.memory.words.size()),
      m_changes(changesBetween(start.memory.words, moment.memory.words)),
      m_weight(total, sizeof(KeptMoment) + m_changes.size() * sizeof m_changes[0] +
                          m_moment.values.size() * sizeof(double) + 3 * bytesOfAnAllocation) {}

void KeptMoment::unpack(const Snapshot& start, Snapshot& into) const {
    into.moment = m_moment;
    into.memory.heapBytes = m_heapBytes;
    Words& words = into.memory.words;
    words = start.memory.words;
    words.resize(m_wordCount);
    for (std::size_t i = 0; i < m_changes.size(); i += 1 + wordsInABlock)
        std::copy_n(&m_changes[i + 1], std::min(wordsInABlock, m_wordCount - m_changes[i]),
                    &words[m_changes[i]]);
}

Shelf::Offer Shelf::offer(std::int64_t key, std::uint64_t place, const Merit& merit, Dice& dice) {
    const auto [entry, opensGroup] = m_groups.try_emplace(key);
    Group& group = entry->second;
    if (opensGroup)
        m_keys.emplace(
            std::ranges::lower_bound(m_keys, key, {}, [](auto& one) { return one.first; }), key,
            &group);
    const auto [found, isNew] = group.byPlace.try_emplace(place, group.spots.size());
    const std::size_t index = found->second;
    const bool isBest = opensGroup || merit > group.spots[group.best].merit;
    if (isNew) group.spots.emplace_back();
    m_spots += isNew ? 1 : 0;

    // What looks as good may be doomed, so a spot that has long led nowhere makes way now and then.
    Spot& spot = group.spots[index];
    const bool isBetter = isNew || merit > spot.merit;
    const bool makesWay = spot.wear > wearOfAStaleSpot && merit[0] >= spot.merit[0] &&
                          (index != group.best || group.spots.size() == 1) && dice.chance(0.02F);
    spot.wear = isBetter ? spot.wear / 2 : spot.wear + 1;
    if (!isBetter && !makesWay) return {};
    spot.merit = merit;
    if (isBest) group.best = index;
    return {&spot, isBest, opensGroup};
}

std::shared_ptr<const KeptMoment> Shelf::take(Group& group, Dice& dice, bool best) {
    Spot* chosen = &group.spots[best ? group.best : dice.below(group.spots.size())];
    for (std::size_t i = 1; i < spotsCompared && !best; i++)
        if (Spot& other = group.spots[dice.below(group.spots.size())]; other.wear < chosen->wear)
            chosen = &other;
    group.tries++;
    chosen->wear += wearOfATry;
    return chosen->moment;
}

std::shared_ptr<const KeptMoment> Shelf::takeFromTop(Dice& dice) {
    Group& group = *m_keys[m_keys.size() - 1 - dice.mostlyLow(m_keys.size())].second;
    return take(group, dice, dice.chance(0.3F));
}

void Shelf::dropHalf(Dice& dice) {
    m_keys.clear();
    m_spots = 0;
    for (auto& [key, group] : m_groups) {
        std::vector<std::uint64_t> places(group.spots.size());
        for (const auto& [place, index] : group.byPlace) places[index] = place;
        Group left{.spots = {}, .byPlace = {}, .tries = group.tries};
        for (std::size_t i = 0; i < places.size(); i++) {
            if (dice.chance(0.5F)) continue;
            left.byPlace[places[i]] = left.spots.size();
            left.spots.push_back(std::move(group.spots[i]));
            if (left.spots.back().merit > left.spots[left.best].merit)
                left.best = left.spots.size() - 1;
        }
        group = std::move(left);
        m_spots += group.spots.size();
        if (!group.spots.empty()) m_keys.emplace_back(key, &group);
    }
    std::erase_if(m_groups, [](const auto& entry) { return entry.second.spots.empty(); });
}

std::size_t Shelf::bytes() const {
    return m_spots * (2 * sizeof(Spot) + 2 * bytesOfAnAllocation) +
           m_groups.size() * (sizeof(Group) + 8 * bytesOfAnAllocation);
}

} // namespace palanca::general
