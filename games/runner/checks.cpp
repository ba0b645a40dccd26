// The checks of the runner's exercises. They turn PRACTICE on to watch for
// longer than a cat would live.
#include "check.h"

void startSafely(Check& check, unsigned seed = 1) {
    check.pin("PRACTICE", true);
    check.start(seed);
}

float feet(const Check& check) { return check.box("player").bottom(); }

float height(const Check& check) {
    return check.constant("GROUND_Y") - feet(check);
}

void land(Check& check) {
    check.expect(check.waitUntil([&] { return height(check) < 0.01; }, 600),
                 say("After 10 s the cat had still not landed.",
                     "Tras 10 s, el gato seguía sin aterrizar."));
}

// Presses jump and keeps it down.
void leap(Check& check, int ticks) {
    check.release(SPACE);
    check.wait();
    check.hold(SPACE);
    check.wait(ticks);
}

// Leaps, and stops at the top.
float topOfLeap(Check& check) {
    leap(check, 1);
    float top = 0;
    for (int i = 0; i < 600 && height(check) > top; i++) {
        top = height(check);
        check.wait();
    }
    return top;
}

// A higher jump

CHECK(jumpIsTwiceAsHigh) {
    startSafely(check);
    int top = roundDown(topOfLeap(check) + 0.5);
    check.expect(top >= 215 && top <= 235,
                 say("The jump rose {} px. The goal is from 215 to 235 px.",
                     "El salto subió {} px. La meta es de 215 a 235 px.", top));
}

// A double jump

// How much higher a press leaves the cat than no press would have.
int gainOfPress(Check& check) {
    int now = check.tick();
    check.release(SPACE);
    check.wait(11);
    float without = height(check);
    check.rewind(now);
    leap(check, 10);
    return roundDown(height(check) - without + 0.5);
}

void expectSecondJump(Check& check, int ticksInTheAir) {
    leap(check, ticksInTheAir);
    check.expect(
        height(check) > 0,
        say("A press on the ground should be a jump, and the cat stayed down.",
            "Pulsar en el suelo debería dar un salto, y el gato no despegó."));
    int gain = gainOfPress(check);
    check.expect(gain >= 20,
                 say("A press in the air lifted the cat {} px more. It should "
                     "be 20 px or more.",
                     "Pulsar en el aire subió al gato {} px más. Deberían ser "
                     "20 px o más.",
                     gain));
}

CHECK(jumpsInTheAir) {
    for (int ticks = 8; ticks <= 28; ticks += 10) { // rising, top, falling
        startSafely(check);
        expectSecondJump(check, ticks);
    }
}

CHECK(holdingJumpsOnce) {
    startSafely(check);
    topOfLeap(check);
    for (int i = 0; i < 600 && height(check) > 0; i++) {
        float before = height(check);
        check.wait();
        check.expect(height(check) <= before,
                     say("The cat rose again with no new press.",
                         "El gato volvió a subir sin una pulsación nueva."));
    }
}

void expectNoThirdJump(Check& check) {
    check.expect(gainOfPress(check) <= 1,
                 say("A third press in the air made the cat jump again.",
                     "Una tercera pulsación en el aire lo hizo saltar otra "
                     "vez."));
}

// At every height, on the way up and on the way down.
CHECK(noThirdJump) {
    for (int first = 8; first <= 28; first += 10) {
        startSafely(check);
        expectSecondJump(check, first);
        for (int i = 0; i < 100 && height(check) > 40; i++) {
            int now = check.tick();
            expectNoThirdJump(check);
            check.rewind(now);
            check.wait(2);
        }
    }
}

CHECK(landingGivesBothBack) {
    startSafely(check);
    for (int round = 0; round < 4; round++) {
        if (round == 2) { // a single jump must not save one for later
            leap(check, 5);
            land(check);
        }
        expectSecondJump(check, 18);
        expectNoThirdJump(check);
        land(check);
    }
}

// Coins

const int COIN_SEEDS = 3;

void waitForCoin(Check& check) {
    check.expect(check.waitUntil([&] { return check.has("coin"); }, 1200),
                 say("In 20 s, inspect() reported no box “coin”.",
                     "En 20 s, inspect() no informó de ninguna caja «coin»."));
}

CHECK(coinsFloat) {
    for (int seed = 1; seed <= COIN_SEEDS; seed++) {
        startSafely(check, seed);
        waitForCoin(check);
        for (int look = 0; look < 120; look++, check.wait(10)) {
            for (Box coin : check.boxes("coin")) {
                float lift = check.constant("GROUND_Y") - coin.bottom();
                check.expect(lift >= 50 && lift <= 150,
                             say("A coin's underside is {} px above the "
                                 "ground, not 50 to 150.",
                                 "La base de una moneda está a {} px del "
                                 "suelo, y no entre 50 y 150.",
                                 roundDown(lift)));
            }
        }
    }
}

