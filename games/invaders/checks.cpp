// The checks of Neon Swarm's exercises. Each also allows for what the other
// exercises add: a bomb can reset the fleet, and a shield can stop a shot.
#include "check.h"

const int SECOND = 60; // ticks

using Snapshot = List<Box, 400>;

// A copy that outlasts the tick.
Snapshot snapshot(const Check& check, const char* name) {
    Snapshot copy;
    for (Box box : check.boxes(name))
        if (!copy.full()) copy.add(box);
    return copy;
}

int countTouching(const auto& boxes, Box area) {
    int count = 0;
    for (Box box : boxes)
        if (box.overlaps(area)) count++;
    return count;
}

// With a fleet that takes minutes to come down, and does no harm.
void startSafely(Check& check, int rows, unsigned seed = 1) {
    check.pin("PRACTICE", true);
    check.pin("ALIEN_DROP", 2);
    check.pin("ROWS", rows);
    check.start(seed);
}

void waitForBox(Check& check, const char* name) {
    for (int look = 0; look < 120 && !check.has(name); look++) check.wait(10);
    check.box(name); // fails with the name, if there is still none
}

void expectBetween(Check& check, const char* name, int top, int bottom) {
    for (Box box : check.boxes(name))
        check.expect(
            box.top() >= top && box.bottom() <= bottom,
            say("The box reaches from y = {} to {}. It should fit between {} "
                "and {}.",
                "La caja ocupa de y = {} a {}. Debería caber entre {} y {}.",
                box.top(), box.bottom(), top, bottom));
}

// An ending is deaf at first.
void bringNextFleet(Check& check) {
    check.wait(SECOND / 2);
    check.tap(ENTER);
    check.wait(2);
}

// Twice as fast

CHECK(speedDoublesInTenTurns) {
    startSafely(check, 1);
    float times = 1;
    for (int i = 0, turns = 0; i < 900 * SECOND && turns < 10; i++) {
        float speed = check.number("fleet_speed"), y = check.box("alien").y;
        check.wait();
        if (check.box("alien").y <= y) continue; // only a turn drops it
        times *= absolute(check.number("fleet_speed") / speed);
        turns++;
    }
    check.expect(times >= 1.9 && times <= 2.1,
                 say("After ten turns the fleet is {} times as fast. The goal "
                     "is from 1.9 to 2.1.",
                     "Tras diez giros, la flota va {} veces más rápido. La "
                     "meta es de 1,9 a 2,1.",
                     times));
}

// A bonus ship

bool bonusInSight(const Check& check) {
    return check.has("bonus") && check.onScreen(check.box("bonus"));
}

CHECK(bonusFliesHigh) {
    startSafely(check, 1);
    waitForBox(check, "bonus");
    for (int look = 0; look < 60; look++, check.wait(20))
        expectBetween(check, "bonus", 0, 50);
}

CHECK(bonusIsDrawn) {
    startSafely(check, 1);
    check.expect(
        check.waitUntil([&] { return bonusInSight(check); }, 60 * SECOND),
        say("In 60 s, no box “bonus” came on the screen.",
            "En 60 s, ninguna caja «bonus» entró en la pantalla."));
    check.expectDrawn("bonus", 10 * SECOND);
}

void expectCrossings(Check& check, int least) {
    for (int seed = 1; seed <= 2; seed++) {
        startSafely(check, 1, seed);
        int crossings = 0;
        for (int look = 0; look < 600; look++) {
            bool seen = bonusInSight(check);
            float from = seen ? check.box("bonus").x : 0;
            check.wait(6);
            if (!seen || !bonusInSight(check)) continue;
            float to = check.box("bonus").x;
            if ((from < 400) == (to < 400) || absolute(to - from) > 600)
                continue;
            crossings++;
            int speed = roundDown(absolute(to - from) * 10 + 0.5);
            check.expect(speed <= 250,
                         say("It flies at {} px/s. It should be 250 or less.",
                             "Vuela a {} px/s. Deberían ser 250 o menos.",
                             speed));
        }
        check.expect(crossings >= least,
                     say("Crossings in 60 s: {}. It should be {} or more.",
                         "Pasadas en 60 s: {}. Deberían ser {} o más.",
                         crossings, least));
    }
}

