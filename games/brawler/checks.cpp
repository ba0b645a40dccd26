// The checks of Alley Beat's exercises. Most turn PRACTICE on, to watch the
// rats for longer than a fox would last.
#include "check.h"

const int SECOND = 60;      // ticks
const int FIRST_WAVE = 400; // the x where it starts

Vec feetOf(Box body) { return {body.center().x, body.bottom()}; }

Vec fox(const Check& check) { return feetOf(check.box("player")); }

void startSafely(Check& check, unsigned seed = 1) {
    check.pin("PRACTICE", true);
    check.start(seed);
}

// Along the street first, and then in depth.
void walkTo(Check& check, Vec goal) {
    for (int i = 0; i < 10 * SECOND; i++) {
        Vec way = goal - fox(check);
        if (absolute(way.x) > 1.5)
            check.steer({way.x, 0});
        else if (absolute(way.y) > 1)
            check.steer({0, way.y});
        else
            break;
        check.wait();
    }
    check.steer({0, 0});
}

// Turns and punches in one tick, so the fox does not move.
void punch(Check& check, int side) {
    check.steer({side, 0});
    check.tap(SPACE);
    check.wait();
    check.steer({0, 0});
}

// A forgiving window

int stepAfterGap(Check& check, int ticks) {
    startSafely(check);
    check.wait(SECOND);
    punch(check, 1);
    check.wait(ticks - 1);
    punch(check, 1);
    return check.number("combo_step");
}

CHECK(sloppyTapsChain) {
    check.expect(stepAfterGap(check, 35) == 2, // a tick of slack
                 say("One tap came 0.1 s early and the next 0.1 s late. The "
                     "combo went back to 1, and should have reached 2.",
                     "Una pulsación llegó 0,1 s antes y la siguiente, 0,1 s "
                     "tarde. El combo volvió a 1, y debía llegar a 2."));
}

CHECK(aMissedBeatEndsTheCombo) {
    check.expect(stepAfterGap(check, 42) == 1,
                 say("After a pause of 0.7 s the combo went on to 2. It should "
                     "go back to 1.",
                     "Tras una pausa de 0,7 s, el combo siguió a 2. Debería "
                     "volver a 1."));
}

// Crates

const int MEAL = 3; // hearts

bool isOnFloor(const Check& check, Box box) {
    return box.bottom() >= check.constant("FLOOR_TOP") + 10 &&
           box.bottom() <= check.constant("FLOOR_BOTTOM");
}

// The foot of the crate that comes before any rat.
Vec firstCrate(Check& check) {
    for (Box crate : check.boxes("crate"))
        if (feetOf(crate).x >= 220 && feetOf(crate).x <= 380)
            return feetOf(crate);
    check.fail(say("inspect() reports no box “crate” with its middle between "
                   "x = 220 and x = 380.",
                   "inspect() no informa de ninguna caja «crate» con su centro "
                   "entre x = 220 y x = 380."));
}

bool isAt(const Check& check, const char* name, Vec place) {
    for (Box box : check.boxes(name))
        if (distance(feetOf(box), place) <= 15) return true;
    return false;
}

// The edge of the floor that is farther from a place.
float farLane(const Check& check, Vec place) {
    float top = check.constant("FLOOR_TOP") + 10;
    float bottom = check.constant("FLOOR_BOTTOM");
    return place.y > (top + bottom) / 2 ? top : bottom;
}

CHECK(aCrateComesFirst) {
    startSafely(check);
    firstCrate(check);
    for (Box crate : check.boxes("crate"))
        check.expect(isOnFloor(check, crate),
                     say("A crate's bottom is at y = {}, not from 225 to 340.",
                         "La base de un cajón está en y = {}, y no entre 225 y "
                         "340.",
                         crate.bottom()));
}

// Once the camera has moved, since a crate belongs to the street.
CHECK(cratesAreDrawn) {
    startSafely(check);
    Vec crate = firstCrate(check);
    check.expectDrawn("crate", SECOND);
    walkTo(check, {fox(check).x, farLane(check, crate)});
    walkTo(check, {FIRST_WAVE - 5, fox(check).y});
    check.expectDrawn("crate", SECOND);
}

