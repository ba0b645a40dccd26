// The checks of the horror game's exercises. They find their own way about,
// so they work in any building that a learner draws.
#include "check.h"

// Getting about

const int MOST_ACROSS = 128, MOST_DOWN = 64;
const int MOST_TILES = MOST_ACROSS * MOST_DOWN;
const Vec SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

Vec me(const Check& check) { return check.box("player").center(); }

// In tiles: a screenful, or one more than the goal and all the floor yet seen.
Vec sizeToSearch(const Check& check, Vec goal, float side) {
    Vec far = goal;
    for (Box floor : check.boxes("floor"))
        far = {max(far.x, floor.center().x), max(far.y, floor.center().y)};
    return {clamp(roundDown(far.x / side) + 2, 32, MOST_ACROSS),
            clamp(roundDown(far.y / side) + 2, 18, MOST_DOWN)};
}

// A search spreads from the goal until it meets the player. It takes what is
// still dark for floor, and leaves the key alone unless that is the goal.
Vec nextStop(const Check& check, Vec goal) {
    float side = check.constant("TILE");
    Vec size = sizeToSearch(check, goal, side);
    auto tileAt = [&](Vec spot) { // -1 outside the building
        int x = roundDown(spot.x / side), y = roundDown(spot.y / side);
        if (x < 0 || x >= size.x || y < 0 || y >= size.y) return -1;
        return y * MOST_ACROSS + x;
    };
    int here = tileAt(me(check)), there = tileAt(goal);
    if (there == here) return goal;
    bool closed[MOST_TILES] = {};
    auto close = [&](Vec spot) {
        int tile = tileAt(spot);
        bool wasOpen = tile >= 0 && !closed[tile];
        if (wasOpen) closed[tile] = true;
        return wasOpen;
    };
    for (Box wall : check.boxes("wall")) close(wall.center());
    for (Box door : check.boxes("door")) close(door.center());
    for (Box key : check.boxes("key")) close(key.center());
    List<Vec, MOST_TILES + 1> reached;
    int row = there / MOST_ACROSS;
    reached.add(Vec{there % MOST_ACROSS + 0.5, row + 0.5} * side);
    close(goal);
    for (int i = 0; i < reached.size(); i++) {
        for (Vec way : SIDES) {
            Vec next = reached[i] + way * side;
            if (tileAt(next) == here) return reached[i];
            if (close(next)) reached.add(next);
        }
    }
    return goal;
}

// Stops on the goal, or sooner if `enough`, which is asked at every stride.
void walkTo(Check& check, Vec goal, auto enough) {
    for (int stride = 0; distance(me(check), goal) > 4; stride++) {
        if (enough()) break;
        if (stride == 1800 || check.ended())
            check.fail(say("The player found no way to x = {}, y = {}. Is that "
                           "place walled in?",
                           "El jugador no encontró cómo llegar a x = {}, y = "
                           "{}. ¿Lo rodean las paredes?",
                           roundDown(goal.x), roundDown(goal.y)));
        Vec way = nextStop(check, goal) - me(check);
        check.steer(
            {absolute(way.x) > 2 ? way.x : 0, absolute(way.y) > 2 ? way.y : 0});
        check.wait(2);
    }
    check.steer({});
    check.wait(2);
}

void walkTo(Check& check, Vec goal) {
    walkTo(check, goal, [] { return false; });
}

Vec nearest(const Check& check, const char* name, float atLeast = 0) {
    Vec best = check.box(name).center();
    float shortest = 1e6;
    for (Box box : check.boxes(name)) {
        float gap = distance(box.center(), me(check));
        if (gap < atLeast || gap >= shortest) continue;
        best = box.center();
        shortest = gap;
    }
    return best;
}

int countOf(const Check& check, const char* name) {
    return check.boxes(name).size();
}

bool isLit(const Check& check, Vec spot) {
    for (Box lit : check.boxes("lit"))
        if (distance(lit.center(), spot) < 10) return true;
    return false;
}