CHECK(bonusCrosses) { expectCrossings(check, 1); }
CHECK(bonusKeepsCrossing) { expectCrossings(check, 2); }

// Plays one tick, and gives the points that no fallen alien explains.
float tickForPrize(Check& check) {
    if (!check.inScene("play")) bringNextFleet(check);
    float score = check.score();
    int aliens = check.boxes("alien").size();
    check.wait();
    int fallen = aliens - check.boxes("alien").size();
    if (fallen < 0) return 0; // a new fleet hides what fell
    return check.score() - score - fallen * check.constant("ALIEN_POINTS");
}

// Raises a curtain of shots in the bonus ship's way until one brings it down.
// Gives the points that this earned, besides those of the aliens.
float shootBonus(Check& check) {
    float prize = 0;
    for (int i = 0; i < 90 * SECOND; i++) {
        bool seen = bonusInSight(check);
        Box bonus = seen ? check.box("bonus") : Box{};
        bool near = seen && countTouching(check.boxes("shot"), bonus.grown(12));
        bool hit = seen && countTouching(check.boxes("shot"), bonus.grown(-2));
        check.hold(SPACE, seen);
        prize += tickForPrize(check);
        if (hit) prize += tickForPrize(check);
        bool gone = !countTouching(check.boxes("bonus"), bonus.grown(15));
        check.expect(gone || !hit,
                     say("A shot touched the bonus ship, and inspect() still "
                         "reports it. It should be gone.",
                         "Un disparo tocó la nave de premio, e inspect() sigue "
                         "informando de ella. Debería desaparecer."));
        if (!near || !gone) continue;
        check.release(SPACE);
        for (int after = 0; after < 30; after++) prize += tickForPrize(check);
        return prize;
    }
    check.fail(say("For 90 s no bonus ship came through the line of fire.",
                   "En 90 s, ninguna nave de premio cruzó la línea de tiro."));
}

void startBonusHunt(Check& check, unsigned seed) {
    check.pin("SHOT_DELAY", 0.05);
    startSafely(check, 3, seed);
    waitForBox(check, "bonus");
}

// The largest of the shapes that make up the bonus ship, as it flies in.
Check::Shape hullOfBonus(Check& check) {
    Check::Shape hull;
    check.waitUntil([&] { return bonusInSight(check); }, 60 * SECOND);
    check.wait(SECOND / 2);
    if (bonusInSight(check))
        for (Check::Shape shape : check.drawnAt(check.box("bonus")))
            if (shape.box.width > max(hull.box.width, 8)) hull = shape;
    return hull;
}

CHECK(aShotDownsTheBonus) {
    for (int seed = 1; seed <= 2; seed++) {
        startBonusHunt(check, seed);
        Check::Shape hull = hullOfBonus(check);
        shootBonus(check);
        if (bonusInSight(check)) continue;
        for (Check::Shape shape : check.shapes(hull.kind))
            check.expect(shape.line != hull.line || shape.color != hull.color ||
                             shape.box.y != hull.box.y,
                         say("The bonus ship was shot down, and it is still "
                             "drawn. Draw it only while it is alive.",
                             "La nave de premio cayó, y se sigue dibujando. "
                             "Dibújala solo mientras esté viva."));
    }
}

CHECK(anotherBonusComes) {
    startBonusHunt(check, 1);
    shootBonus(check);
    for (int look = 0; look < 180 && !bonusInSight(check); look++) {
        if (!check.inScene("play")) bringNextFleet(check);
        check.wait(10);
    }
    check.expect(bonusInSight(check),
                 say("30 s after the hit, no other bonus ship had come.",
                     "30 s después, no había llegado otra nave de premio."));
}

CHECK(bonusPaysOnce) {
    startBonusHunt(check, 1);
    check.wait(20 * SECOND);
    check.expect(check.score() == 0,
                 say("With no shot fired the score is {}. It should be 0.",
                     "Sin disparar, la puntuación es {}. Debería ser 0.",
                     check.score()));
    for (int round = 0; round < 2; round++) {
        float prize = shootBonus(check);
        check.expect(prize == 100,
                     say("The bonus ship gave {} points. It should be 100.",
                         "La nave de premio dio {} puntos. Debería dar 100.",
                         prize));
    }
}

// Aliens that shoot back

