// Plays the game with the keys, as a person would.
#pragma once

#include "looking.h"

constexpr int second = 60;
constexpr int longGame = 400 * second;

// Odd sizes tell the pieces from anything else that the learner draws.
inline void prepare(Check& check) {
    const auto pin = [&check](const char* name, double value) {
        if (check.has(name)) check.pin(name, value);
    };
    pin("RADIUS", 7.25);
    pin("PADDLE_WIDTH", 100.5);
    pin("BRICK_WIDTH", 59.75);
    pin("SPEED", 240);
    pin("PADDLE_SPEED", 600);
}

// A new run, past the title if there is one.
inline void restart(Check& check) {
    check.open();
    check.tap(ENTER);
    check.wait();
}

inline void begin(Check& check) {
    prepare(check);
    restart(check);
}

inline void restartWith(Check& check, const char* constant, double value) {
    check.pin(constant, value);
    restart(check);
}

// How far right the paddle goes while a key is held that long.
inline float slide(Check& check, Key key, int ticks) {
    const float from = paddle(check).x;
    check.hold(key);
    check.wait(ticks);
    check.release(key);
    return paddle(check).x - from;
}

// For one tick.
inline void steerTo(Check& check, float x) {
    const float gap = x - paddle(check).center().x;
    check.steer({absolute(gap) < 6 ? 0 : float(sign(gap)), 0});
    check.wait();
}

// One tick of a rally, which hits with all parts of the paddle in turn.
inline void playOn(Check& check) {
    if (check.tick() % 20 == 0) check.tap(SPACE);
    steerTo(check, ball(check).x + 60 * noise(check.tick() / 100) - 30);
}

inline void serve(Check& check) {
    const float from = ball(check).y;
    check.steer({0, 0});
    check.tap(SPACE);
    check.wait(15);
    check.expect(
        ball(check).y < from - 20,
        say("After a press of space the ball did not rise. It should fly off.",
            "Después de pulsar espacio, la pelota no subió. Debería salir "
            "volando."));
}

// Serves, and plays until the ball is about to land that far right of the paddle's middle. The
// walls can leave no room for that, so it tries serves from several places.
inline void lineUp(Check& check, float gap) {
    constexpr float servingPlaces[] = {90, 250, 400, 550, 170, 480};
    for (const float from : servingPlaces) {
        begin(check);
        for (int tick = 0; tick < second; tick++) steerTo(check, from);
        serve(check);
        const float low = paddle(check).top() - 25;
        for (int tick = 0; tick < 15 * second && ball(check).y < low; tick++)
            steerTo(check, ball(check).x - gap);
        const Vec at = ball(check);
        if (at.y >= low && about(at.x, 320, 240) &&
            about(at.x - paddle(check).center().x, gap, 12))
            return;
    }
    check.fail(say("I could not get the paddle under the ball. The ball should "
                   "come back down, and "
                   "the arrows should move the paddle.",
                   "No logré poner la paleta debajo de la pelota. La pelota "
                   "debería volver a "
                   "bajar, y las flechas deberían mover la paleta."));
}

// The lowest y that the ball reaches when it lands there.
inline float landAt(Check& check, float gap) {
    lineUp(check, gap);
    float lowest = 0;
    for (int tick = 0; tick < second / 2 && ball(check).y > lowest; tick++) {
        lowest = ball(check).y;
        steerTo(check, ball(check).x - gap);
    }
    return lowest;
}

// Serves, and keeps out of the way until the ball has fallen past the paddle.
inline void miss(Check& check) {
    serve(check);
    float corner = 0;
    for (int tick = 0; tick < 60 * second && ball(check).y < 346; tick++) {
        if (ball(check).y < 230) corner = ball(check).x < 320 ? 640 : 0;
        steerTo(check, corner);
    }
    check.expect(ball(check).y >= 346,
                 say("The ball never fell past the paddle, though I kept it "
                     "out of the way.",
                     "La pelota nunca cayó más abajo de la paleta, aunque yo "
                     "la apartaba."));
    check.steer({0, 0});
    check.wait(second / 2);
}
