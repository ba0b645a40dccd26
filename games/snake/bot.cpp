// The snake's bot. It thinks one turn ahead: how many cells to go straight on,
// and which way to turn there. Like a person, it needs a moment to notice a new
// apple, and its finger is early or late: by whole cells, when steps are quick.
#include "bot.h"

const int MOST_CELLS = 4096;
const int NEVER = 1000000; // the cost of a turn that cannot be made

struct Cell {
    int x = 0, y = 0;
    bool operator==(const Cell&) const = default;
};

struct Plan {
    int cells = 0; // to go straight on
    Cell turn;     // {0, 0} for none
};

struct Bot {
    // The board. A cell holds the steps until the tail has left it.
    int columns = 0, rows = 0, length = 0;
    short busy[MOST_CELLS] = {};
    Cell head, heading, food;

    Plan plan;
    float stepTime = 1;
    int noticesAt = 0; // the tick at which it has taken in the apple
    float pace = 1;    // less, if the snake is quicker than STEP_TIME says
};

Cell cellOf(Box box) {
    return {int(box.x / box.width), int(box.y / box.width)};
}
int indexOf(const Bot& bot, Cell cell) { return cell.y * bot.columns + cell.x; }
int lap(const Bot& bot, Cell way) { return way.x ? bot.columns : bot.rows; }
int stepsIn(const Bot& bot, float seconds) { return seconds / bot.stepTime; }

Cell next(const Bot& bot, Cell cell, Cell way) {
    int x = cell.x + way.x, y = cell.y + way.y;
    return {x < 0 ? bot.columns - 1 : (x == bot.columns ? 0 : x),
            y < 0 ? bot.rows - 1 : (y == bot.rows ? 0 : y)};
}

// The steps to a cell's row or column, going one way and through the edge.
int stepsTo(const Bot& bot, Cell from, Cell to, Cell way) {
    int steps = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
    return steps < 0 ? steps + lap(bot, way) : steps;
}

void readTheBoard(Bot& bot, const Sight& sight) {
    for (int i = 0; i < bot.columns * bot.rows; i++) bot.busy[i] = 0;
    Boxes body = sight.boxes("body");
    bot.length = body.size() + 1;
    int steps = 1;
    for (int i = body.size() - 1; i >= 0; i--)
        bot.busy[indexOf(bot, cellOf(body[i]))] = steps++;
    bot.busy[indexOf(bot, bot.head)] = steps;
}

// How many cells are free in a line, for a head that sets off in `when` steps.
int runway(const Bot& bot, Cell from, Cell way, int when, int most) {
    for (int steps = 0; steps < most; steps++) {
        from = next(bot, from, way);
        if (bot.busy[indexOf(bot, from)] > when + steps + 1) return steps;
    }
    return most;
}

// A flood fill: the cells that can be reached, counted up to `enough`.
int room(const Bot& bot, Cell from, int when, int enough) {
    const Cell ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool wet[MOST_CELLS] = {};
    Cell trail = bot.head; // where the body will be by then
    for (int i = 0; i < when; i++) {
        wet[indexOf(bot, trail)] = true;
        trail = next(bot, trail, bot.heading);
    }
    wet[indexOf(bot, from)] = true;
    List<Cell, 256> found;
    found.add(from);
    for (int i = 0; i < found.size() && found.size() < enough; i++)
        for (Cell way : ways) {
            Cell cell = next(bot, found[i], way);
            int index = indexOf(bot, cell);
            if (wet[index] || bot.busy[index] > when + i / 4) continue;
            wet[index] = true;
            found.add(cell);
        }
    return min(found.size(), enough);
}

// What a dead end costs. Seeing one coming takes skill, or a slow game.
int trapCost(const Bot& bot, Cell cell, int when) {
    if (bot.stepTime < bySkill(0.3, 0.15, 0)) return 0;
    int enough = min(bot.length, 100);
    return 500 * (enough - room(bot, cell, when, enough)) / enough;
}

// What it costs to turn with the body close in front, here or, by a slip of the
// finger, a cell to either side. A novice needs time to look.
int crampCost(const Bot& bot, Cell corner, int when, Cell turn) {
    if (bot.stepTime < bySkill(0.07, 0, 0)) return 0;
    int wanted = 1 + max(stepsIn(bot, 0.2), 3), cost = 0;
    for (int slip = when > 1 ? -1 : 0; slip <= 1; slip++) {
        Cell from =
            next(bot, corner, {bot.heading.x * slip, bot.heading.y * slip});
        int lacking = wanted - runway(bot, from, turn, when + slip, wanted);
        cost += (slip == 0 ? 180 : 60) * lacking / wanted;
    }
    return cost;
}