CHECK(bombsAreSmall) {
    startSafely(check, 5);
    waitForBox(check, "bomb");
    Box bomb = check.box("bomb");
    check.expect(min(bomb.width, bomb.height) >= 4 &&
                     max(bomb.width, bomb.height) <= 20,
                 say("A bomb is {} by {} px. Sides should be from 4 to 20.",
                     "Una bomba mide {} por {} px. Cada lado: de 4 a 20.",
                     bomb.width, bomb.height));
}

CHECK(bombsAreDrawn) {
    startSafely(check, 5);
    waitForBox(check, "bomb");
    check.expectDrawn("bomb", 10 * SECOND);
}

bool wasAbout(const Snapshot& before, Box bomb, float within) {
    for (Box was : before)
        if (distance(was.center(), bomb.center()) <= within) return true;
    return false;
}

// Those that go down past y = 400 in the next tenth of a second.
int bombsPassing(Check& check) {
    Snapshot above;
    for (Box bomb : snapshot(check, "bomb"))
        if (bomb.y < 400) above.add(bomb);
    check.wait(6);
    int passing = 0;
    for (Box bomb : check.boxes("bomb"))
        if (bomb.y >= 400 && wasAbout(above, bomb, 80)) passing++;
    return passing;
}

CHECK(aBombFalls) {
    startSafely(check, 5);
    for (int look = 0; look < 300; look++)
        if (bombsPassing(check) > 0) return;
    check.fail(say("In 30 s, no bomb went down past y = 400.",
                   "En 30 s, ninguna bomba bajó más allá de y = 400."));
}

CHECK(bombsKeepFalling) {
    for (int seed = 1; seed <= 2; seed++) {
        startSafely(check, 5, seed);
        int fallen = 0;
        for (int look = 0; look < 300; look++) {
            fallen += bombsPassing(check);
            for (Box bomb : check.boxes("bomb"))
                check.expect(bomb.y < 800,
                             say("A bomb is still falling at y = {}. It should "
                                 "go when it leaves the screen.",
                                 "Una bomba sigue cayendo en y = {}. Debería "
                                 "borrarse al salir de la pantalla.",
                                 roundDown(bomb.y)));
        }
        check.expect(fallen >= 10 && fallen <= 100,
                     say("In 30 s, {} bombs fell. It should be 10 to 100.",
                         "En 30 s cayeron {} bombas, y no de 10 a 100.",
                         fallen));
    }
}

// Shoots holes in the fleet, and calls `look` with each new bomb and the aliens
// that were alive just before it.
void watchNewBombs(Check& check, auto look) {
    check.pin("SHOT_DELAY", 0.25);
    int dropped = 0;
    for (int seed = 1; seed <= 3; seed++) {
        startSafely(check, 3, seed);
        check.hold(SPACE);
        for (int i = 0; i < 20 * SECOND && check.inScene("play"); i++) {
            Snapshot aliens = snapshot(check, "alien");
            Snapshot bombs = snapshot(check, "bomb");
            check.wait();
            for (Box bomb : check.boxes("bomb")) {
                if (wasAbout(bombs, bomb, 20)) continue;
                dropped++;
                look(bomb, aliens);
            }
        }
    }
    check.expect(dropped > 0, say("No new bomb appeared in 60 s.",
                                  "En 60 s no salió ninguna bomba nueva."));
}

CHECK(bombsComeFromTheLiving) {
    watchNewBombs(check, [&](Box bomb, const Snapshot& aliens) {
        Box start = {bomb.x - 3, bomb.y - 20, bomb.width + 6, bomb.height + 20};
        check.expect(countTouching(aliens, start) > 0,
                     say("A bomb appeared at x = {}, y = {}. It should start "
                         "at a living alien, and none is there.",
                         "Salió una bomba en x = {}, y = {}. Debería salir de "
                         "un alien vivo, y ahí no hay ninguno.",
                         roundDown(bomb.x), roundDown(bomb.y)));
    });
}

CHECK(onlyTheLowestFire) {
    watchNewBombs(check, [&](Box bomb, const Snapshot& /*aliens*/) {
        Box below = {bomb.center().x, bomb.center().y + 27, 1, 600};
        check.expect(countTouching(check.boxes("alien"), below) == 0,
                     say("The alien that dropped a bomb at x = {}, y = {} has "
                         "another below it. It should hold its fire.",
                         "El alien que soltó una bomba en x = {}, y = {} tiene "
                         "otro debajo. No debería disparar.",
                         roundDown(bomb.x), roundDown(bomb.y)));
    });
}