CHECK(coinsAreDrawn) {
    startSafely(check);
    waitForCoin(check);
    check.expectDrawn("coin", 1200);
}

// The coins that crossed the middle of the screen in the last tick, moving as
// the obstacles do.
List<Box> coinsCrossing(Check& check) {
    List<Box> before, crossing;
    for (Box coin : check.boxes("coin"))
        if (coin.x >= 320 && !before.full()) before.add(coin);
    check.wait();
    float step = check.number("speed") * DT;
    for (Box was : before)
        for (Box coin : check.boxes("coin"))
            if (coin.x < 320 && absolute(was.x - step - coin.x) < 0.5 &&
                !crossing.full())
                crossing.add(coin);
    return crossing;
}

CHECK(coinsKeepComing) {
    for (int seed = 1; seed <= COIN_SEEDS; seed++) {
        startSafely(check, seed);
        for (int from = 0; from < 120; from += 60) {
            int passed = 0;
            for (int i = 0; i < 3600; i++)
                passed += coinsCrossing(check).size();
            check.expect(passed >= 10,
                         say("From {} s to {} s, {} coins went by at the "
                             "obstacles' speed. It should be 10 or more.",
                             "Entre los {} s y los {} s pasaron {} monedas a "
                             "la velocidad de los obstáculos. Deberían ser 10 "
                             "o más.",
                             from, from + 60, passed));
        }
    }
}

float distanceToObstacle(const Check& check, Box coin) {
    float nearest = 1e6;
    for (Box box : check.boxes("obstacle"))
        nearest = min(nearest, max(box.x - coin.right(), coin.x - box.right()));
    return nearest;
}

CHECK(coinsAreRisky) {
    for (int seed = 1; seed <= COIN_SEEDS; seed++) {
        startSafely(check, seed);
        int passed = 0;
        for (int i = 0; i < 3600; i++) {
            for (Box coin : coinsCrossing(check)) {
                passed++;
                check.expect(distanceToObstacle(check, coin) <= 150,
                             say("The coin in the middle of the screen has no "
                                 "obstacle within 150 px.",
                                 "La moneda del centro de la pantalla no tiene "
                                 "ningún obstáculo a menos de 150 px."));
            }
        }
        check.expect(passed > 0, say("No coin went by in 60 s.",
                                     "En 60 s no pasó ninguna moneda."));
    }
}

CHECK(oldCoinsAreRemoved) {
    startSafely(check);
    waitForCoin(check);
    check.wait(ticksIn(240));
    int behind = 0;
    for (Box coin : check.boxes("coin"))
        if (coin.right() < -check.screen().x) behind++;
    check.expect(behind <= 32,
                 say("After 4 minutes, {} coins that went by long ago are "
                     "still in the list. They should be removed.",
                     "Tras 4 minutos, {} monedas que pasaron hace mucho siguen "
                     "en la lista. Habría que quitarlas.",
                     behind));
}

int coinsWithin(const Check& check, float margin) {
    int count = 0;
    for (Box coin : check.boxes("coin"))
        if (coin.overlaps(check.box("player").grown(margin))) count++;
    return count;
}

void hop(Check& check, int tick) {
    check.hold(SPACE, tick % 43 < 41);
    check.wait();
}

CHECK(aTouchedCoinGoes) {
    int touches = 0;
    for (int seed = 1; seed <= COIN_SEEDS; seed++) {
        startSafely(check, seed);
        for (int i = 0, ticksTouching = 0; i < 3600; i++) {
            hop(check, i);
            touches += coinsWithin(check, 12);
            ticksTouching = coinsWithin(check, -2) > 0 ? ticksTouching + 1 : 0;
            check.expect(
                ticksTouching < 3,
                say("The cat is touching a coin, and the coin is "
                    "still there. It should go, even with PRACTICE on.",
                    "El gato está tocando una moneda, y sigue ahí. "
                    "Debería desaparecer, incluso con PRACTICE "
                    "activado."));
        }
    }
    check.expect(touches > 0,
                 say("The cat jumped for minutes, and came near no coin.",
                     "El gato saltó durante minutos y no se acercó a ninguna "
                     "moneda."));
}

// Jumps without a pause for a minute, and calls `look` after every tick with
// the coins counted in it and those that were near enough just before.
void hopAlong(Check& check, auto look) {
    float taken = 0;
    for (int seed = 1; seed <= COIN_SEEDS; seed++) {
        startSafely(check, seed);
        for (int i = 0; i < 3600; i++) {
            float before = check.number("coins");
            int near = coinsWithin(check, 30);
            hop(check, i);
            look(check.number("coins") - before, near);
        }
        taken += check.number("coins");
    }
    check.expect(taken > 0,
                 say("The cat jumped for minutes, and “coins” stayed at 0.",
                     "El gato saltó durante minutos y «coins» siguió en 0."));
}