CHECK(cratesLineTheStreet) {
    startSafely(check);
    for (int from = 0; from < 2100; from += 700) {
        bool found = false;
        for (Box crate : check.boxes("crate"))
            if (feetOf(crate).x >= from && feetOf(crate).x <= from + 700)
                found = true;
        check.expect(found,
                     say("From x = {} to {} there is no crate. It needs one.",
                         "De x = {} a {} no hay cajón. Hace falta uno.", from,
                         from + 700));
    }
}

// Throws three punches from a place, and says whether the crate is left.
bool survives(Check& check, Vec crate, Vec from, int side) {
    walkTo(check, crate + from);
    for (int i = 0; i < 3 && isAt(check, "crate", crate); i++) {
        punch(check, side);
        check.wait(25);
    }
    return isAt(check, "crate", crate);
}

Vec breakCrate(Check& check, Vec crate) {
    check.expect(!survives(check, crate, {-55, 0}, 1),
                 say("The fox punched the crate three times from 55 px away, "
                     "and inspect() still reports it.",
                     "El zorro golpeó el cajón tres veces desde 55 px, e "
                     "inspect() sigue informando de él."));
    return crate;
}

Vec openFirstCrate(Check& check) {
    Vec crate = breakCrate(check, firstCrate(check));
    check.expect(isAt(check, "food", crate),
                 say("The crate broke, and no box “food” is in its place.",
                     "El cajón se rompió, y no hay una caja «food» en su "
                     "lugar."));
    return crate;
}

// The bot fights its way to a crate in the middle of the street.
void breakALaterCrate(Check& check) {
    Vec crate;
    for (Box box : check.boxes("crate"))
        if (feetOf(box).x >= 700 && feetOf(box).x <= 1400) crate = feetOf(box);
    check.botPlays(Skill::Expert);
    auto near = [&] { return fox(check).x > crate.x - 90; };
    bool arrived = check.waitUntil(near, 60 * SECOND);
    check.botStops();
    if (arrived && isAt(check, "crate", crate)) breakCrate(check, crate);
}

CHECK(aPunchBreaksACrate) {
    check.pin("ENEMY_HP", 1);
    startSafely(check);
    breakCrate(check, firstCrate(check));
    int left = check.boxes("crate").size();
    check.expect(left >= 2, say("One punch broke crates all along the street.",
                                "Un golpe rompió cajones por toda la calle."));
    breakALaterCrate(check);
}

CHECK(aPunchOpensACrate) {
    startSafely(check);
    check.expect(!isAt(check, "food", firstCrate(check)),
                 say("There is food before the crate is broken.",
                     "Hay comida antes de romper el cajón."));
    openFirstCrate(check);
}

List<Check::Shape> shapesAt(Check& check, Vec feet) {
    List<Check::Shape> shapes;
    for (Check::Shape shape : check.drawnAt({feet.x - 8, feet.y - 24, 16, 24}))
        if (!shapes.full()) shapes.add(shape);
    return shapes;
}

bool looksTheSame(Check& check, Vec feet, const List<Check::Shape>& before) {
    for (Check::Shape shape : before)
        if (!check.stillShows(shape)) return false;
    return !before.empty() && shapesAt(check, feet).size() == before.size();
}

CHECK(foodIsDrawn) {
    startSafely(check);
    List<Check::Shape> whole = shapesAt(check, firstCrate(check));
    Vec food = openFirstCrate(check);
    walkTo(check, {30, fox(check).y});
    check.expectDrawn("food", SECOND);
    check.expect(!looksTheSame(check, food, whole),
                 say("The broken crate looks just as it did when it was whole.",
                     "El cajón roto se ve igual que cuando estaba entero."));
}

