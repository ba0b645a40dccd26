// The checks of the snake's exercises. Most steer the snake themselves, since
// the bot knows nothing of walls, and turn PRACTICE on so that it cannot bite.
#include "check.h"

// Getting about

const Vec WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
const Key KEYS[] = {RIGHT, DOWN, LEFT, UP};

Vec cellOf(Box box) {
    return {roundDown(box.x / box.width), roundDown(box.y / box.width)};
}

Vec head(const Check& check) { return cellOf(check.box("head")); }
Vec food(const Check& check) { return cellOf(check.box("food")); }

Vec lastCell(const Check& check) {
    Vec cells = check.screen() / check.box("head").width;
    return {roundDown(cells.x) - 1, roundDown(cells.y) - 1};
}

// 0 for a cell of the edge, 1 for those beside it, and so on.
int depthOf(const Check& check, Vec cell) {
    Vec rest = lastCell(check) - cell;
    return min(min(cell.x, cell.y), min(rest.x, rest.y));
}

void awaitStep(Check& check) {
    Vec from = head(check);
    check.expect(
        check.waitUntil([&] { return check.ended() || head(check) != from; },
                        120),
        say("The snake stood still for 2 s. It should keep moving.",
            "La serpiente estuvo 2 s quieta. Debería seguir avanzando."));
}

// Never through an edge, and never along one unless the goal is there.
void stepTowards(Check& check, Vec goal) {
    Vec from = head(check), heading = direction(check.number("heading"));
    int best = 0;
    float least = 1e6;
    for (int i = 0; i < 4; i++) {
        Vec next = from + WAYS[i];
        float cost = distance(next, goal);
        if (depthOf(check, next) < min(depthOf(check, goal), 1)) cost += 100;
        if ((WAYS[i] + heading).length() < 1 || cost >= least) continue;
        least = cost;
        best = i;
    }
    check.tap(KEYS[best]);
    awaitStep(check);
}

void startSafely(Check& check, unsigned seed = 1) {
    check.pin("PRACTICE", true);
    check.start(seed);
}

void expectAlive(Check& check) {
    check.expect(!check.inScene("lost"),
                 say("The snake crashed with PRACTICE on. Nothing should hurt "
                     "it then.",
                     "La serpiente chocó con PRACTICE activado. Así nada "
                     "debería hacerle daño."));
}

void eatAnApple(Check& check) {
    float score = check.score();
    for (int i = 0; i < 200 && check.score() == score && !check.ended(); i++)
        stepTowards(check, food(check));
    expectAlive(check);
    check.expect(check.score() > score,
                 say("The snake went for the apple, and scored no point.",
                     "La serpiente fue por la manzana y no ganó ningún "
                     "punto."));
}

// A minute's apples

const int MINUTE_RUNS = 41, MINUTE_APPLES = 25;

int applesInAMinute(Check& check, unsigned seed) {
    check.start(seed);
    check.botPlays(Skill::Novice);
    for (int i = 0; i < 12 && !check.ended(); i++) check.wait(ticksIn(5));
    return check.score();
}

CHECK(aNoviceEatsWellInAMinute) {
    struct Run {
        int seed, apples;
    };
    List<Run> runs;
    int crashes = 0;
    for (int seed = 1; seed <= MINUTE_RUNS; seed++) {
        runs.add({seed, applesInAMinute(check, seed)});
        if (check.inScene("lost")) crashes++;
    }
    runs.sortBy([](Run run) { return run.apples; });
    Run typical = runs[MINUTE_RUNS / 2];
    if (typical.apples >= MINUTE_APPLES) return;
    applesInAMinute(check, typical.seed); // the one to show
    check.fail(say("Apples in the typical run: {}. The goal is {}. Runs that "
                   "ended in a crash: {} of {}.",
                   "Manzanas en la partida típica: {}. La meta es {}. Partidas "
                   "que acabaron en choque: {} de {}.",
                   typical.apples, MINUTE_APPLES, crashes, MINUTE_RUNS));
}