// The steps to the apple by this corner, with a few more for each extra turn.
int routeCost(const Bot& bot, Cell corner, int when, Cell turn) {
    if (runway(bot, corner, turn, when, 1) == 0) return NEVER;
    int across = stepsTo(bot, corner, bot.food, turn);
    int on = stepsTo(bot, corner, bot.food, bot.heading);
    int back = stepsTo(bot, bot.food, corner, bot.heading);
    int detour = on == 0 ? 0 : 4 + min(on, back) + (across == 0 ? 4 : 0);
    return when + across + detour;
}

// Tries both turns at each free cell ahead, and keeps the cheapest.
Plan bestPlan(const Bot& bot, int earliest, int noticed) {
    int longest = lap(bot, bot.heading) - 1;
    int free = runway(bot, bot.head, bot.heading, 0, longest);
    int lastSafe = free - stepsIn(bot, bySkill(0, 0.06, 0.06));
    Plan plan = {max(free, 1), {}};
    int best = NEVER;
    Cell corner = bot.head;
    for (int when = 0; when <= free && when < best; when++) {
        if (when > 0) corner = next(bot, corner, bot.heading);
        bool eats = when > 0 && when <= lastSafe && corner == bot.food;
        if (eats && trapCost(bot, corner, when) == 0) return {when, {}};
        for (int side = -1; side <= 1 && when >= earliest; side += 2) {
            Cell turn = {bot.heading.y * side, bot.heading.x * side};
            int cost = routeCost(bot, corner, when, turn);
            if (when < noticed) cost += 40; // so soon only to save its life
            if (when > lastSafe && free < longest) cost += 50;
            if (cost < best) cost += crampCost(bot, corner, when, turn);
            if (cost < best)
                cost += trapCost(bot, next(bot, corner, turn), when + 1);
            if (cost < best) plan = {when, turn};
            best = min(best, cost);
        }
    }
    return plan;
}

Key keyFor(Cell turn) {
    if (turn.x != 0) return turn.x < 0 ? LEFT : RIGHT;
    return turn.y < 0 ? UP : DOWN;
}

void turnAndPlanTheNext(Bot& bot, int tick, Controls& controls) {
    int earliest = 0; // a finger needs time between two keys
    if (bot.plan.turn != Cell{}) {
        controls.tap(keyFor(bot.plan.turn));
        bot.heading = bot.plan.turn;
        earliest = 1 + stepsIn(bot, bySkill(0.11, 0.07, 0.04));
    }
    int noticed = stepsIn(bot, (bot.noticesAt - tick) * DT);
    bot.plan = bestPlan(bot, earliest, noticed);
    if (bot.plan.turn == Cell{}) return;
    float lateness = randomAround(0, bySkill(0.07, 0.035, 0.018));
    int slip = roundDown(lateness / bot.stepTime + 0.5);
    bot.plan.cells = max(bot.plan.cells + slip, earliest);
}

void beginToPlay(Bot& bot, const Sight& sight) {
    Box head = sight.box("head");
    Vec heading = direction(sight.number("heading"));
    bot.columns = sight.screen().x / head.width;
    bot.rows = sight.screen().y / head.width;
    bot.head = cellOf(head);
    bot.heading = {roundDown(heading.x + 0.5), roundDown(heading.y + 0.5)};
}

void play(Bot& bot, const Sight& sight, Controls& controls) {
    if (bot.columns == 0) beginToPlay(bot, sight);
    Cell head = cellOf(sight.box("head")), food = cellOf(sight.box("food"));
    bot.plan.cells -= stepsTo(bot, bot.head, head, bot.heading);
    bot.head = head;
    if (bot.plan.cells < 0) bot.pace *= 0.95; // it overshot
    bot.stepTime = max(sight.constant("STEP_TIME") * bot.pace, DT);

    if (food != bot.food) {
        float usual = bySkill(0.5, 0.4, 0.25);
        bot.noticesAt =
            sight.tick() + ticksIn(randomAround(usual, usual * 0.2));
        bot.food = food;
    }
    if (bot.plan.cells <= 0) readTheBoard(bot, sight);
    while (bot.plan.cells <= 0) turnAndPlanTheNext(bot, sight.tick(), controls);
    // Half a lap at a time, or it could lose count of the cells.
    int cells = min(bot.plan.cells, lap(bot, bot.heading) / 2);
    controls.wait(cells * bot.stepTime / DT + 0.01);
}
