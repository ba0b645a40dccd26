#pragma once

#include "runtime/player/general/Lookahead.h"

namespace palanca::general {

/// Where a shape shows on the screen.
Box onScreen(const Shape& shape, const DrawList& list);

/// Tells from a game's picture what part of its world is in view, and whether the player is there.
class Surroundings {
public:
    /// Early in play, while the player is still in the world.
    Surroundings(const Lookahead::Picture& picture, Box player);

    /// The corner of the view, in the world.
    Vec camera(const Lookahead::Picture& picture, Box player) const;
    /// False only if isOutside() would be, and it needs no picture.
    bool mayBeOutside(Box player) const;
    /// Far from the view, or so far down that the view has nothing else of the world in it.
    bool isOutside(const Lookahead::Picture& picture, Box player) const;
    double distanceFromStart(Box player) const;

private:
    bool hasFallenFar(Box player) const;

    Box m_screen;
    Vec m_start;
    std::optional<Shape> m_look; ///< what the player was drawn with
};

} // namespace palanca::general
