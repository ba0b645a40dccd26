#include "runtime/player/general/LostPlayer.h"

namespace palanca::general {
namespace {

constexpr Tick ticksToComeBack = 10 * ticksPerSecond;
constexpr int randomWaysBack = 8;

std::vector<Moves> waysBack(Acquaintance& game) {
    std::vector<Moves> ways(1);
    append(ways.back(), {0, ticksToComeBack});
    for (Keys keys = game.repertoire.keys(); keys != 0; keys &= keys - 1)
        append(ways.emplace_back(), {firstOf(keys), ticksToComeBack, true});
    for (int i = 0; i < randomWaysBack; i++) {
        Moves& moves = ways.emplace_back();
        while (moves.size() < ticksToComeBack / Move::longest) {
            game.repertoire.addGesture(moves);
            if (i % 2 == 0) append(moves, moves.back().heldFor(ticksPerSecond));
        }
    }
    return ways;
}

} // namespace

bool isLostForGood(Acquaintance& game) {
    Snapshot outside;
    const Glimpse first = game.look(outside);
    if (first.stage != Stage::Playing || !first.player || !game.surroundings) return false;
    const Lookahead::Picture* picture = game.copies.draw();
    if (!picture || !game.surroundings->isOutside(*picture, *first.player)) return false;

    // A place that is not a number is never nearer, and any number is nearer than that.
    const double distance = game.surroundings->distanceFromStart(*first.player);
    const auto isNearer = [&](double now) {
        return now < distance - 1 || (now >= 0 && !(distance >= 0));
    };
    Snapshot later;
    for (const Moves& moves : waysBack(game)) {
        game.copies.restore(outside);
        Glimpse seen;
        for (const Move& move : moves) {
            seen = game.play(move, later);
            if (seen.stage != Stage::Playing || !seen.player ||
                !game.surroundings->mayBeOutside(*seen.player))
                return false;
        }
        if (isNearer(game.surroundings->distanceFromStart(*seen.player))) return false;
        picture = game.copies.draw();
        if (!picture || !game.surroundings->isOutside(*picture, *seen.player)) return false;
    }
    return true;
}

} // namespace palanca::general