// More speed with each point

// In milliseconds, over ten steps. It circles, to eat as little as it can.
int stepTime(Check& check) {
    Vec here = head(check);
    int from = check.tick();
    for (int i = 0; i < 10; i++) stepTowards(check, here);
    expectAlive(check);
    return roundDown((check.tick() - from) * DT * 100 + 0.5);
}

void startAt(Check& check, int milliseconds, unsigned seed = 1) {
    check.pin("STEP_TIME", milliseconds / 1000.0);
    startSafely(check, seed);
    awaitStep(check);
}

void expectSpeedUp(Check& check, int first) {
    startAt(check, first);
    for (int points = 5; points <= 10; points += 5) {
        while (check.score() < points) eatAnApple(check);
        int now = stepTime(check), most = first * (points < 10 ? 96 : 80) / 100;
        check.expect(now <= most + 2,
                     say("With {} points, a step took {} ms. It should take {} "
                         "ms or less.",
                         "Con {} puntos, un paso duró {} ms. Debería durar {} "
                         "ms o menos.",
                         check.score(), now, most));
    }
}

// In ticks, over enough steps to tell one point from the next.
int fortySteps(Check& check) {
    for (int tries = 0;; tries++) {
        float score = check.score();
        Vec here = head(check);
        int from = check.tick();
        for (int i = 0; i < 40; i++) stepTowards(check, here);
        if (check.score() == score || tries == 5) return check.tick() - from;
    }
}

// After a few points it may have reached its limit.
void expectEachPointToHelp(Check& check, int first) {
    startAt(check, first);
    int slowest = fortySteps(check), before = slowest;
    for (int bite = 1; check.score() < 10; bite++) {
        eatAnApple(check);
        int now = fortySteps(check);
        check.expect(
            now < before || (bite > 3 && now <= slowest * 0.8 + 1),
            say("With {} points, a step took {} ms: no less than "
                "before that apple. Each point should shorten it.",
                "Con {} puntos, un paso duró {} ms: no menos que antes "
                "de esa manzana. Cada punto debería acortarlo.",
                check.score(), roundDown(now * DT * 25 + 0.5)));
        before = now;
    }
}

void expectALimit(Check& check, int first) {
    startAt(check, first);
    while (check.score() < 50) {
        for (int i = 0; i < 5; i++) eatAnApple(check);
        int now = stepTime(check);
        check.expect(now >= first / 2 - 2,
                     say("With {} points, a step took {} ms. It should never "
                         "take less than {} ms.",
                         "Con {} puntos, un paso duró {} ms. Nunca debería "
                         "durar menos de {} ms.",
                         check.score(), now, first / 2));
    }
}

CHECK(applesShortenTheStep) {
    expectSpeedUp(check, 200);
    expectEachPointToHelp(check, 200);
}

// On several seeds, since an apple may lie just where the snake circles.
CHECK(timeAloneDoesNot) {
    for (int seed = 1; seed <= 3; seed++) {
        startAt(check, 200, seed);
        for (int i = 0; i < 15 && check.score() == 0; i++) {
            int now = stepTime(check);
            check.expect(
                absolute(now - 200) <= 4 || check.score() > 0,
                say("With no points, a step took {} ms. It should take "
                    "200 ms.",
                    "Sin puntos, un paso duró {} ms. Debería durar 200 "
                    "ms.",
                    now));
        }
    }
}

CHECK(theStepHasALimit) { expectALimit(check, 200); }

CHECK(aSlowSnakeFollowsTheRules) {
    expectSpeedUp(check, 400);
    expectALimit(check, 400);
}

CHECK(aQuickSnakeFollowsTheRules) {
    expectSpeedUp(check, 100);
    expectALimit(check, 100);
}

// Four walls

// Goes straight on until it crashes, or comes in by the other side.
void charge(Check& check, int way) {
    check.start();
    if (KEYS[way] == LEFT) stepTowards(check, head(check) + Vec{0, 1});
    check.tap(KEYS[way]);
    for (int i = 0; i < 100 && !check.ended(); i++) {
        if (depthOf(check, head(check)) == 0) return check.wait();
        awaitStep(check);
    }
}