void startAmongStatues(Check& check) {
    check.pin("PRACTICE", true);
    check.pin("ENEMY_SPEED", 0);
    check.start();
}

// Loud guns

// How much farther from a still player each monster gets in a moment.
List<float, 600> retreats(Check& check, bool fire) {
    check.steer({});
    if (fire) check.tap(SPACE);
    check.wait(2);
    List<float, 600> gaps;
    for (Box monster : check.boxes("monster"))
        gaps.add(-distance(monster.center(), me(check)));
    check.wait(6);
    for (int i = 0; i < min(gaps.size(), countOf(check, "monster")); i++)
        gaps[i] += distance(check.boxes("monster")[i].center(), me(check));
    return gaps;
}

// Plays one moment twice, without a shot and with one. Each monster that was
// walking away goes to `judge`, with its distance and whether it turned round.
void tryAShot(Check& check, auto judge) {
    int now = check.tick();
    List<float, 600> calm = retreats(check, false);
    check.rewind(now);
    List<float, 600> loud = retreats(check, true);
    Boxes monsters = check.boxes("monster");
    if (monsters.size() == calm.size() && loud.size() == calm.size())
        for (int i = 0; i < calm.size(); i++)
            if (calm[i] > 0.5)
                judge(roundDown(distance(monsters[i].center(), me(check))),
                      loud[i] < 0.1);
    check.rewind(now);
}

// And from there, where some monsters are far both across and down.
void tryShotsOnTheWayToTheKey(Check& check, auto judge) {
    check.pin("PRACTICE", true);
    for (int seed = 1; seed <= 2; seed++) {
        check.start(seed);
        int strides = 0;
        walkTo(check, check.box("key").center(), [&] {
            if (strides++ % 20 == 0) tryAShot(check, judge);
            return false;
        });
        for (int i = 0; i < 10; i++, check.wait(45)) tryAShot(check, judge);
    }
}

CHECK(nearMonstersHear) {
    int heard = 0;
    tryShotsOnTheWayToTheKey(check, [&](int gap, bool turned) {
        if (gap > 195) return;
        heard++;
        check.expect(turned, say("A monster {} px from the shot kept walking "
                                 "away. It should have come for you.",
                                 "Un monstruo a {} px del disparo siguió "
                                 "alejándose. Debería haber ido hacia ti.",
                                 gap));
    });
    check.expect(heard > 0, say("No monster within 200 px ever wandered away. "
                                "Until a shot, they should wander.",
                                "Ningún monstruo a menos de 200 px llegó a "
                                "alejarse. Sin disparos, deberían deambular."));
}

CHECK(anEmptyGunIsSilent) {
    check.pin("START_AMMO", 0);
    tryShotsOnTheWayToTheKey(check, [&](int gap, bool turned) {
        check.expect(!turned || check.number("ammo") > 0 || check.has("bullet"),
                     say("The gun was empty, yet a monster {} px away came. "
                         "It should have heard nothing.",
                         "El arma estaba vacía y aun así vino un monstruo que "
                         "estaba a {} px. No debería haber oído nada.",
                         gap));
    });
}

CHECK(farMonstersDoNotHear) {
    tryShotsOnTheWayToTheKey(check, [&](int gap, bool turned) {
        check.expect(gap < 305 || !turned,
                     say("A monster {} px away heard the shot. Beyond 300 px, "
                         "none should.",
                         "Un monstruo a {} px oyó el disparo. A más de 300 "
                         "px, ninguno debería oírlo.",
                         gap));
    });
}

// A torch that runs down

// Stops with a monster in the beam, a little beyond the aura.
Vec shineOnAMonster(Check& check) {
    Vec monster = nearest(check, "monster", 60); // not one already in the aura
    walkTo(check, monster, [&] {
        if (distance(me(check), monster) > 52) return false;
        check.mouse(monster - check.camera());
        return isLit(check, monster);
    });
    check.expect(distance(me(check), monster) > check.constant("AURA"),
                 say("The torch should be on, but its beam lit no monster.",
                     "La linterna debería estar encendida, pero su haz no "
                     "alumbró al monstruo."));
    return monster;
}