CHECK(theNextAlienTakesOver) {
    int fromBehind = 0;
    watchNewBombs(check, [&](Box bomb, const Snapshot& aliens) {
        if (bomb.y < aliens[0].y + 65) fromBehind++; // the top two rows
    });
    check.expect(fromBehind > 0,
                 say("Only the bottom row ever fired. When an alien falls, the "
                     "one above it should take over.",
                     "Solo disparó la fila de abajo. Cuando cae un alien, el "
                     "de encima debería relevarlo."));
}

// The way to the lowest bomb that the ship can still get under.
float wayToBomb(const Check& check) {
    Box ship = check.box("player");
    float way = 0, lowest = 0;
    for (Box bomb : check.boxes("bomb")) {
        if (bomb.y < lowest || bomb.y > ship.bottom()) continue;
        lowest = bomb.y;
        way = bomb.center().x - ship.center().x;
    }
    return absolute(way) > 8 ? way : 0;
}

void catchBomb(Check& check, unsigned seed) {
    check.pin("PLAYER_SPEED", 600);
    check.pin("ALIEN_DROP", 2);
    check.start(seed);
    waitForBox(check, "bomb");
    float lives = check.number("lives");
    for (int i = 0; i < 60 * SECOND && check.inScene("play"); i++) {
        Box ship = check.box("player");
        bool near = countTouching(check.boxes("bomb"), ship.grown(25));
        bool hit = countTouching(check.boxes("bomb"), ship.grown(-2));
        check.steer({wayToBomb(check), 0});
        check.wait(hit ? 2 : 1);
        if (!hit && check.number("lives") == lives) continue;
        check.expect(near,
                     say("A life was lost with no bomb touching the ship.",
                         "La nave perdió una vida sin tocar una bomba."));
        check.wait(10);
        float lost = lives - check.number("lives");
        check.expect(lost == 1,
                     say("A bomb hit the ship and cost {} lives, not 1.",
                         "Una bomba dio en la nave y costó {} vidas, no 1.",
                         lost));
        check.expect(check.inScene("life_lost"),
                     say("After a hit, the scene should be “life_lost”.",
                         "Tras el impacto, la escena debía ser «life_lost»."));
        return check.steer({0, 0});
    }
    check.fail(say("The ship chased bombs for 60 s, and none reached it.",
                   "La nave persiguió bombas 60 s, y ninguna la alcanzó."));
}

CHECK(aBombCostsALife) {
    for (int seed = 1; seed <= 3; seed++) catchBomb(check, seed);
}

CHECK(aNewFleetClearsTheSky) {
    for (int seed = 1; seed <= 3; seed++) {
        catchBomb(check, seed);
        bringNextFleet(check);
        int old = countTouching(check.boxes("bomb"), {0, 250, 800, 350});
        check.expect(old == 0,
                     say("The new fleet began with {} old bombs, not 0.",
                         "La flota nueva empezó con {} bombas, no con 0.",
                         old));
    }
}

// Shields

void startShields(Check& check) {
    check.start();
    waitForBox(check, "shield");
}

CHECK(shieldsStandInFront) {
    startShields(check);
    expectBetween(check, "shield", 450, 535);
}

CHECK(shieldsAreDrawn) {
    startShields(check);
    check.expectDrawn("shield", SECOND);
}

void expectBlocks(Check& check, int least) {
    startShields(check);
    Boxes blocks = check.boxes("shield");
    check.expect(blocks.size() >= least,
                 say("Blocks reported: {}. There should be {} or more.",
                     "Bloques en inspect(): {}. Deberían ser {} o más.",
                     blocks.size(), least));
    for (Box block : blocks)
        check.expect(countTouching(blocks, block.grown(-1)) <= 1,
                     say("Two blocks overlap at x = {}, y = {}.",
                         "Dos bloques se solapan en x = {}, y = {}.", block.x,
                         block.y));
}

CHECK(thereAreTwoBlocks) { expectBlocks(check, 2); }
CHECK(thereAreFiveBlocks) { expectBlocks(check, 5); }
CHECK(shieldsAreManyBlocks) { expectBlocks(check, 24); }

