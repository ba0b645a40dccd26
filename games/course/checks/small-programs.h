// The programs to mend that are not the game.
#pragma once

#include "playing.h"

inline Box onlyCircle(Check& check) {
    for (const Shape& shape : check.shapes())
        if (shape.kind == Kind::Oval) return shape.box;
    check.fail(say("There is no circle. There should be one.",
                   "No hay ningún círculo. Debería haber uno."));
}

CHECK(lampsAreEvenlySpaced) {
    constexpr float gaps[] = {120, 70};
    for (const float gap : gaps) {
        restartWith(check, "GAP", gap);
        const Check::Shapes lamps = check.shapes(Kind::Oval);
        check.expect(lamps.size() == 3,
                     say("Lamps in view: {}. There should be 3.",
                         "Luces a la vista: {}. Debería haber 3.", lamps.size()));
        for (int i = 1; i < 3; i++) {
            const float x = lamps[i].box.center().x;
            const float wanted = lamps[i - 1].box.center().x + gap;
            check.expect(
                about(x, wanted),
                say("With GAP at {}, lamp {} is at x = {}. It should be at {}.",
                    "Con GAP en {}, la luz {} está en x = {}. Debería estar en "
                    "{}.",
                    gap, i + 1, x, wanted));
        }
    }
}

CHECK(ballIsBetweenThePosts) {
    constexpr Vec pairs[] = {{200, 500}, {60, 380}};
    for (const Vec posts : pairs) {
        check.pin("LEFT_POST", posts.x);
        restartWith(check, "RIGHT_POST", posts.y);
        const float x = onlyCircle(check).center().x;
        check.expect(about(x - posts.x, posts.y - x),
                     say("With posts at {} and {}, the ball is at x = {}. It "
                         "should be at {}.",
                         "Con los postes en {} y {}, la pelota está en x = {}. "
                         "Debería estar en {}.",
                         posts.x, posts.y, x, (posts.x + posts.y) / 2));
    }
}

CHECK(bubblesReachTheTop) {
    restart(check);
    float top = 360;
    float bottom = 0;
    for (const Shape& bubble : check.shapes(Kind::Oval)) {
        top = min(top, bubble.box.y);
        bottom = max(bottom, bubble.box.y);
    }
    const int bubbles = check.shapes(Kind::Oval).size();
    check.expect(bubbles >= 4 && top < 60 && bottom > 280,
                 say("Bubbles in view: {}. There should be a column, from the "
                     "bottom to the top.",
                     "Burbujas a la vista: {}. Debería haber una columna, de "
                     "abajo arriba.",
                     bubbles));
}

CHECK(planetIsInTheMiddle) {
    restart(check);
    const Box planet = onlyCircle(check);
    check.expect(distance(planet.center(), {320, 180}) < 1 &&
                     about(planet.width, 120),
                 say("The planet is at x = {}, y = {}, with a radius of {}. It "
                     "should be at 320, "
                     "180, with 60.",
                     "El planeta está en x = {}, y = {}, con un radio de {}. "
                     "Debería estar en 320, "
                     "180, con 60.",
                     planet.center().x, planet.center().y, planet.width / 2));
}

inline bool circleMoves(Check& check) {
    const float from = onlyCircle(check).x;
    check.wait(10);
    return !about(onlyCircle(check).x, from);
}

CHECK(spacePausesAndResumes) {
    restart(check);
    check.expect(circleMoves(check),
                 say("The ball is still from the start. It should move.",
                     "La pelota está quieta desde el principio. Debería "
                     "moverse."));
    check.tap(SPACE);
    check.wait(2);
    check.expect(!circleMoves(check),
                 say("After space the ball goes on. It should stop.",
                     "Después de espacio, la pelota sigue. Debería "
                     "detenerse."));
    check.tap(SPACE);
    check.wait(2);
    check.expect(circleMoves(check),
                 say("After a second space the ball stays still. It should go on.",
                     "Después del segundo espacio, la pelota sigue quieta. Debería "
                     "avanzar."));
}