CHECK(touchingTakesACoin) {
    int ticksTouching = 0;
    hopAlong(check, [&](float counted, int /*near*/) {
        bool touching = coinsWithin(check, -2) > 0;
        ticksTouching = touching && counted == 0 ? ticksTouching + 1 : 0;
        check.expect(ticksTouching < 3,
                     say("The cat is touching a coin, and has not taken it. It "
                         "should, even with PRACTICE on.",
                         "El gato está tocando una moneda y no la recoge. "
                         "Debería, incluso con PRACTICE activado."));
    });
}

CHECK(eachCoinCountsOnce) {
    hopAlong(check, [&](float counted, int near) {
        check.expect(counted >= 0 && counted <= near,
                     say("“coins” changed by {} with {} coins by the cat.",
                         "«coins» cambió en {} con {} monedas junto al gato.",
                         counted, near));
        check.expect(coinsWithin(check, -2) <= near - counted,
                     say("A coin was counted, and it is still there.",
                         "Se contó una moneda, y sigue ahí."));
    });
}

CHECK(coinsAreWorthExtra) {
    hopAlong(check, [&](float /*counted*/, int /*near*/) {
        float metres = check.number("metres");
        float coins = check.number("coins");
        check.expect(absolute(check.score() - metres - 10 * coins) < 0.5,
                     say("With {} m and {} coins the score is {}, not {}.",
                         "Con {} m y {} monedas, la puntuación es {} y no {}.",
                         metres, coins, check.score(), metres + 10 * coins));
    });
}

// Gaps that tighten

const int GAP_SEEDS = 6;

float lastObstacleX(const Check& check) {
    float x = -1e6;
    for (Box box : check.boxes("obstacle")) x = max(x, box.x);
    return x;
}

// The seconds until the next obstacle comes in.
float nextGap(Check& check) {
    for (int ticks = 1; ticks <= 600; ticks++) {
        float before = lastObstacleX(check);
        check.wait();
        if (lastObstacleX(check) >= before && check.has("obstacle"))
            return ticks * DT;
    }
    check.fail(say("No obstacle came for 10 s.",
                   "No llegó ningún obstáculo en 10 s."));
}

float usualGap(Check& check, float fromMetres, float toMetres) {
    float seconds = 0;
    int gaps = 0;
    for (int seed = 1; seed <= GAP_SEEDS; seed++) {
        startSafely(check, seed);
        for (int i = 0; i < 200 && check.number("metres") < fromMetres; i++)
            check.wait(30);
        nextGap(check);
        for (int i = 0; i < 100; i++) {
            seconds += nextGap(check);
            gaps++;
            if (check.number("metres") >= toMetres) break;
        }
    }
    return seconds / gaps;
}

CHECK(gapsStartWide) {
    float gap = usualGap(check, 0, 300);
    check.expect(gap >= 1.1, say("In the first 300 m the average gap is {} s. "
                                 "It should be 1.1 s or more.",
                                 "En los primeros 300 m, el hueco medio es de "
                                 "{} s. Debería ser de 1,1 s o más.",
                                 gap));
}

CHECK(gapsTighten) {
    float gap = usualGap(check, 2000, 3000);
    check.expect(gap <= 1, say("From 2000 to 3000 m the average gap is {} s. "
                               "It should be 1 s or less.",
                               "De los 2000 a los 3000 m, el hueco medio es de "
                               "{} s. Debería ser de 1 s o menos.",
                               gap));
}

void expectTimeToLand(Check& check) {
    startSafely(check);
    leap(check, 1);
    int takeOff = check.tick();
    land(check);
    float jump = (check.tick() - takeOff + 1) * DT;
    for (int seed = 1; seed <= 3; seed++) {
        startSafely(check, seed);
        nextGap(check);
        while (check.number("metres") < 10000 && check.tick() < 15000) {
            float gap = nextGap(check);
            check.expect(gap > jump - 2.5 * DT,
                         say("At {} m there was a gap of {} s, and a jump "
                             "lasts {} s.",
                             "A los {} m hubo un hueco de {} s, y un salto "
                             "dura {} s.",
                             check.number("metres"), gap, jump));
        }
    }
}

CHECK(gapsLeaveTimeToLand) { expectTimeToLand(check); }

CHECK(gapsFollowTheJump) {
    check.pin("GRAVITY", 1500);
    check.pin("JUMP_FORCE", 900);
    expectTimeToLand(check);
}