// Parks the ship under a block, and gives the strip that its shots will cross.
Box parkUnderShield(Check& check) {
    Boxes blocks = check.boxes("shield");
    float x = blocks[blocks.size() / 2].center().x;
    auto way = [&] { return x - check.box("player").center().x; };
    for (int i = 0; i < 10 * SECOND && absolute(way()) > 1; i++) {
        check.steer({way(), 0});
        check.wait();
    }
    check.steer({0, 0});
    return {check.box("player").center().x - 1, 440, 2, 110};
}

CHECK(shotsDigThrough) {
    startSafely(check, 1);
    waitForBox(check, "shield");
    Box strip = parkUnderShield(check);
    auto noBomb = [&] {
        return countTouching(check.boxes("bomb"), strip.grown(150)) == 0;
    };
    for (int left = 1, shot = 0; left > 0 && shot < 20; shot++) {
        check.wait(2 * SECOND);
        check.waitUntil(noBomb, 10 * SECOND);
        left = countTouching(check.boxes("shield"), strip);
        check.tap(SPACE);
        check.wait(20);
        int broken = left - countTouching(check.boxes("shield"), strip);
        bool through = countTouching(check.boxes("shot"), {0, 0, 800, 445});
        check.expect(broken == min(left, 1),
                     say("A shot broke {} blocks. It should break {}.",
                         "Un disparo rompió {} bloques. Debería romper {}.",
                         broken, min(left, 1)));
        check.expect(through == (left == 0),
                     through ? say("A shot flew on. It should stop.",
                                   "El disparo siguió. Debía parar.")
                             : say("A shot stopped at an open hole.",
                                   "El disparo paró en un hueco."));
    }
}

CHECK(aBrokenBlockIsNotDrawn) {
    startSafely(check, 1);
    waitForBox(check, "shield");
    Box strip = parkUnderShield(check);
    List<Check::Shape> before;
    for (Box block : check.boxes("shield"))
        if (block.overlaps(strip))
            for (Check::Shape shape : check.drawnAt(block))
                if (!before.full()) before.add(shape);
    check.tap(SPACE);
    check.wait(SECOND);
    for (Check::Shape shape : before)
        if (!check.stillShows(shape)) return;
    check.fail(say("After a shot at the wall, every block is still drawn. The "
                   "one that it hit should be gone.",
                   "Tras disparar al muro, se siguen dibujando todos los "
                   "bloques. El que recibió el tiro debería desaparecer."));
}

CHECK(aliensCrushBlocks) {
    check.pin("PRACTICE", true);
    check.pin("ROWS", 8);
    check.pin("ALIEN_DROP", 60);
    startShields(check);
    int fleet = check.boxes("alien").size();
    bool reachedTheShip = false; // which costs an alien its life
    for (int look = 0; look < 150; look++, check.wait(6)) {
        Snapshot aliens = snapshot(check, "alien");
        if (countTouching(aliens, {0, 550, 800, 50}) > 0) reachedTheShip = true;
        check.expect(reachedTheShip || aliens.size() == fleet,
                     say("An alien died against a wall. Only the block should "
                         "break.",
                         "Un alien murió contra un muro. Solo debería romperse "
                         "el bloque."));
        check.wait(2);
        if (check.box("alien").y < aliens[0].y) continue; // a new fleet
        for (Box block : check.boxes("shield"))
            check.expect(countTouching(aliens, block.grown(-2)) == 0,
                         say("An alien touched a block, and it did not break.",
                             "Un alien tocó un bloque, y no se rompió."));
    }
}

CHECK(aNewFleetBringsNewShields) {
    check.pin("ALIEN_DROP", 80);
    startShields(check);
    int whole = check.boxes("shield").size();
    parkUnderShield(check);
    check.tap(SPACE);
    for (int i = 0; i < 60 && check.inScene("play"); i++) check.wait(SECOND);
    check.expect(check.boxes("shield").size() < whole,
                 say("No block broke, so there was nothing to rebuild.",
                     "No se rompió ningún bloque: no hubo nada que reparar."));
    bringNextFleet(check);
    int blocks = check.boxes("shield").size();
    check.expect(blocks == whole,
                 say("The next fleet began with {} blocks, not all {}.",
                     "La flota siguiente empezó con {} bloques, y no con {}.",
                     blocks, whole));
}