void expectAWall(Check& check, int way) {
    charge(check, way);
    check.expect(check.inScene("lost"),
                 say("The head is on the edge, in column {} and row {}, and "
                     "the game goes on. It should be lost.",
                     "La cabeza está en el borde, en la columna {} y la fila "
                     "{}, y la partida sigue. Debería perderse.",
                     head(check).x, head(check).y));
    check.expect(depthOf(check, head(check) + WAYS[way]) <= 0,
                 say("The snake crashed in column {} and row {}. Only the edge "
                     "should be deadly.",
                     "La serpiente chocó en la columna {} y la fila {}. Solo "
                     "el borde debería matar.",
                     head(check).x, head(check).y));
}

CHECK(theRightWallKills) { expectAWall(check, 0); }

// An outline covers only its frame. The lawn's grass and fireflies are small.
bool covers(Check::Shape shape, Box cell) {
    using Kind = Check::Shape::Kind;
    if (!shape.visible || shape.kind == Kind::Text) return false;
    if (max(shape.box.width, shape.box.height) < cell.width * 0.75)
        return false;
    if (shape.kind == Kind::Outline &&
        shape.box.grown(-shape.size - cell.width / 2).contains(cell.center()))
        return false;
    return shape.box.overlaps(cell.grown(-0.1));
}

// Something is drawn on only one of the two.
bool looksUnlike(Check& check, Box cell, Box other) {
    for (Check::Shape shape : check.shapes())
        if (covers(shape, cell) != covers(shape, other)) return true;
    return false;
}

// In each side, a cell that is none of the lawn's dark squares; nor is {3, 8}.
CHECK(theWallsAreDrawn) {
    check.start();
    float side = check.box("head").width;
    Vec last = lastCell(check);
    const Vec cells[] = {{9, 0}, {9, last.y}, {0, 9}, {last.x, 8}};
    for (Vec cell : cells)
        check.expect(
            looksUnlike(check, {cell.x * side, cell.y * side, side, side},
                        {3 * side, 8 * side, side, side}),
            say("The edge looks like plain lawn in column {} and row {}. A "
                "wall should be drawn there.",
                "El borde parece césped en la columna {} y la fila {}. Ahí "
                "debería dibujarse una pared.",
                cell.x, cell.y));
}

CHECK(allFourWallsKill) {
    for (int way = 0; way < 4; way++) expectAWall(check, way);
}

CHECK(besideAWallIsSafe) {
    check.start();
    Vec far = lastCell(check) - Vec{1, 1};
    const Vec corners[] = {{far.x, 1}, far, {1, far.y}, {1, 1}, {far.x, 1}};
    for (Vec corner : corners) {
        for (int i = 0; i < 100 && head(check) != corner; i++) {
            stepTowards(check, corner);
            check.expect(!check.ended(),
                         say("The snake crashed in column {} and row {}. That "
                             "cell is no wall, and should be safe.",
                             "La serpiente chocó en la columna {} y la fila "
                             "{}. Esa casilla no es pared y debería ser "
                             "segura.",
                             head(check).x, head(check).y));
        }
    }
}

CHECK(practiceCrossesWalls) {
    check.pin("PRACTICE", true);
    for (int way = 0; way < 4; way++) {
        charge(check, way);
        expectAlive(check);
    }
}

void expectAFairApple(Check& check) {
    Vec apple = food(check);
    check.expect(depthOf(check, apple) > 0,
                 say("The apple is in the wall, in column {} and row {}. It "
                     "should be inside.",
                     "La manzana está en la pared, en la columna {} y la fila "
                     "{}. Debería estar dentro.",
                     apple.x, apple.y));
    for (Box body : check.boxes("body"))
        check.expect(cellOf(body) != apple,
                     say("The apple is under the snake. It should be in a free "
                         "cell.",
                         "La manzana está bajo la serpiente. Debería estar en "
                         "una casilla libre."));
}