CHECK(aMissBreaksNothing) {
    startSafely(check);
    Vec crate = firstCrate(check);
    float aside = 35 * sign(farLane(check, crate) - crate.y);
    check.expect(survives(check, crate, {-100, 0}, 1),
                 say("The crate broke from 100 px away, out of reach.",
                     "El cajón se rompió desde 100 px, fuera de alcance."));
    check.expect(survives(check, crate, {-55, 0}, -1),
                 say("The crate broke while the fox punched the other way.",
                     "El cajón se rompió con el zorro de espaldas."));
    check.expect(survives(check, crate, {-55, aside}, 1),
                 say("The crate broke from another lane, 35 px off.",
                     "El cajón se rompió desde otro carril, a 35 px."));
}

// Opens the crate, goes round the food to be hit by the rats, and comes back.
// Gives the hearts that the fox then has.
int eatAfterLosing(Check& check, int hearts) {
    check.pin("PRACTICE", false);
    check.start();
    Vec food = openFirstCrate(check);
    float lane = farLane(check, food);
    float left = check.number("health") - hearts;
    walkTo(check, {fox(check).x, lane});
    walkTo(check, {FIRST_WAVE + 5, lane});
    check.waitUntil([&] { return check.number("health") <= left; }, 3600);
    check.pin("PRACTICE", true);
    check.expect(isAt(check, "food", food),
                 say("The food went before the fox stepped on it.",
                     "La comida desapareció antes de que el zorro la pisara."));
    walkTo(check, food);
    check.wait(SECOND);
    check.expect(
        !isAt(check, "food", food),
        say("The fox is on the food, and it is still there. It should be gone.",
            "El zorro está sobre la comida, y esta sigue ahí. Debería "
            "desaparecer."));
    return check.number("health");
}

CHECK(foodHeals) {
    int health = eatAfterLosing(check, 5);
    int before = check.constant("PLAYER_HP") - 5;
    check.expect(health == before + MEAL,
                 say("Food took the fox from {} hearts to {}, not to {}.",
                     "Al comer pasó de {} corazones a {}, y no a {}.", before,
                     health, before + MEAL));
}

// Food may wait for a fox that is hurt, and then this has nothing to see.
CHECK(eatenFoodIsNotDrawn) {
    startSafely(check);
    Vec food = openFirstCrate(check);
    walkTo(check, {30, fox(check).y});
    List<Check::Shape> served = shapesAt(check, food);
    float camera = check.camera().x;
    walkTo(check, food);
    walkTo(check, {30, fox(check).y});
    if (isAt(check, "food", food) || check.camera().x != camera) return;
    check.expect(!looksTheSame(check, food, served),
                 say("The food was eaten, and it is still drawn.",
                     "El zorro ya se comió la comida, y se sigue dibujando."));
}

CHECK(aWholeCrateIsNoMeal) {
    startSafely(check);
    Vec crate = firstCrate(check);
    walkTo(check, crate);
    check.expect(isAt(check, "crate", crate),
                 say("A crate went when the fox stepped on it. It should stay "
                     "until it is punched.",
                     "Un cajón desapareció al pisarlo. Debería seguir ahí "
                     "hasta recibir un golpe."));
}

CHECK(foodNeverOverfills) {
    int health = eatAfterLosing(check, 1);
    int full = check.constant("PLAYER_HP");
    check.expect(health == full,
                 say("Food left the fox with {} hearts. It should be {}.",
                     "Al comer quedó con {} corazones. Deberían ser {}.",
                     health, full));
}

// Attack turns

// Leaves the fox standing among the rats of the last wave.
void meetLastWave(Check& check, unsigned seed, int limit) {
    check.pin("ENEMY_HP", 1);
    startSafely(check, seed);
    if (check.has("MAX_WARNINGS")) check.pin("MAX_WARNINGS", limit);
    check.botPlays(Skill::Expert);
    for (int i = 0; i < 720 && check.number("wave") < 3; i++) check.wait(10);
    check.botStops();
    check.expect(check.number("wave") >= 3,
                 say("In two minutes the bot did not reach the third wave.",
                     "En dos minutos, el bot no llegó a la tercera oleada."));
}

