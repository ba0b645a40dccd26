#include "runtime/player/general/SteeredNumbers.h"

#include "runtime/player/general/Surroundings.h"

#include <algorithm>

namespace palanca::general {
namespace {

constexpr float mostCellsInTwoPresses = 16;
constexpr float sideOfAnUnreportedPlayer = 16;

struct SteeredAxis {
    std::size_t index = 0;
    float gap = 0;
};

Words memoryAfterPresses(Lookahead& copies, const Snapshot& here, GameKey key, int presses) {
    copies.restore(here);
    Moves moves(2, {0, Move::longest});
    for (int i = 0; i < presses; i++) moves[std::size_t(i)] = {only(key), Move::longest, true};
    moves.push_back({0, Move::longest}); // a speed dies down, and a place stays
    Snapshot after;
    if (!isDeadEnd(copies.play(moves).stage)) copies.save(after);
    return std::move(after.memory.words);
}

/// A second press takes a place further, but not the way that the player faces.
std::optional<SteeredAxis> axisOf(Lookahead& copies, const Snapshot& here, GameKey less,
                                  GameKey more) {
    const Words lowest = memoryAfterPresses(copies, here, less, 2);
    const Words low = memoryAfterPresses(copies, here, less, 1);
    const Words high = memoryAfterPresses(copies, here, more, 1);
    const Words highest = memoryAfterPresses(copies, here, more, 2);
    for (std::size_t i = 0; i < lowest.size(); i++) {
        const auto gapBetween = [i](const Words& one, const Words& other) {
            const std::optional<float> from = numberAt(one, i);
            const std::optional<float> to = numberAt(other, i);
            return from && to ? *to - *from : 0;
        };
        const float near = gapBetween(low, high);
        const float far = gapBetween(lowest, highest);
        if (near >= 1 && far > 1.3F * near) return SteeredAxis{i, far};
    }
    return std::nullopt;
}

bool isAnythingDrawnAt(Point place, const Lookahead::Picture& picture) {
    const Vec seen{place.x - picture.camera.x, place.y - picture.camera.y};
    return std::ranges::any_of(picture.list.shapes, [&](const Shape& shape) {
        return shape.box.width > 0 && shape.box.width < picture.list.screen.x / 3 &&
               onScreen(shape, picture.list).grown(sideOfAnUnreportedPlayer / 2).contains(seen);
    });
}

} // namespace

std::optional<SteeredNumbers> SteeredNumbers::find(Lookahead& copies, const Snapshot& here) {
    const std::optional<SteeredAxis> x = axisOf(copies, here, GameKey::Left, GameKey::Right);
    const std::optional<SteeredAxis> y = axisOf(copies, here, GameKey::Up, GameKey::Down);
    if (!x && !y) return std::nullopt;
    // In a Vec, a Box and most structs, y comes right after x.
    SteeredNumbers found;
    found.m_x = x ? x->index : y->index - 1;
    found.m_y = y ? y->index : x->index + 1;
    found.m_arePixels = (x ? x : y)->gap > mostCellsInTwoPresses;
    copies.restore(here);
    const Lookahead::Picture* picture = found.m_arePixels ? copies.draw() : nullptr;
    found.m_isDrawn = picture && isAnythingDrawnAt(found.placeIn(here.memory.words), *picture);
    if (!found.m_isDrawn && !x) found.m_x.reset(); // the guess may be a clock
    if (!found.m_isDrawn && !y) found.m_y.reset();
    return found;
}

Point SteeredNumbers::placeIn(const Words& memory) const {
    const auto read = [&memory](std::optional<std::size_t> index) {
        return index ? numberAt(memory, *index).value_or(0) : 0;
    };
    return {read(m_x), read(m_y)};
}

std::optional<Box> SteeredNumbers::boxIn(const Words& memory) const {
    if (!m_isDrawn) return std::nullopt;
    const Point place = placeIn(memory);
    return Box{place.x, place.y, sideOfAnUnreportedPlayer, sideOfAnUnreportedPlayer};
}

} // namespace palanca::general