// A small board, where more than a third of the cells are wall.
void startOnASmallBoard(Check& check, unsigned seed) {
    check.pin("CELL", 25);
    startSafely(check, seed);
}

CHECK(applesAvoidTheWalls) {
    for (int seed = 1; seed <= 5; seed++) {
        startOnASmallBoard(check, seed);
        for (int i = 0; i < 20; i++) {
            expectAFairApple(check);
            eatAnApple(check);
        }
    }
}

CHECK(fillingTheInsideWins) {
    startOnASmallBoard(check, 1);
    int inside = (lastCell(check).x - 1) * (lastCell(check).y - 1);
    for (int i = 0; i < inside && check.number("length") < inside; i++)
        if (!check.ended()) eatAnApple(check);
    check.wait();
    check.expect(check.inScene("won"),
                 say("The snake is {} cells long and there are {} inside the "
                     "walls. The game should be won, and it goes on.",
                     "La serpiente mide {} casillas y dentro de las paredes "
                     "hay {}. Debería ganar, pero la partida sigue.",
                     check.number("length"), inside));
    check.expect(check.number("length") >= inside,
                 say("The game was won with a length of {}. It should take {}.",
                     "La partida se ganó con un largo de {}. Deberían hacer "
                     "falta {}.",
                     check.number("length"), inside));
}

// A countdown

// Gives the tick of the press.
int pressEnterAfter(Check& check, float seconds, unsigned seed = 1) {
    check.open(seed);
    check.wait(ticksIn(seconds));
    check.tap(ENTER);
    check.wait();
    return check.tick();
}

float secondsSince(const Check& check, int tick) {
    return (check.tick() - tick) * DT;
}

CHECK(theSnakeWaits) {
    int pressed = pressEnterAfter(check, 0.5);
    check.waitUntil([&] { return check.has("head"); }, ticksIn(10));
    Vec first = head(check);
    bool moved =
        check.waitUntil([&] { return head(check) != first; }, ticksIn(10));
    check.expect(moved, say("The snake never set off. It should, after 3 s.",
                            "La serpiente nunca arrancó. Debería hacerlo a los "
                            "3 s."));
    float waited = secondsSince(check, pressed);
    check.expect(absolute(waited - 6) > 0.3,
                 say("The snake waited twice: 6 s instead of 3. With a "
                     "countdown, game.wait should be STEP_TIME again.",
                     "La serpiente esperó dos veces: 6 s en vez de 3. Con la "
                     "cuenta regresiva, game.wait debe volver a ser "
                     "STEP_TIME."));
    check.expect(waited > 2.9 && waited < 3.3,
                 say("The snake set off {} s after Enter. It should wait 3 s.",
                     "La serpiente arrancó {} s después de Enter. Debería "
                     "esperar 3 s.",
                     waited));
}

void expectCountdown(Check& check) {
    check.expect(check.inScene("countdown"),
                 say("After Enter the scene should be “countdown”, and it is "
                     "not.",
                     "Tras Enter, la escena debería ser «countdown», y no lo "
                     "es."));
}

CHECK(aSceneComesBetween) {
    for (float onTitle = 0.5; onTitle < 6; onTitle += 5) {
        int pressed = pressEnterAfter(check, onTitle);
        expectCountdown(check);
        check.waitUntil([&] { return !check.inScene("countdown"); }, 600);
        float lasted = secondsSince(check, pressed);
        check.expect(absolute(lasted - 3) < 0.1,
                     say("After {} s on the title, the countdown lasted {} s. "
                         "It should last 3 s.",
                         "Tras {} s en el título, la cuenta duró {} s. Debería "
                         "durar 3 s.",
                         onTitle, lasted));
        check.expect(check.inScene("play"),
                     say("After the countdown the scene should be “play”, and "
                         "it is not.",
                         "Tras la cuenta, la escena debería ser «play», y no "
                         "lo es."));
    }
}

