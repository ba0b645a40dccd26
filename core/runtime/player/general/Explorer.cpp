#include "runtime/player/general/Explorer.h"

#include "runtime/player/general/LostPlayer.h"

#include <cmath>

namespace palanca::general {
namespace {

using Found = Searched::Found;

constexpr std::size_t mostBytesKept = std::size_t(mostMiBOfASearch) << 20;
constexpr Tick longestSearchedRun = 600 * ticksPerSecond;
constexpr int searchedCellsAcross = 40;
constexpr std::size_t spotsWithNoPlace = 6;
constexpr std::size_t mostCellsReached = 50'000;
constexpr Tick ticksInATimeGroup = ticksPerSecond / 2;
constexpr float shareFollowedOutside = 0.15F;
constexpr Tick ticksFollowedOutside = 4 * ticksPerSecond;
constexpr std::int64_t stepsBetweenTestsOfReturn = 40'000;

} // namespace

Explorer::Explorer(Acquaintance& game, Snapshot start) : m_game(game), m_start(std::move(start)) {
    game.study(m_start);
    auto first = std::make_shared<KeptMoment>(m_start, m_start, m_bytes);
    game.copies.restore(m_start);
    first->stage = game.copies.look().stage;
    m_first = std::move(first);
}

Explorer::Kept Explorer::choose() {
    Dice& dice = m_game.dice;
    if (m_promising && dice.chance(0.7F)) return m_promising;
    m_promising.reset();
    const std::size_t way = dice.below(100);
    if (way < 50 && !m_byFact.empty())
        return m_byFact.takeFromRarest(
            dice, [&facts = m_game.facts, wantsCrowds = way < 8](std::int64_t group) {
                if (group < 0) return 0.0;
                const auto fact = Facts::Id(group);
                const bool counts =
                    facts.isStillAFact(fact) && (wantsCrowds || !facts.isOfACrowd(fact));
                return counts ? facts.timesCounted(fact) : HUGE_VAL;
            });
    if (way < 80 && !m_byScore.empty()) return m_byScore.takeFromTop(dice);
    if (way < 90 && !m_byTime.empty()) return m_byTime.takeFromTop(dice);
    if (way < 98 && !m_byRecord.empty())
        return m_byRecord.takeFromRarest(dice, [](std::int64_t) { return 0.0; });
    return m_first;
}

std::optional<Discovery> Explorer::explore(Search::Wanted wanted) {
    m_wanted = wanted;
    const Kept from = choose();
    from->unpack(m_start, m_now);
    m_trail = from->trail;
    m_stage = from->stage;
    m_hasLostALife = from->hasLostALife;

    Repertoire& repertoire = m_game.repertoire;
    const bool isPlaying = from->stage == Stage::Playing;
    if (isPlaying && (m_game.dice.chance(0.01F) || repertoire.suspectsMore(m_now)))
        m_game.survey(m_now);
    else if (!isPlaying || (repertoire.usesMouse() && m_game.dice.chance(0.3F)))
        repertoire.aim(m_now);
    m_game.copies.restore(m_now);
    return follow(movesFrom(from->stage));
}

Moves Explorer::movesFrom(Stage stage) {
    Dice& dice = m_game.dice;
    Repertoire& repertoire = m_game.repertoire;
    Moves moves;
    if (stage != Stage::Playing) {
        if (dice.chance(0.5F)) append(moves, {0, dice.between(1, 2 * ticksPerSecond)});
        repertoire.addKnock(moves);
    } else if (dice.chance(0.05F)) {
        repertoire.addStrayKey(moves);
    } else if (m_trail && dice.chance(0.3F)) { // in the middle of a jump, say
        moves.push_back(m_trail->move.heldFor(dice.between(1, Move::longest)));
    }
    repertoire.addGesture(moves);
    const std::size_t style = dice.below(10);
    if (style == 0) { // holding on
        append(moves, moves.back().heldFor(dice.between(20, 120)));
    } else if (style == 1) { // hammering
        const Move hit{moves.back().keys, dice.between(1, 8), true, moves.back().mouse};
        const Move rest{hit.keys & dice.bits()};
        for (int i = dice.between(4, 20); i > 0; i--) moves.insert(moves.end(), {rest, hit});
    } else {
        for (int i = dice.between(2, 9); i > 0; i--) repertoire.addGesture(moves);
    }
    if (stage == Stage::Playing && dice.chance(0.25F)) // as when bullets must be saved
        for (Move& move : moves) move.keys &= steeringKeys;
    return moves;
}

/// A player who is out of the world may yet land, or lose a life, so some tries go on a while.
std::optional<Discovery> Explorer::follow(Moves moves) {
    const std::size_t planned = moves.size();
    const bool followsOutside = m_game.dice.chance(shareFollowedOutside);
    for (std::size_t i = 0; i < moves.size(); i++) {
        const Glimpse seen = advance(moves[i]);
        if (seen.stage == Stage::Won && m_wanted.win) return discovery(Found::Win);
        if (seen.stage == Stage::Faulted && m_wanted.fault) return discovery(Found::Fault);
        const bool hasEnded = seen.stage == Stage::Won || seen.stage == Stage::Lost;
        if (seen.isLast() || m_now.tick() > longestSearchedRun || (hasEnded && !m_wanted.fault))
            break;

        if (seen.stage == Stage::Playing && !reach(seen)) {
            if (!followsOutside) break;
            if (i + 1 == planned) append(moves, moves.back().heldFor(ticksFollowedOutside));
            if (i + 1 == moves.size() && isPlayerLost()) return discovery(Found::LostPlayer);
            continue;
        }
        const bool isLast = hasEnded || i + 1 >= planned;
        if (failsToDraw(shelve(seen), isLast)) return discovery(Found::Fault, true);
        keepWithinMemory();
        if (i >= planned || (hasEnded && m_game.dice.chance(0.8F))) break;
    }
    return std::nullopt;
}

Glimpse Explorer::advance(const Move& move) {
    std::swap(m_before, m_now);
    m_trail = std::make_shared<const Trail>(std::move(m_trail), move, m_bytes);
    const Glimpse seen = m_game.play(move, m_now);
    m_hasMetAFault |= seen.stage == Stage::Faulted;
    if (!seen.isLast() && std::exchange(m_stage, seen.stage) == Stage::Playing)
        m_game.learn(m_before, m_now, seen.stage);
    return seen;
}

/// Drawing is slow, so it is tried only on what is new, and on some of the rest.
bool Explorer::failsToDraw(bool isNew, bool isLast) {
    return m_wanted.fault && (isNew || (isLast && m_game.dice.chance(0.25F))) &&
           !m_game.copies.draw();
}

/// That takes long to tell, so it is asked only now and then.
bool Explorer::isPlayerLost() {
    Lookahead& copies = m_game.copies;
    if (!m_wanted.lostPlayer || copies.steps() < m_nextTestOfReturn) return false;
    m_nextTestOfReturn = copies.steps() + stepsBetweenTestsOfReturn;
    copies.restore(m_now);
    return isLostForGood(m_game);
}

/// False if the player is outside the world, where there would be new places without end.
bool Explorer::reach(const Glimpse& seen) {
    if (!seen.player) return true;
    const Acquaintance::Cell cell = *m_game.cellOf(seen, {}, searchedCellsAcross);
    const std::optional<Surroundings>& surroundings = m_game.surroundings;
    const bool isNumber = std::isfinite(seen.player->x + seen.player->y);
    if (isNumber && m_reached.contains(cell.key())) return true;
    if (surroundings && surroundings->mayBeOutside(*seen.player)) {
        const Lookahead::Picture* picture = m_game.copies.draw();
        if (!picture) m_game.copies.restore(m_now);
        if (picture && surroundings->isOutside(*picture, *seen.player)) return false;
    }
    if (m_reached.size() < mostCellsReached) noteReached(cell);
    return true;
}

void Explorer::noteReached(Acquaintance::Cell cell) {
    m_reached.insert(cell.key());
    const Vec place{float(cell.column), float(cell.row)};
    const float side = m_game.copies.screen().x / searchedCellsAcross;
    m_newlyReached.push_back({place.x * side, place.y * side, side, side});
    m_firstCell = m_firstCell.value_or(place);
    if (distance(place, *m_firstCell) <= m_farthestDistance) return;
    m_farthestDistance = distance(place, *m_firstCell);
    m_farthest = m_trail;
}

/// True if it is of a kind never seen before.
bool Explorer::shelve(const Glimpse& seen) {
    const Words& memory = m_now.memory.words;
    const Facts::Tally& tally = m_game.facts.count(memory);
    m_hasLostALife |= seen.stage == Stage::LifeLost;

    std::shared_ptr<KeptMoment> kept;
    const auto offer = [&](Shelf& shelf, std::int64_t group, std::uint64_t place,
                           const Shelf::Merit& merit) {
        const Shelf::Offer answer = shelf.offer(group, place, merit, m_game.dice);
        if (answer.spot && !kept) {
            kept = std::make_shared<KeptMoment>(m_start, m_now, m_bytes);
            kept->trail = m_trail;
            kept->stage = seen.stage;
            kept->hasLostALife = m_hasLostALife;
        }
        if (answer.spot) answer.spot->moment = kept;
        return answer;
    };
    const std::optional<Acquaintance::Cell> cell = m_game.cellOf(seen, memory, searchedCellsAcross);
    const std::uint64_t anyOfAFew = m_game.dice.below(spotsWithNoPlace);
    const std::uint64_t place = cell ? cell->key() : anyOfAFew;
    const double health = m_game.vitals.health(memory);
    const Shelf::Merit merit{health, seen.score, -double(m_now.tick())};
    if (seen.stage != Stage::Playing)
        return offer(m_byFact, -int(seen.stage), tally.rarest.empty() ? 0 : tally.rarest.front(),
                     merit)
                   .spot != nullptr;

    bool isNew = false;
    for (const Facts::Id fact : tally.rarest)
        isNew |= offer(m_byFact, fact, place, merit).opensGroup;
    for (const Facts::Id record : tally.records)
        offer(m_byRecord, record, 0, {double(m_game.copies.steps())});
    offer(m_byTime, m_now.tick() / ticksInATimeGroup, anyOfAFew, {health, seen.score});
    // The points of a second life would hide the runs that are doing better with their first.
    const auto level = std::int64_t(std::clamp(seen.score, -1e15, 1e15));
    if (!m_hasLostALife && offer(m_byScore, level, place, merit).isBestOfGroup) m_promising = kept;
    isNew |= !tally.records.empty();
    if (isNew && !m_firstCell && seen.score >= m_farthestScore) {
        m_farthestScore = seen.score;
        m_farthest = m_trail;
    }
    return isNew;
}

Discovery Explorer::discovery(Found found, bool isInDraw) const {
    return {found, Trail::movesOf(m_trail.get()),
            found == Found::Fault ? m_game.copies.fault() : Fault{}, isInDraw,
            m_stage == Stage::Lost};
}

void Explorer::keepWithinMemory() {
    const std::array shelves{&m_byFact, &m_byScore, &m_byTime, &m_byRecord};
    for (;;) {
        std::size_t onShelves = 0;
        for (const Shelf* shelf : shelves) onShelves += shelf->bytes();
        if (onShelves == 0 || m_bytes + onShelves <= mostBytesKept) return;
        for (Shelf* shelf : shelves) shelf->dropHalf(m_game.dice);
    }
}

} // namespace palanca::general
