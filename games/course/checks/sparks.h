// The sparks that fly from a hit.
#pragma once

#include "hitting.h"

// The sparks of one hit, which are the last that their line draws.
struct Burst {
    int line = 0;
    int first = 0;
    int count = 0;

    ShapeList now(Check& check) const {
        const ShapeList all = drawnByLine(check, line);
        ShapeList mine;
        for (int i = first; i < min(first + count, all.size()); i++)
            mine.add(all[i]);
        check.expect(mine.size() >= 6,
                     say("The sparks went out at once. They should last a moment.",
                         "Las chispas se apagaron al instante. Deberían durar "
                         "un momento."));
        return mine;
    }
};

inline Burst nextBurst(Check& check) {
    begin(check);
    const Vec place = nextHit(check).place;
    const ShapeList close =
        largestFamily(shapesWhere(check, [place](const Shape& one) {
            return one.kind == Kind::Oval && distance(one.box.center(), place) < 25;
        }));
    check.expect(close.size() >= 8,
                 say("There are no sparks where the ball hit the brick. There "
                     "should be a burst.",
                     "No hay chispas donde la pelota golpeó el ladrillo. "
                     "Debería haber varias."));
    const int line = close[0].line;
    return {line, drawnByLine(check, line).size() - close.size(), close.size()};
}

inline float spreadAlong(const ShapeList& sparks, Vec way) {
    float least = 1e9;
    float most = -1e9;
    for (const Shape& spark : sparks) {
        const float along =
            spark.box.center().x * way.x + spark.box.center().y * way.y;
        least = min(least, along);
        most = max(most, along);
    }
    return most - least;
}

CHECK(sparksFlyApart) {
    const Burst burst = nextBurst(check);
    check.wait(12);
    const ShapeList sparks = burst.now(check);
    check.expect(spreadAlong(sparks, {1, 0}) + spreadAlong(sparks, {0, 1}) > 10,
                 say("The sparks stay in a heap. They should fly apart.",
                     "Las chispas se quedan amontonadas. Deberían salir volando."));
    for (int degrees = 0; degrees < 180; degrees += 45)
        check.expect(
            spreadAlong(sparks, direction(float(degrees))) > 5,
            say("The sparks fly along one line. They should go in all "
                "directions.",
                "Las chispas vuelan por una sola línea. Deberían ir en todas "
                "direcciones."));
}

CHECK(sparksFallAndShrink) {
    const Burst burst = nextBurst(check);
    const Box early = burst.now(check)[0].box;
    check.wait(8);
    const Box middle = burst.now(check)[0].box;
    check.wait(8);
    const Box late = burst.now(check)[0].box;
    check.expect(late.center().y - middle.center().y >
                     middle.center().y - early.center().y + 1,
                 say("The sparks fly straight. They should curve downwards.",
                     "Las chispas vuelan en línea recta. Deberían curvarse "
                     "hacia abajo."));
    check.expect(late.width < middle.width && middle.width < early.width,
                 say("A spark's radius went from {} to {}. It should get "
                     "smaller, little by little.",
                     "El radio de una chispa pasó de {} a {}. Debería "
                     "achicarse poco a poco.",
                     early.width / 2, late.width / 2));
}