void lookAtTheBoard(Check& check, unsigned seed) {
    pressEnterAfter(check, 0.5, seed);
    check.wait(10);
    expectCountdown(check);
    check.expect(check.has("head") && check.has("food"),
                 say("The countdown has no box “head” or no box “food”. The "
                     "board should be ready.",
                     "En la cuenta falta la caja «head» o la caja «food». El "
                     "tablero debería estar listo."));
}

CHECK(theBoardIsReady) { lookAtTheBoard(check, 1); }

CHECK(theAppleStaysPut) {
    for (int seed = 1; seed <= 3; seed++) {
        lookAtTheBoard(check, seed);
        Vec promised = food(check);
        check.waitUntil([&] { return check.inScene("play"); }, 600);
        check.expect(food(check) == promised,
                     say("The apple jumped from cell {}, {} to cell {}, {}. It "
                         "should stay where the player saw it.",
                         "La manzana saltó de la casilla {}, {} a la {}, {}. "
                         "Debería quedarse donde se vio.",
                         promised.x, promised.y, food(check).x, food(check).y));
    }
}

int picturesIn(Check& check) {
    return check.shapes(Check::Shape::Kind::Sprite).size() +
           check.shapes(Check::Shape::Kind::Picture).size();
}

// A number that is drawn as a picture cannot be read, so inspect() must tell it.
CHECK(itCountsThreeTwoOne) {
    int pressed = pressEnterAfter(check, 0.5);
    check.waitUntil([&] { return check.inScene("play"); }, 600);
    int picturesInPlay = picturesIn(check);
    check.rewind(pressed);
    check.wait(6);
    for (int look = 0; look < 15; look++, check.wait(12)) {
        expectCountdown(check);
        int wanted = 3 - look / 5;
        bool shown = check.showsNumber(wanted);
        if (check.has("count") && picturesIn(check) > picturesInPlay)
            shown = check.number("count") == wanted;
        for (int other = 1; other <= 3; other++)
            if (other != wanted && check.showsNumber(other)) shown = false;
        bool fading = look % 5 == 0 || look % 5 == 4; // in or out
        check.expect(
            shown || fading,
            say("After {} s the screen should show the number {}, and "
                "it does not.",
                "A los {} s, la pantalla debería mostrar el número {}, "
                "y no lo hace.",
                secondsSince(check, pressed), wanted));
    }
}

// A hedge

bool inHedge(const Check& check, Vec cell) {
    for (Box bush : check.boxes("hedge"))
        if (cellOf(bush) == cell) return true;
    return false;
}

List<Vec, 450> plantedHedge(Check& check) {
    check.box("hedge"); // fails with the name, if there is none
    List<Vec, 450> cells;
    for (Box bush : check.boxes("hedge"))
        if (!cells.contains(cellOf(bush)) && !cells.full())
            cells.add(cellOf(bush));
    return cells;
}

CHECK(theHedgeIsInside) {
    startSafely(check);
    for (Vec cell : plantedHedge(check))
        check.expect(
            cell.x >= 7 && cell.x <= 27 && cell.y >= 6 && cell.y <= 12,
            say("There is a bush in column {} and row {}. It should be "
                "in columns 7 to 27, and rows 6 to 12.",
                "Hay un arbusto en la columna {} y la fila {}. Debería "
                "estar en las columnas 7 a 27 y las filas 6 a 12.",
                cell.x, cell.y));
}

// The lawn's dark squares are half of all cells, but they are faint.
CHECK(theHedgeIsDrawn) {
    startSafely(check);
    plantedHedge(check);
    for (Box bush : check.boxes("hedge")) {
        bool drawn = false;
        for (Check::Shape shape : check.drawnAt(bush))
            if (shape.color.alpha > 60 && covers(shape, bush)) drawn = true;
        check.expect(drawn,
                     say("inspect() reports a bush in column {} and row "
                         "{}, and draw() shows nothing there.",
                         "inspect() informa de un arbusto en la columna "
                         "{} y la fila {}, y draw() no muestra nada ahí.",
                         cellOf(bush).x, cellOf(bush).y));
    }
}

