// The serve, the paddle and the lives.
#pragma once

#include "playing.h"

inline bool restsOnThePaddle(Check& check) {
    const Box bat = paddle(check);
    return about(ball(check).x, bat.center().x, 12) &&
           about(ball(check).y, bat.top() - 12, 13);
}

CHECK(ballRidesOnThePaddle) {
    begin(check);
    check.expect(slide(check, RIGHT, 15) > 25,
                 say("The paddle does not move with →. It should, and take the "
                     "ball with it.",
                     "La paleta no se mueve con →. Debería moverse y llevarse "
                     "la pelota."));
    check.wait(10);
    check.expect(restsOnThePaddle(check),
                 say("The ball is at x = {}, y = {}. It should rest on the "
                     "paddle, at x = {}.",
                     "La pelota está en x = {}, y = {}. Debería descansar "
                     "sobre la paleta, en "
                     "x = {}.",
                     whole(ball(check).x), whole(ball(check).y),
                     whole(paddle(check).center().x)));
}

CHECK(spaceOrClickServes) {
    begin(check);
    check.wait(20);
    check.expect(
        restsOnThePaddle(check),
        say("The ball left with no key pressed. It should wait on the paddle.",
            "La pelota salió sin pulsar nada. Debería esperar sobre la "
            "paleta."));
    serve(check);
    const float height = ball(check).y;
    check.tap(SPACE);
    check.wait(5);
    check.expect(
        ball(check).y < height,
        say("A second press of space stopped the ball. It should fly on.",
            "Al pulsar espacio otra vez, la pelota se detuvo. Debería seguir."));
    restart(check);
    const float from = ball(check).y;
    check.tap(CLICK);
    check.wait(15);
    check.expect(
        ball(check).y < from - 20,
        say("After a click the ball did not rise. It should fly off.",
            "Después de un clic, la pelota no subió. Debería salir volando."));
}

CHECK(promptShowsBeforeTheServe) {
    begin(check);
    const int waiting = texts(check).size();
    serve(check);
    const int flying = texts(check).size();
    check.expect(waiting > flying, say("{} texts show before the serve, and {} "
                                       "after it. One should go away.",
                                       "Se ven {} textos antes del saque, y {} "
                                       "después. Debería desaparecer uno.",
                                       waiting, flying));
}

CHECK(paddleHitsTheBall) {
    constexpr float gaps[] = {-30, 30};
    for (const float gap : gaps) {
        const float lowest = landAt(check, gap);
        check.expect(lowest < paddle(check).top() + 6,
                     say("The ball went through the paddle, down to y = {}. It "
                         "should bounce.",
                         "La pelota atravesó la paleta y bajó hasta y = {}. "
                         "Debería rebotar.",
                         whole(lowest)));
    }
}

CHECK(ballPassesBesideThePaddle) {
    constexpr float gaps[] = {-85, 85};
    for (const float gap : gaps) {
        const float lowest = landAt(check, gap);
        check.expect(
            lowest > paddle(check).top() + 12,
            gap < 0 ? say("The ball bounced on thin air, left of the paddle. It "
                          "should "
                          "go past.",
                          "La pelota rebotó en el aire, a la izquierda de la "
                          "paleta. "
                          "Debería pasar de largo.")
                    : say("The ball bounced on thin air, right of the paddle. It "
                          "should "
                          "go past.",
                          "La pelota rebotó en el aire, a la derecha de la paleta. "
                          "Debería pasar de largo."));
    }
}

CHECK(missCostsALife) {
    begin(check);
    for (int left = 2; left >= 1; left--) {
        miss(check);
        check.expect(restsOnThePaddle(check),
                     say("After a miss the ball is at y = {}. It should be "
                         "back on the paddle.",
                         "Después de fallar, la pelota está en y = {}. Debería "
                         "volver a la paleta.",
                         whole(ball(check).y)));
        check.expect(check.showsNumber(left),
                     say("After miss number {}, the lives should be {}, but no "
                         "{} shows.",
                         "Después del fallo número {}, las vidas deberían ser "
                         "{}, pero no se ve "
                         "ningún {}.",
                         3 - left, left, left));
    }
}

// Sideways, for each pixel that it rises.
inline float slantAfter(Check& check, float gap) {
    landAt(check, gap);
    const Vec from = ball(check);
    check.wait(3);
    const Vec way = ball(check) - from;
    check.expect(way.y < 0 && absolute(way.x) < -5 * way.y,
                 say("After the hit, the ball went {} pixels sideways and {} "
                     "up. It should go "
                     "mostly up.",
                     "Después del golpe, la pelota avanzó {} píxeles de lado y "
                     "{} hacia arriba. "
                     "Debería ir sobre todo hacia arriba.",
                     whole(absolute(way.x)), whole(-way.y)));
    return way.x / -way.y;
}

CHECK(paddleAimsTheBall) {
    check.expect(slantAfter(check, -38) < -0.1F,
                 say("The ball hit the paddle's left side, and did not go "
                     "left. It should.",
                     "La pelota pegó en el lado izquierdo de la paleta, pero "
                     "no salió hacia la "
                     "izquierda."));
    const float atTheEnd = slantAfter(check, 38);
    check.expect(atTheEnd > 0.1F, say("The ball hit the paddle's right side, "
                                      "and did not go right. It should.",
                                      "La pelota pegó en el lado derecho de la "
                                      "paleta, pero no salió hacia la "
                                      "derecha."));
    check.expect(absolute(slantAfter(check, 14)) < atTheEnd,
                 say("Near the paddle's middle, the ball slants as much as at "
                     "its end, or more. It "
                     "should go straighter.",
                     "Cerca del centro de la paleta, la pelota se inclina "
                     "tanto o más que en el "
                     "extremo. Debería salir más recta."));
}

CHECK(heartsCountTheLives) {
    begin(check);
    check.expect(hearts(check) == 3,
                 say("Hearts in view at the start: {}. There should be 3.",
                     "Corazones a la vista al empezar: {}. Debería haber 3.",
                     hearts(check)));
    miss(check);
    check.expect(
        hearts(check) == 2,
        say("Hearts in view after one miss: {}. There should be 2.",
            "Corazones a la vista después de un fallo: {}. Debería haber 2.",
            hearts(check)));
}
