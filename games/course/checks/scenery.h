// What functions and loops draw around the play, and the prize.
#pragma once

#include "playing.h"

CHECK(heartIsBesideTheLives) {
    begin(check);
    const Check::Shapes points = check.shapes(Kind::Polygon);
    check.expect(!points.empty(),
                 say("No heart can be seen. There should be one by the lives.",
                     "No se ve ningún corazón. Debería haber uno junto a las "
                     "vidas."));
    for (const Shape& point : points)
        if (point.box.x > 320 && point.box.y < 120) return;
    check.fail(
        say("The heart is near x = {}, y = {}. It should be at the top right.",
            "El corazón está cerca de x = {}, y = {}. Debería estar arriba a "
            "la derecha.",
            whole(points[0].box.center().x), whole(points[0].box.y)));
}

inline ShapeList cloudParts(Check& check) {
    return shapesWhere(check, [](const Shape& one) {
        return one.visible && one.kind == Kind::Oval &&
               !about(one.box.width, one.box.height);
    });
}

CHECK(skyHasACloud) {
    begin(check);
    check.expect(
        !cloudParts(check).empty(),
        say("No oval can be seen. There should be a cloud in front of the sky.",
            "No se ve ningún óvalo. Debería haber una nube delante del "
            "cielo."));
}

CHECK(oneFunctionDrawsThreeClouds) {
    begin(check);
    const int clouds = placesOf(largestFamily(cloudParts(check)));
    check.expect(clouds >= 3, say("Clouds that one function draws in different "
                                  "places: {}. There should be 3.",
                                  "Nubes que una misma función dibuja en "
                                  "lugares distintos: {}. Deberían ser 3.",
                                  clouds));
}

inline bool ballShines(Check& check) {
    const Box body = ballShape(check).box;
    for (const Shape& one : check.shapes(Kind::Oval))
        if (one.box.width > body.width + 1 &&
            distance(one.box.center(), body.center()) < 1)
            return true;
    return false;
}

CHECK(ballShinesInFlight) {
    begin(check);
    check.expect(
        !ballShines(check),
        say("The ball shines on the paddle. It should only shine in flight.",
            "La pelota brilla sobre la paleta. Solo debería brillar en el "
            "aire."));
    serve(check);
    check.expect(ballShines(check),
                 say("The ball does not shine in flight. It should.",
                     "La pelota no brilla en el aire, y debería."));
}

CHECK(skyHasItsStars) {
    prepare(check);
    constexpr int counts[] = {50, 20};
    for (const int wanted : counts) {
        restartWith(check, "STARS", wanted);
        const ShapeList stars =
            largestFamily(shapesWhere(check, [](const Shape& one) {
                return one.kind != Kind::Polygon && one.box.width < 9;
            }));
        check.expect(placesOf(stars) == wanted,
                     say("With STARS at {}, stars in different places: {}. "
                         "There should be {}.",
                         "Con STARS en {}, estrellas en lugares distintos: {}. "
                         "Deberían ser {}.",
                         wanted, placesOf(stars), wanted));
        int seen = 0;
        for (const Shape& star : stars) seen += star.visible ? 1 : 0;
        check.expect(2 * seen > wanted,
                     say("Only {} of the stars can be seen. They should be in "
                         "front of the sky.",
                         "Solo se ven {} de las estrellas. Deberían estar "
                         "delante del cielo.",
                         seen));
    }
}

CHECK(ballHasATail) {
    begin(check);
    serve(check);
    const Vec head = ball(check);
    const int parts =
        placesOf(largestFamily(shapesWhere(check, [head](const Shape& one) {
            return one.visible && one.kind == Kind::Oval && one.box.width > 4 &&
                   one.box.center().y > head.y + 1 &&
                   distance(one.box.center(), head) < 60;
        })));
    check.expect(parts >= 3,
                 say("Circles behind the ball: {}. There should be five.",
                     "Círculos detrás de la pelota: {}. Debería haber cinco.",
                     parts));
}