CHECK(theHedgeIsLong) {
    startSafely(check);
    int cells = plantedHedge(check).size();
    check.expect(cells >= 8 && cells <= 40,
                 say("Cells with a bush: {}. There should be from 8 to 40.",
                     "Casillas con arbusto: {}. Debería haber de 8 a 40.",
                     cells));
}

// PRACTICE is off for the last step alone. False if it has no free way in.
bool stepOnto(Check& check, Vec goal) {
    startSafely(check);
    for (int i = 0; i < 100; i++) {
        Vec way = goal - head(check);
        bool behind = (way + direction(check.number("heading"))).length() < 1;
        bool last =
            way.length() == 1 && !behind && !inHedge(check, head(check));
        if (last) check.pin("PRACTICE", false);
        stepTowards(check, goal);
        if (last) {
            check.wait();
            return true;
        }
        expectAlive(check);
    }
    return false;
}

CHECK(theHedgeKills) {
    startSafely(check);
    for (Vec bush : plantedHedge(check))
        if (stepOnto(check, bush))
            check.expect(check.inScene("lost"),
                         say("The snake ran into the bush in column {} and row "
                             "{}, and the game goes on. It should be lost.",
                             "La serpiente chocó con el arbusto de la columna "
                             "{} y la fila {}, y la partida sigue. Debería "
                             "perderse.",
                             bush.x, bush.y));
}

CHECK(besideTheHedgeIsSafe) {
    startSafely(check);
    List<Vec, 450> hedge = plantedHedge(check);
    for (Vec bush : hedge)
        for (Vec way : WAYS)
            if (!hedge.contains(bush + way) && stepOnto(check, bush + way))
                check.expect(
                    !check.ended(),
                    say("The snake crashed in column {} and row {}, "
                        "where there is no bush.",
                        "La serpiente chocó en la columna {} y la fila "
                        "{}, donde no hay arbusto.",
                        head(check).x, head(check).y));
}

void expectNoAppleInTheHedge(Check& check) {
    check.expect(!inHedge(check, food(check)),
                 say("The apple is in the hedge, in column {} and row {}. It "
                     "should be in a free cell.",
                     "La manzana está en el seto, en la columna {} y la fila "
                     "{}. Debería estar en una casilla libre.",
                     food(check).x, food(check).y));
}

CHECK(applesAvoidTheHedge) {
    for (int seed = 1; seed <= 300; seed++) {
        startSafely(check, seed);
        plantedHedge(check);
        expectNoAppleInTheHedge(check);
        eatAnApple(check);
        expectNoAppleInTheHedge(check);
    }
}

// The garden may have walls as well.
void expectAFullGardenToWin(Check& check, int cell) {
    check.pin("CELL", cell);
    startSafely(check);
    Vec size = lastCell(check) + Vec{1, 1};
    int all = size.x * size.y, inside = (size.x - 2) * (size.y - 2);
    for (Box bush : check.boxes("hedge")) {
        if (depthOf(check, cellOf(bush)) >= 0) all--;
        if (depthOf(check, cellOf(bush)) > 0) inside--;
    }
    while (check.number("length") < all && !check.ended()) eatAnApple(check);
    check.wait();
    float length = check.number("length");
    check.expect(check.inScene("won"),
                 say("With CELL at {}, the snake is as long as the {} free "
                     "cells. The game should be won, and it goes on.",
                     "Con CELL en {}, la serpiente mide tanto como las {} "
                     "casillas libres. Debería ganar, pero la partida sigue.",
                     cell, all));
    check.expect(length == all || length == inside,
                 say("With CELL at {}, the game was won with a length of {}. "
                     "There are {} free cells.",
                     "Con CELL en {}, la partida se ganó con un largo de {}. "
                     "Hay {} casillas libres.",
                     cell, length, all));
}

CHECK(fillingTheGardenWins) { expectAFullGardenToWin(check, 15); }
CHECK(aSmallGardenStillWins) { expectAFullGardenToWin(check, 25); }
