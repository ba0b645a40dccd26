#include "runtime/player/general/Surroundings.h"

#include <algorithm>
#include <cmath>

namespace palanca::general {
namespace {

constexpr float screensOfALongFall = 3;
constexpr float widestShake = 24;

bool isWellOutside(Box screen, Vec place) {
    return !screen.grown(screen.height / 2).contains(place);
}

} // namespace

Box onScreen(const Shape& shape, const DrawList& list) {
    const Transform& to = list.transforms[shape.transform];
    const Vec middle = Box{shape.box.x, shape.box.y, shape.box.width, shape.box.height}.center();
    return boxAround({to.m11 * middle.x + to.m21 * middle.y + to.dx,
                      to.m12 * middle.x + to.m22 * middle.y + to.dy},
                     shape.box.width, shape.box.height);
}

Surroundings::Surroundings(const Lookahead::Picture& picture, Box player)
    : m_screen{0, 0, picture.list.screen.x, picture.list.screen.y}, m_start(player.center()) {
    const Vec place = player.center() - Vec{picture.camera.x, picture.camera.y};
    for (const Shape& shape : picture.list.shapes)
        if (shape.box.width < m_screen.width / 4 && onScreen(shape, picture.list).contains(place))
            m_look = shape;
}

/// Some games scroll by their own arithmetic. Then the player's look is on the screen although its
/// box is not.
Vec Surroundings::camera(const Lookahead::Picture& picture, Box player) const {
    const Vec said{picture.camera.x, picture.camera.y};
    if (!m_look || m_screen.contains(player.center() - said)) return said;
    for (const Shape& shape : picture.list.shapes) {
        if (shape.line != m_look->line || shape.box.width != m_look->box.width) continue;
        const Vec drawn = onScreen(shape, picture.list).center();
        if (m_screen.contains(drawn)) return player.center() - drawn;
    }
    return said;
}

bool Surroundings::hasFallenFar(Box player) const {
    return player.y > m_start.y + screensOfALongFall * m_screen.height;
}

bool Surroundings::mayBeOutside(Box player) const {
    return isWellOutside(m_screen, player.center());
}

bool Surroundings::isOutside(const Lookahead::Picture& picture, Box player) const {
    if (!mayBeOutside(player)) return false;
    const Vec corner = camera(picture, player);
    if (isWellOutside(m_screen, player.center() - corner)) return true;
    const Box near = player.moved(-corner).grown(player.height);
    const auto isOfTheWorld = [&](const Shape& shape) {
        const Box box = onScreen(shape, picture.list);
        return std::abs(picture.list.transforms[shape.transform].dy + picture.camera.y) <
                   widestShake &&
               box.overlaps(m_screen) && !near.contains(box.center());
    };
    return hasFallenFar(player) && std::ranges::none_of(picture.list.shapes, isOfTheWorld);
}

double Surroundings::distanceFromStart(Box player) const {
    return distance(player.center(), m_start);
}

} // namespace palanca::general