// The most rats that warn at once in a minute, which may not pass the limit.
int mostWarnings(Check& check, int limit) {
    int most = 0;
    for (int seed = 1; seed <= 2; seed++) {
        meetLastWave(check, seed, limit);
        for (int i = 0; i < 60 * SECOND; i++, check.wait()) {
            most = max(most, check.boxes("warning").size());
            check.expect(most <= limit,
                         say("{} rats are warning at once. The limit is {}.",
                             "Hay {} ratas avisando a la vez. El límite es {}.",
                             most, limit));
        }
    }
    return most;
}

CHECK(twoWarnAtMost) {
    int most = mostWarnings(check, 2);
    check.expect(most == 2,
                 say("The most rats that warned at once was {}. It should "
                     "sometimes be 2.",
                     "El máximo de ratas avisando a la vez fue {}. A veces "
                     "deberían ser 2.",
                     most));
}

CHECK(warningsAreReported) {
    startSafely(check);
    check.number("warnings"); // fails with its name, if there is none
}

CHECK(warningsAreCounted) {
    meetLastWave(check, 1, 2);
    for (int look = 0; look < 300; look++, check.wait(5)) {
        int red = check.boxes("warning").size();
        check.expect(check.number("warnings") == red,
                     say("“warnings” is {}, but {} rats are warning.",
                         "«warnings» vale {}, pero avisan {} ratas.",
                         check.number("warnings"), red));
    }
}

bool isAlso(const Check& check, const char* name, Box rat) {
    for (Box box : check.boxes(name))
        if (feetOf(box) == feetOf(rat)) return true;
    return false;
}

CHECK(everyRatGetsATurn) {
    for (int seed = 1; seed <= 2; seed++) {
        meetLastWave(check, seed, 2);
        check.wait(10 * SECOND);
        for (int rat = 0; rat < check.boxes("enemy").size(); rat++) {
            auto warns = [&] {
                return isAlso(check, "warning", check.boxes("enemy")[rat]);
            };
            check.expect(check.waitUntil(warns, 20 * SECOND),
                         say("Rat {} went 20 s with no attack. Each should get "
                             "a turn.",
                             "La rata {} pasó 20 s sin atacar. Todas deberían "
                             "tener su turno.",
                             rat + 1));
        }
    }
}

CHECK(theLimitIsASlider) {
    check.open();
    check.constant("MAX_WARNINGS"); // fails with its name, if there is none
    mostWarnings(check, 1);
    int most = mostWarnings(check, 4);
    check.expect(most > 2,
                 say("With MAX_WARNINGS at 4, the most that warned at once was "
                     "{}. It should sometimes be 3 or 4.",
                     "Con MAX_WARNINGS en 4, el máximo de avisos a la vez fue "
                     "{}. A veces deberían ser 3 o 4.",
                     most));
}

// A grab

// A rat by its place in the list, which lasts because none is knocked out.
struct Rat {
    Check& check;
    int index = 0;

    Box body() const { return check.boxes("enemy")[index]; }
    Vec way() const { return feetOf(body()) - fox(check); }
    bool is(const char* name) const { return isAlso(check, name, body()); }
};

// Starts the first wave, and waits for the rat on one side to arrive.
Rat meetRat(Check& check, int side) {
    check.pin("ENEMY_HP", 12);
    startSafely(check, side > 0 ? 1 : 2);
    walkTo(check, {FIRST_WAVE + 5, fox(check).y});
    check.wait(6 * SECOND);
    for (Rat rat = {check}; rat.index < check.boxes("enemy").size();
         rat.index++)
        if (sign(rat.way().x) == side && rat.way().length() < 60) return rat;
    check.fail(say("In 6 s, no rat of the first wave came up to the fox.",
                   "En 6 s, ninguna rata de la primera oleada se le acercó."));
}

