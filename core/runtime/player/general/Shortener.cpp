#include "runtime/player/general/Shortener.h"

#include "runtime/player/general/LostPlayer.h"

namespace palanca::general {
namespace {

template <Keys Dropped> Move without(const Move& move, Keys /*down*/) {
    Move plainer = move;
    plainer.keys &= ~Dropped;
    return plainer;
}

/// Each gives a plainer move, from the keys that are down before it.
constexpr std::array<Move (*)(const Move&, Keys), 8> plainerMoves{
    [](const Move& /*move*/, Keys /*down*/) {
        return Move{0, 0};
    },
    [](const Move& move, Keys /*down*/) {
        return Move{0, move.ticks};
    },
    [](const Move& move, Keys /*down*/) {
        Move quicker = move;
        quicker.ticks = (move.ticks + 1) / 2;
        return quicker;
    },
    without<keysFrom(GameKey::Left, GameKey::Right)>,
    without<keysFrom(GameKey::Up, GameKey::Down)>,
    without<~steeringKeys>,
    [](const Move& move, Keys down) {
        return Move{down, move.ticks};
    },
    [](const Move& move, Keys /*down*/) { return move.heldFor(move.ticks); }};

/// Less is better.
std::pair<Tick, std::size_t> lengthOf(const Moves& moves) {
    return {ticksOf(moves), eventsOf(moves).size()};
}

} // namespace

Shortener::Shortener(Acquaintance& game, const Snapshot& start, Discovery discovery)
    : m_game(game), m_start(start), m_discovery(std::move(discovery)),
      m_count(std::bit_ceil(m_discovery.moves.size())), m_beforeFirst(start) {}

void Shortener::tryNext() {
    Moves moves = m_discovery.moves;
    const std::size_t size = moves.size();
    for (std::size_t i = m_first; i < std::min(m_first + m_count, size); i++)
        moves[i] = plainerMoves.at(m_edit)(moves[i], i > 0 ? moves[i - 1].keys : 0);
    std::erase_if(moves, [](const Move& move) { return move.ticks == 0; });
    if (lengthOf(moves) < lengthOf(m_discovery.moves) &&
        leadsThere(moves, m_first, m_beforeFirst)) {
        m_discovery.moves = std::move(moves);
        m_hasGained = true;
        if (m_edit == 0 && m_first < m_discovery.moves.size()) return; // others have moved up
    }
    if (!moveOn()) beginSweep();
}

bool Shortener::moveOn() {
    const Moves& moves = m_discovery.moves;
    if (m_first + m_count >= moves.size()) return false;
    m_game.copies.restore(m_beforeFirst);
    for (const std::size_t end = m_first + m_count; m_first < end; m_first++)
        if (isDeadEnd(m_game.copies.step(moves[m_first]))) return false;
    m_game.copies.save(m_beforeFirst);
    return true;
}

void Shortener::beginSweep() {
    m_first = 0;
    m_beforeFirst = m_start;
    m_edit = (m_edit + 1) % plainerMoves.size();
    if (m_edit == 0) m_count /= 2;
    if (m_count == 0 && std::exchange(m_hasGained, false))
        m_count = std::bit_floor(m_discovery.moves.size());
}

Discovery Shortener::result() {
    Discovery exact = m_discovery;
    if (exact.found == Searched::Found::LostPlayer || exact.fault.kind == Fault::Kind::EndlessLoop)
        return exact;
    const Move last = exact.moves.back();
    exact.moves.back().ticks = 1;
    exact.moves.insert(exact.moves.end(), std::size_t(last.ticks - 1), last.heldFor(1));
    return leadsThere(exact.moves, 0, m_start) ? exact : m_discovery;
}

/// Plays them from the move `from`, which begins `there`, and drops those that it does not take.
bool Shortener::leadsThere(Moves& moves, std::size_t from, const Snapshot& there) {
    Lookahead& copies = m_game.copies;
    copies.restore(there);
    for (std::size_t i = from; i < moves.size(); i++) {
        const Glimpse seen = copies.play(moves[i]);
        Stage stage = seen.stage;
        if (!isDeadEnd(stage) && m_discovery.isInDraw && !copies.draw()) stage = Stage::Faulted;
        if (isThere(stage, i + 1 == moves.size())) {
            moves.resize(i + 1);
            return true;
        }
        if (seen.playsAgain || isDeadEnd(stage)) break;
        if (stage == Stage::Lost && !m_discovery.isAfterALoss) break;
    }
    return false;
}

bool Shortener::isThere(Stage stage, bool isLast) {
    if (m_discovery.found == Searched::Found::Win) return stage == Stage::Won;
    if (m_discovery.found == Searched::Found::LostPlayer)
        return isLast && !isDeadEnd(stage) && isLostForGood(m_game);
    // A loop is stopped at any of its instructions, and so has no stack.
    const Fault& fault = m_game.copies.fault();
    return stage == Stage::Faulted && fault.kind == m_discovery.fault.kind &&
           fault.stack[0] == m_discovery.fault.stack[0];
}

} // namespace palanca::general
