// Movement and keys.
#pragma once

#include "playing.h"

CHECK(paddleFollowsTheMouse) {
    begin(check);
    constexpr float places[] = {150, 480};
    for (const float x : places) {
        check.mouse({x, 200});
        check.wait(2);
        const float middle = paddle(check).center().x;
        check.expect(about(middle, x, 3),
                     say("The mouse is at x = {}, but the paddle's middle is "
                         "at {}. They should "
                         "be together.",
                         "El ratón está en x = {}, pero el centro de la paleta "
                         "está en {}. "
                         "Deberían ir juntos.",
                         x, middle));
    }
}

CHECK(ballRises) {
    begin(check);
    for (int look = 0; look < 4; look++) {
        const float from = ball(check).y;
        check.wait(10);
        check.expect(
            ball(check).y < from,
            say("In 10 ticks the ball went from y = {} to y = {}. It should go "
                "up.",
                "En 10 ticks la pelota pasó de y = {} a y = {}. Debería subir.",
                from, ball(check).y));
    }
}

// Where the ball goes in a second, which must be upwards at that speed.
inline Vec flightAt(Check& check, float speed) {
    prepare(check);
    restartWith(check, "SPEED", speed);
    const Vec from = ball(check);
    check.wait(second);
    const Vec way = ball(check) - from;
    check.expect(about(-way.y, speed, 3),
                 say("With SPEED at {}, the ball rose {} pixels in a second. "
                     "It should rise {}.",
                     "Con SPEED en {}, la pelota subió {} píxeles en un "
                     "segundo. Debería subir {}.",
                     speed, whole(-way.y), speed));
    return way;
}

CHECK(ballRisesAtItsSpeed) {
    flightAt(check, 90);
    flightAt(check, 240);
}

CHECK(ballFliesOnASlant) {
    const float slow = absolute(flightAt(check, 90).x);
    check.expect(slow > 10 && slow < 300,
                 say("The ball went {} pixels sideways while it rose 90. It "
                     "should go about 45.",
                     "La pelota se movió {} píxeles de lado mientras subía 90. "
                     "Deberían ser unos "
                     "45.",
                     whole(slow)));
    const float fast = absolute(flightAt(check, 180).x);
    check.expect(about(fast, 2 * slow, 3),
                 say("With twice the SPEED, the ball went {} pixels sideways. "
                     "It should go {}.",
                     "Con el doble de SPEED, la pelota se movió {} píxeles de "
                     "lado. Deberían ser "
                     "{}.",
                     whole(fast), whole(2 * slow)));
}

CHECK(ballFollowsItsDirection) {
    begin(check);
    const Vec from = ball(check);
    check.wait(5);
    const Vec way = ball(check) - from;
    check.expect(
        way.x < -5 && way.y > 5,
        say("With dirX at -1 and dirY at 1, the ball should go left and "
            "down. Its x changed by {}, and its y by {}.",
            "Con dirX en -1 y dirY en 1, la pelota debería ir a la izquierda "
            "y hacia abajo. Su x cambió en {}, y su y, en {}.",
            whole(way.x), whole(way.y)));
}

inline void expectPaddleToRest(Check& check) {
    const float from = paddle(check).x;
    check.wait(10);
    check.expect(about(paddle(check).x, from),
                 say("The paddle moved {} pixels with no key held. It should "
                     "stay still.",
                     "La paleta se movió {} píxeles sin pulsar ninguna tecla. "
                     "Debería quedarse "
                     "quieta.",
                     whole(absolute(paddle(check).x - from))));
}

CHECK(rightArrowMovesThePaddle) {
    begin(check);
    expectPaddleToRest(check);
    const float way = slide(check, RIGHT, 15);
    check.expect(
        way > 25,
        say("With → held for 15 ticks, the paddle went {} pixels to the right. "
            "It should keep going.",
            "Con → pulsada 15 ticks, la paleta avanzó {} píxeles a la derecha. "
            "Debería seguir avanzando.",
            whole(way)));
    expectPaddleToRest(check);
}

CHECK(leftArrowMovesThePaddle) {
    begin(check);
    const float right = slide(check, RIGHT, 15);
    const float left = -slide(check, LEFT, 15);
    check.expect(left > 25 && about(left, right, 12),
                 say("With → the paddle went {} pixels right, and with ← it "
                     "went {} left. They "
                     "should be the same.",
                     "Con → la paleta avanzó {} píxeles a la derecha, y con ←, "
                     "{} a la izquierda. "
                     "Deberían ser los mismos.",
                     whole(right), whole(left)));
    expectPaddleToRest(check);
}

CHECK(ballBouncesOffTheCeiling) {
    begin(check);
    float highest = 1000;
    for (int tick = 0; tick < 10 * second && ball(check).y < highest; tick++) {
        highest = ball(check).y;
        check.expect(highest > -20,
                     say("The ball went through the ceiling. It should bounce.",
                         "La pelota atravesó el techo. Debería rebotar."));
        check.wait();
    }
    check.expect(
        highest < 30,
        say("The ball stopped rising at y = {}. It should get to the ceiling "
            "first.",
            "La pelota dejó de subir en y = {}. Antes debería llegar al techo.",
            whole(highest)));
    check.wait(30);
    check.expect(ball(check).y > highest + 40,
                 say("The ball stays by the ceiling. It should come back down.",
                     "La pelota se queda junto al techo. Debería volver a bajar."));
}

CHECK(ballStaysOnTheScreen) {
    begin(check);
    Vec least = ball(check);
    Vec most = least;
    for (int tick = 0; tick < 30 * second; tick++) {
        check.wait();
        const Vec at = ball(check);
        check.expect(Box{0, 0, 640, 360}.grown(20).contains(at),
                     say("The ball left the screen at x = {}, y = {}. It "
                         "should have bounced.",
                         "La pelota se salió por x = {}, y = {}. Debería haber "
                         "rebotado.",
                         whole(at.x), whole(at.y)));
        least = {min(least.x, at.x), min(least.y, at.y)};
        most = {max(most.x, at.x), max(most.y, at.y)};
    }
    check.expect(least.x < 30 && least.y < 30 && most.x > 610 && most.y > 330,
                 say("The ball only gets from x = {} to {}, and from y = {} to "
                     "{}. It should reach "
                     "all four edges.",
                     "La pelota solo va de x = {} a {}, y de y = {} a {}. "
                     "Debería llegar a los "
                     "cuatro bordes.",
                     whole(least.x), whole(most.x), whole(least.y), whole(most.y)));
}

CHECK(paddleStaysOnTheScreen) {
    begin(check);
    slide(check, LEFT, 3 * second);
    check.expect(about(paddle(check).left(), 0, 11),
                 say("With ← held, the paddle's left end is at x = {}. It "
                     "should stop at 0.",
                     "Con ← pulsada, el extremo izquierdo de la paleta está en "
                     "x = {}. Debería "
                     "detenerse en 0.",
                     whole(paddle(check).left())));
    slide(check, RIGHT, 3 * second);
    check.expect(about(paddle(check).right(), 640, 11),
                 say("With → held, the paddle's right end is at x = {}. It "
                     "should stop at 640.",
                     "Con → pulsada, el extremo derecho de la paleta está en x "
                     "= {}. Debería "
                     "detenerse en 640.",
                     whole(paddle(check).right())));
}