Rat grabRat(Check& check, int side) {
    Rat rat = meetRat(check, side);
    punch(check, side);
    check.steer({side, 0});
    int lateInTheStun = check.tick() + 21; // the moment to show if it fails
    bool grabbed = check.waitUntil([&] { return rat.is("grabbed"); }, 30);
    if (!grabbed) check.rewind(lateInTheStun);
    check.steer({0, 0});
    check.expect(grabbed, say("The fox stunned a rat and walked into it, and "
                              "inspect() reported no box “grabbed” for it.",
                              "El zorro aturdió a una rata y fue hacia ella, e "
                              "inspect() no la dio como caja «grabbed»."));
    return rat;
}

CHECK(aStunnedRatIsGrabbed) {
    for (int side = 1; side >= -1; side -= 2) grabRat(check, side);
}

CHECK(noOtherRatIsGrabbed) {
    auto grabs = [&] { return check.has("grabbed"); };
    meetRat(check, 1);
    punch(check, 1);
    check.expect(
        !check.waitUntil(grabs, SECOND),
        say("A rat 50 px away was grabbed. It should be under 30.",
            "Agarró a una rata a 50 px. Debería estar a menos de 30."));
    check.steer({1, 0});
    check.expect(!check.waitUntil(grabs, 2 * SECOND),
                 say("A rat was grabbed without being stunned.",
                     "Agarró a una rata que no estaba aturdida."));
}

CHECK(aGrabLastsAWhile) {
    Rat rat = grabRat(check, 1);
    int start = check.tick();
    check.waitUntil([&] { return !rat.is("grabbed"); }, 5 * SECOND);
    int ticks = check.tick() - start;
    check.expect(ticks < 5 * SECOND,
                 say("After 5 s the rat is still held. It should get free.",
                     "Tras 5 s, la rata sigue sujeta. Debería soltarse."));
    check.expect(ticks >= 2 * SECOND - 2 && ticks <= 3 * SECOND + 2,
                 say("The grab lasted {} s. It should last from 2 to 3 s.",
                     "El agarre duró {} s. Debería durar de 2 a 3 s.",
                     ticks * DT));
}

CHECK(aHeldRatComesAlong) {
    Rat rat = grabRat(check, 1);
    const Vec ways[] = {{0, 1}, {-1, -1}, {1, 0}};
    for (Vec way : ways) {
        check.steer(way);
        check.wait(25);
        check.expect(rat.is("grabbed"),
                     say("The fox walked, and the rat was no longer held.",
                         "El zorro caminó, y la rata dejó de estar sujeta."));
        int gap = roundDown(rat.way().length());
        check.expect(gap <= 40,
                     say("The held rat is {} px from the fox, not 40 or less.",
                         "La rata sujeta está a {} px del zorro, y no a 40 o "
                         "menos.",
                         gap));
    }
}

// The farthest that a rat gets to one side of the fox while it reels.
int farthest(Rat rat, int side) {
    float most = 0;
    for (int i = 0; i < 24; i++, rat.check.wait())
        most = max(most, rat.way().x * side);
    return roundDown(most);
}

CHECK(aPunchThrowsItBehind) {
    for (int side = 1; side >= -1; side -= 2) {
        Rat rat = grabRat(check, side);
        check.wait(40);
        punch(check, side);
        int behind = farthest(rat, -side);
        check.expect(!rat.is("grabbed"),
                     say("The fox punched, and the rat is still held. If it "
                         "stays in front, it is grabbed again at once.",
                         "El zorro golpeó, y la rata sigue sujeta. Si se queda "
                         "delante, la agarra otra vez al instante."));
        check.expect(behind >= 60,
                     say("The rat got {} px behind the fox, not 60 or more.",
                         "La rata llegó a {} px detrás del zorro, y no a 60 o "
                         "más.",
                         behind));
    }
}

CHECK(otherPunchesStillPush) {
    Rat rat = meetRat(check, 1);
    punch(check, 1);
    check.wait(20);
    check.expect(rat.way().x >= 50,
                 say("A rat that was not held came nearer, or flew behind. A "
                     "jab should push it away.",
                     "Una rata suelta se acercó o salió hacia atrás. Un "
                     "directo debería alejarla."));
}
