// Plays until the ball hits a brick, and keeps how things stood just before.
#pragma once

#include "playing.h"

inline bool hasArmour(const auto& outlines, const Shape& brick) {
    for (const Shape& frame : outlines)
        if (distance(frame.box.center(), brick.box.center()) < 2) return true;
    return false;
}

inline bool hasArmour(Check& check, const Shape& brick) {
    return hasArmour(check.shapes(Kind::Outline), brick);
}

inline bool stands(Check& check, const Shape& brick) {
    for (const Shape& other : bricks(check))
        if (distance(other.box.center(), brick.box.center()) < 1) return true;
    return false;
}

inline List<Shape, 8> bricksWithin(const ShapeList& wall, float reach, Vec point) {
    List<Shape, 8> close;
    for (const Shape& brick : wall)
        if (brick.box.grown(reach).contains(point) && !close.full())
            close.add(brick);
    return close;
}

struct Hit {
    Shape brick;
    Vec place;
    bool wasArmoured = false;
    bool wasRising = false;
    int bricksBefore = 0;
    Texts textsBefore;
};

// It waits for a hit from above or below, on one brick alone, since that has one right outcome.
// It returns two ticks later, so the game may look for hits before or after the ball moves.
inline Hit nextHit(Check& check) {
    const float radius = check.constant("RADIUS");
    for (int tick = 0; tick < longGame; tick++) {
        const Vec from = ball(check);
        const ShapeList wall = bricks(check);
        const ShapeList frames = shapesWhere(
            check, [](const Shape& one) { return one.kind == Kind::Outline; });
        const Texts before = texts(check);
        check.expect(!wall.empty(),
                     say("No brick can be seen. There should be a wall.",
                         "No se ve ningún ladrillo. Debería haber un muro."));
        playOn(check);
        const Vec at = ball(check);
        const auto touched = bricksWithin(wall, radius, at);
        if (touched.empty() || bricksWithin(wall, radius + 5, at).size() > 1)
            continue;
        const Box reach = touched[0].box.grown(radius);
        if (from.y >= reach.top() && from.y <= reach.bottom()) continue;
        check.wait(2);
        return {touched[0],    at,          hasArmour(frames, touched[0]),
                at.y < from.y, wall.size(), before};
    }
    check.fail(say("In a long game the ball never reached a brick. It should "
                   "fly up to the wall.",
                   "En una partida larga, la pelota nunca llegó a un ladrillo. "
                   "Debería subir hasta "
                   "el muro."));
}