CHECK(cityHasNoGaps) {
    begin(check);
    const ShapeList buildings = shapesWhere(check, [](const Shape& one) {
        return one.visible && one.kind == Kind::Box &&
               about(one.box.bottom(), 360, 1) && one.box.width < 200;
    });
    for (int x = 1; x < 640; x += 2) {
        bool isBuilt = false;
        for (const Shape& building : buildings)
            if (building.box.grown(0.5).contains({float(x), 359})) isBuilt = true;
        check.expect(
            isBuilt,
            say("No building stands at x = {}. There should be no gaps.",
                "No hay ningún edificio en x = {}. No debería haber huecos.", x));
    }
}

// It may be off the screen.
inline Shape prize(Check& check) {
    for (const Shape& one : check.shapes())
        if (about(one.box.width, 40) && about(one.box.height, 16)) return one;
    check.fail(
        say("I cannot find the prize. It should be drawn, 40 wide and 16 high.",
            "No encuentro el premio. Debería dibujarse, con 40 de ancho y 16 "
            "de alto."));
}

CHECK(prizeGlidesAndReturns) {
    begin(check);
    const Shape first = prize(check);
    check.expect(first.visible,
                 say("The prize cannot be seen. It should be in front of the sky.",
                     "El premio no se ve. Debería estar delante del cielo."));
    check.wait(second);
    const float way = prize(check).box.x - first.box.x;
    check.expect(way > 20 && way < 300,
                 say("In a second the prize went {} pixels to the right. It "
                     "should go about 80.",
                     "En un segundo, el premio avanzó {} píxeles a la derecha. "
                     "Deberían ser unos 80.",
                     whole(way)));
    float furthest = 0;
    for (int look = 0; look < 300 && furthest < 800 && prize(check).box.x > furthest;
         look++) {
        furthest = prize(check).box.x;
        check.wait(5);
    }
    check.expect(furthest > 560 && prize(check).box.x < 60,
                 say("The prize got to x = {}, and is now at {}. After 640 it "
                     "should start again "
                     "from the left.",
                     "El premio llegó a x = {}, y ahora está en {}. Después de "
                     "640 debería volver "
                     "a empezar por la izquierda.",
                     whole(furthest), whole(prize(check).box.x)));
}

// Plays until the ball has touched the prize, and gives the texts from just before.
inline Texts catchPrize(Check& check) {
    for (int tick = 0; tick < longGame; tick++) {
        const Texts before = texts(check);
        const Box box = prize(check).box;
        playOn(check);
        const Vec at = ball(check);
        const bool scored = pointsSince(check, before) >= 5;
        if (box.grown(-3).contains(at) || (scored && box.grown(14).contains(at)))
            return before;
        check.expect(!scored || at.y < box.y - 14,
                     say("The score went up with the ball far from the prize. "
                         "It should not.",
                         "Los puntos subieron con la pelota lejos del premio. "
                         "No deberían."));
    }
    check.fail(say("In a long game the ball never met the prize. It should "
                   "keep gliding by.",
                   "En una partida larga, la pelota nunca tocó el premio. "
                   "Debería seguir pasando."));
}

CHECK(prizeGivesFiftyOnce) {
    begin(check);
    for (int caught = 1; caught <= 2; caught++) {
        const Texts before = catchPrize(check);
        const Vec place = ball(check);
        check.wait(6);
        check.expect(pointsSince(check, before) == 50,
                     say("Prize number {} added {} points. It should add 50.",
                         "El premio número {} sumó {} puntos. Debería sumar 50.",
                         caught, pointsSince(check, before)));
        check.expect(
            !prize(check).visible || distance(prize(check).box.center(), place) > 45,
            say("The prize is still there after the touch. It should go away.",
                "El premio sigue ahí después de tocarlo. Debería irse."));
    }
}
