#include "runtime/player/general/Move.h"

#include <algorithm>
#include <bit>

namespace palanca::general {

bool Move::onlyHolds(Keys down) const {
    return keys == down && !(pressesAgain && keys != 0) && !mouse && wheel == 0 && typed.empty();
}

void Move::addEvents(Keys down, Tick tick, std::vector<Event>& events) const {
    const auto change = [&](Keys changed, bool goesDown) {
        for (; changed != 0; changed &= changed - 1)
            events.push_back(Event::keyAt(tick, GameKey(std::countr_zero(changed)), goesDown));
    };
    const Keys kept = pressesAgain ? 0 : keys & down;
    change(down & ~kept, false);
    if (mouse) events.push_back(Event::mouseAt(tick, *mouse));
    change(keys & ~kept, true);
    if (wheel != 0) events.push_back(Event::wheelAt(tick, wheel));
    if (!typed.empty()) events.push_back(Event::typeAt(tick, typed));
}

void append(Moves& moves, Move move) {
    Tick left = move.ticks;
    for (; left > 0; left -= Move::longest) {
        move.ticks = std::min(left, Move::longest);
        moves.push_back(move);
        move = move.heldFor(0);
    }
}

Moves takeTicks(Moves& moves, Tick ticks) {
    Moves taken;
    auto next = moves.begin();
    for (; next != moves.end() && ticks > 0; ++next) {
        taken.push_back(*next);
        ticks -= next->ticks;
    }
    if (ticks < 0) {
        taken.back().ticks += ticks;
        *--next = taken.back().heldFor(-ticks);
    }
    moves.erase(moves.begin(), next);
    return taken;
}

Tick ticksOf(const Moves& moves) {
    Tick ticks = 0;
    for (const Move& move : moves) ticks += move.ticks;
    return ticks;
}

std::vector<Event> eventsOf(const Moves& moves) {
    std::vector<Event> events;
    Keys down = 0;
    Tick tick = 1;
    for (const Move& move : moves) {
        move.addEvents(down, tick, events);
        down = move.keys;
        tick += move.ticks;
    }
    return events;
}

} // namespace palanca::general