CHECK(theTorchGoesOut) {
    startAmongStatues(check);
    int full = check.tick(), batteries = countOf(check, "battery");
    Vec monster = shineOnAMonster(check);
    if (countOf(check, "battery") < batteries) full = check.tick();
    while (isLit(check, monster) && check.tick() < full + ticksIn(32))
        check.wait(15);
    int seconds = roundDown((check.tick() - full) * DT);
    check.expect(!isLit(check, monster),
                 say("The torch was still on after {} s. It should last 30 s.",
                     "La linterna seguía encendida a los {} s. Debería durar "
                     "30 s.",
                     seconds));
    check.expect(seconds >= 20,
                 say("The torch went out after {} s. It should last 30 s.",
                     "La linterna se apagó a los {} s. Debería durar 30 s.",
                     seconds));
}

CHECK(theAuraStays) {
    startAmongStatues(check);
    Vec monster = shineOnAMonster(check);
    check.wait(ticksIn(35));
    walkTo(check, monster, [&] { return distance(me(check), monster) < 15; });
    check.expect(isLit(check, monster),
                 say("The monster beside you is dark. The aura should show it.",
                     "El monstruo que tienes al lado está a oscuras. El aura "
                     "debería mostrarlo."));
}

CHECK(theChargeRunsDown) {
    startAmongStatues(check);
    for (int seconds = 0; seconds <= 35; seconds++, check.wait(60)) {
        float charge = check.number("charge");
        int left = max(30 - seconds, 0);
        check.expect(charge >= 0 && absolute(charge - left) <= 1,
                     say("After {} s, “charge” is {}. It should be {}.",
                         "A los {} s, «charge» vale {}. Debería valer {}.",
                         seconds, charge, left));
    }
}

// How far the painted light goes from the player.
float glowReach(Check& check) {
    Vec onScreen = me(check) - check.camera();
    float most = 0;
    for (Check::Shape fan : check.shapes(Check::Shape::Kind::Polygon)) {
        if (fan.color.alpha < 60 || !fan.box.grown(2).contains(onScreen))
            continue;
        Vec off = fan.box.center() - onScreen;
        most = max(most, max(absolute(off.x) + fan.box.width / 2,
                             absolute(off.y) + fan.box.height / 2));
    }
    return most;
}

void expectAPaintedBeam(Check& check) {
    check.expect(glowReach(check) > check.constant("AURA") + 2,
                 say("The torch has charge, and its beam is not painted.",
                     "La linterna tiene carga, y su haz no se pinta."));
}

CHECK(aDeadBeamIsNotPainted) {
    startAmongStatues(check);
    shineOnAMonster(check);
    expectAPaintedBeam(check);
    check.wait(ticksIn(35));
    check.expect(glowReach(check) <= check.constant("AURA") + 2,
                 say("The charge has run out, and the beam is still painted.",
                     "Se acabó la carga, y el haz se sigue pintando."));
    check.expect(glowReach(check) > 0,
                 say("The aura went out with the torch. It should stay.",
                     "El aura se apagó con la linterna. Debería seguir."));
}

CHECK(thereAreAFewBatteries) {
    startAmongStatues(check);
    int batteries = countOf(check, "battery");
    check.expect(batteries >= 2 && batteries <= 5,
                 say("Boxes called “battery”: {}. There should be from 2 to 5.",
                     "Cajas llamadas «battery»: {}. Debería haber de 2 a 5.",
                     batteries));
    for (int i = 0; i < batteries; i++) {
        check.start();
        walkTo(check, check.boxes("battery")[i].center());
    }
}

// A tile is two shapes at most, and the shadow of an item is too large to count.
bool isDrawnOnTheFloor(Check& check, Vec spot) {
    Check::Shapes shapes = check.drawnAt(boxAround(spot, 4, 4));
    for (Check::Shape shape : shapes)
        if (absolute(shape.box.width - check.constant("TILE")) > 0.1)
            return true;
    return shapes.size() > 2;
}

