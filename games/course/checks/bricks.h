// What a hit does to a brick.
#pragma once

#include "hitting.h"

// A loop that skips one end of the list leaves a brick that never breaks.
inline void expectLastBrickToBreak(Check& check) {
    check.pin("ROWS", 1);
    restartWith(check, "BRICK_WIDTH", 149.75);
    int left = bricks(check).size();
    for (int tick = 0; tick < longGame; tick++) {
        playOn(check);
        const int now = bricks(check).size();
        if (now == 0 || now > left) return;
        left = now;
    }
    check.fail(
        say("After a long game, bricks still standing: {}. Each should break.",
            "Tras una partida larga, ladrillos en pie: {}. Todos deberían romperse.",
            left));
}

CHECK(ballBreaksBricks) {
    begin(check);
    for (int hits = 0; hits < 4; hits++) {
        const Hit hit = nextHit(check);
        check.expect(!stands(check, hit.brick),
                     say("The ball touched a brick, and it is still there. It "
                         "should go.",
                         "La pelota tocó un ladrillo, y sigue ahí. Debería "
                         "desaparecer."));
        const int gone = hit.bricksBefore - bricks(check).size();
        check.expect(gone == 1,
                     say("One hit took {} bricks. It should take one.",
                         "Un solo golpe quitó {} ladrillos. Debería quitar uno.",
                         gone));
        check.expect((ball(check).y > hit.place.y) == hit.wasRising,
                     say("The ball went straight on through the brick. It "
                         "should bounce.",
                         "La pelota siguió de largo a través del ladrillo. "
                         "Debería rebotar."));
    }
    expectLastBrickToBreak(check);
}

CHECK(bricksGivePoints) {
    prepare(check);
    restartWith(check, "ROWS", 2);
    int low = 0;
    int top = 0;
    for (int hits = 0; hits < 30 && (low < 2 || top < 2); hits++) {
        const Hit hit = nextHit(check);
        const bool isTop = hit.brick.box.y < 60;
        (isTop ? top : low)++;
        if (hit.bricksBefore == 1)
            continue; // the count of bricks leaps as a new wall is built
        const int points = pointsSince(check, hit.textsBefore);
        check.expect(points == (isTop ? 30 : 10),
                     say("A brick at y = {} gave {} points. It should give {}.",
                         "Un ladrillo en y = {} dio {} puntos. Debería dar {}.",
                         whole(hit.brick.box.y), points, isTop ? 30 : 10));
    }
}

CHECK(armourTakesTwoHits) {
    prepare(check);
    check.pin("ROWS", 1);
    restartWith(check, "BRICK_WIDTH", 110.25);
    for (bool hasBroken = false, hasCracked = false; !hasBroken || !hasCracked;) {
        check.expect(check.tick() < longGame,
                     say("In a long game, no brick lost its armour and then "
                         "broke. Each should.",
                         "En una partida larga, ningún ladrillo perdió su "
                         "blindaje para romperse "
                         "después. Todos deberían."));
        const Hit hit = nextHit(check);
        (hit.wasArmoured ? hasCracked : hasBroken) = true;
        check.expect(
            stands(check, hit.brick) == hit.wasArmoured,
            hit.wasArmoured
                ? say("An armoured brick broke at the first hit. It should "
                      "take two.",
                      "Un ladrillo blindado se rompió al primer golpe. Debería "
                      "aguantar "
                      "dos.")
                : say("A brick with no armour stood a hit. It should break.",
                      "Un ladrillo sin blindaje aguantó un golpe. Debería "
                      "romperse."));
        check.expect(!hasArmour(check, hit.brick),
                     say("The brick still has its armour after the hit. It "
                         "should lose it.",
                         "El ladrillo sigue blindado después del golpe. "
                         "Debería perder el marco."));
    }
}