CHECK(batteriesAreDrawn) {
    startAmongStatues(check);
    Vec battery = nearest(check, "battery");
    bool seen = false;
    walkTo(check, battery, [&] {
        float gap = distance(me(check), battery);
        if (gap > 17 && gap < 40) seen = isDrawnOnTheFloor(check, battery);
        return seen || gap <= 17;
    });
    check.expect(seen, say("inspect() reports a battery beside you, and draw() "
                           "shows nothing there.",
                           "inspect() informa de una pila a tu lado, y draw() "
                           "no muestra nada ahí."));
}

void fetchABatteryAfter(Check& check, float seconds) {
    startAmongStatues(check);
    check.wait(ticksIn(seconds));
    int batteries = countOf(check, "battery");
    walkTo(check, nearest(check, "battery"),
           [&] { return countOf(check, "battery") < batteries; });
    check.expect(absolute(check.number("charge") - 30) <= 1,
                 say("You touched a battery, and “charge” is {}, not 30.",
                     "Tocaste una pila y «charge» vale {}, no 30.",
                     check.number("charge")));
    check.expect(countOf(check, "battery") < batteries,
                 say("The battery is still on the floor. It should be gone.",
                     "La pila sigue en el suelo. Debería desaparecer."));
}

CHECK(aBatteryRefills) { fetchABatteryAfter(check, 10); }

CHECK(aDeadTorchComesBack) {
    fetchABatteryAfter(check, 35);
    shineOnAMonster(check);
    expectAPaintedBeam(check);
}

// Two pockets

void touchAKit(Check& check) {
    int lying = countOf(check, "kit");
    walkTo(check, nearest(check, "kit"),
           [&] { return countOf(check, "kit") < lying; });
}

void expectKits(Check& check, int carried, int lying) {
    check.expect(
        check.number("kits") == carried && countOf(check, "kit") == lying,
        say("Kits carried: {}; on the floor: {}. By now they should "
            "be {} and {}.",
            "Botiquines encima: {}; en el suelo: {}. A estas alturas "
            "deberían ser {} y {}.",
            check.number("kits"), countOf(check, "kit"), carried, lying));
}

void takeKits(Check& check, int kits) {
    for (int i = 0; i < kits; i++) {
        int carried = check.number("kits"), lying = countOf(check, "kit");
        touchAKit(check);
        expectKits(check, carried + 1, lying - 1);
    }
}

void getBitten(Check& check) {
    float health = check.number("health");
    walkTo(check, nearest(check, "monster"));
    check.pin("PRACTICE", false);
    check.waitUntil([&] { return check.number("health") < health; }, 180);
    check.pin("PRACTICE", true);
}

void press(Check& check, Key key) {
    check.hold(key);
    check.wait(5);
    check.release(key);
    check.wait(25);
}

CHECK(kitsAreReported) {
    startAmongStatues(check);
    check.expect(check.has("kit"),
                 say("inspect() reported no box “kit”. Each kit needs one.",
                     "inspect() no informó de ninguna caja «kit». Cada "
                     "botiquín necesita una."));
    Vec kit = nearest(check, "kit");
    walkTo(check, kit, [&] { return isLit(check, kit); });
    check.expect(isLit(check, kit) &&
                     distance(kit, nearest(check, "monster")) > 1,
                 say("There should be a kit in this box “kit”, and there is "
                     "none.",
                     "En esta caja «kit» debería haber un botiquín, y no lo "
                     "hay."));
}

CHECK(thereAreThreeKits) {
    startAmongStatues(check);
    check.expect(countOf(check, "kit") >= 3,
                 say("Boxes called “kit”: {}. There should be 3 or more.",
                     "Cajas llamadas «kit»: {}. Debería haber 3 o más.",
                     countOf(check, "kit")));
}

CHECK(aKitIsCarried) {
    startAmongStatues(check);
    takeKits(check, 1);
    check.start();
    getBitten(check);
    if (check.number("kits") == 0) takeKits(check, 1); // unless on the way
    check.expect(
        check.number("health") == 2,
        say("Hearts after a bite and a kit picked up: {}. They should be 2.",
            "Corazones tras un mordisco y recoger un botiquín: {}. Deberían "
            "ser 2.",
            check.number("health")));
}

CHECK(usingAKitHeals) {
    startAmongStatues(check);
    takeKits(check, 2);
    getBitten(check);
    getBitten(check);
    int carried = check.number("kits"), lying = countOf(check, "kit");
    press(check, KEY_E);
    check.expect(
        check.number("health") == 2,
        say("Hearts after two bites and one press of E: {}. They should be 2.",
            "Corazones tras dos mordiscos y una pulsación de E: {}. Deberían "
            "ser 2.",
            check.number("health")));
    expectKits(check, carried - 1, lying);
}

CHECK(noKitIsWastedOrInvented) {
    startAmongStatues(check);
    takeKits(check, 1);
    press(check, KEY_E);
    check.expect(check.number("kits") == 1 && check.number("health") == 3,
                 say("E used a kit at full health. It should do nothing.",
                     "Con la vida llena, la E no debería gastar botiquín."));
    check.start();
    getBitten(check);
    for (int i = 0; i < 9 && check.number("kits") > 0; i++) {
        int carried = check.number("kits"), lying = countOf(check, "kit");
        press(check, KEY_E); // one that lay on the way
        expectKits(check, carried - 1, lying);
        getBitten(check);
    }
    press(check, KEY_E);
    check.expect(check.number("kits") == 0 && check.number("health") == 2,
                 say("E worked with no kit. It should do nothing.",
                     "La E funcionó sin botiquín. No debería hacer nada."));
}

void expectTwoThings(Check& check) {
    check.expect(check.number("kits") + check.number("has_key") == 2,
                 say("Kits carried: {}; keys: {}. That should add up to 2.",
                     "Botiquines encima: {}; llaves: {}. Deberían sumar 2.",
                     check.number("kits"), check.number("has_key")));
}

void standOnTheKeyWithTwoKits(Check& check) {
    startAmongStatues(check);
    takeKits(check, 2);
    walkTo(check, check.box("key").center());
}

CHECK(twoKitsFillThePockets) {
    standOnTheKeyWithTwoKits(check);
    expectTwoThings(check);
    check.expect(check.has("key"),
                 say("The key did not fit, so it should still be on the floor.",
                     "La llave no cabía, así que debería seguir en el suelo."));
    touchAKit(check);
    expectTwoThings(check);
}

CHECK(theKeyTakesAPocket) {
    startAmongStatues(check);
    takeKits(check, 1);
    walkTo(check, check.box("key").center());
    touchAKit(check);
    expectTwoThings(check);
}

CHECK(aDroppedKitWaits) {
    startAmongStatues(check);
    int all = countOf(check, "kit");
    takeKits(check, 1);
    for (int i = 0; i < 2; i++) { // the second press has nothing to drop
        press(check, KEY_Q);
        expectKits(check, 0, all);
    }
    Vec dropped = nearest(check, "kit");
    walkTo(check, nearest(check, "monster"));
    check.wait(ticksIn(3));
    walkTo(check, dropped);
    check.expect(check.number("kits") + check.number("has_key") == 2 ||
                     nearest(check, "kit") != dropped,
                 say("You came back for the kit, and could not pick it up.",
                     "Volviste a buscar el botiquín y no pudiste recogerlo."));
}

CHECK(droppingMakesRoom) {
    standOnTheKeyWithTwoKits(check);
    press(check, KEY_Q);
    check.expect(check.number("has_key") == 1,
                 say("You pressed Q on the key, and still do not have it.",
                     "Pulsaste Q sobre la llave y sigues sin tenerla."));
    expectTwoThings(check);
}
