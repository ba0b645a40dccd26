// The horror game's bot. It knows only what the torch has lit, so it explores:
// it walks to the nearest dark tile until it has seen the key, then the door.
// A novice walks into monsters and shoots wildly. The others gather supplies,
// keep their distance, and search the dark when the red border grows.
#include "bot.h"

// Its plan of the building: tiles numbered as you read. It has room for all
// the rows that a Grid can have, and takes what is past column 125 for wall.
const int ACROSS = 128, TILES = ACROSS * 66;
const int SIDES[] = {1, -1, ACROSS, -ACROSS};
const float FAR = 1e6;
enum Ground : char { DARK, FLOOR, WALL };

struct Monster {
    Vec at;
    int lastSeen = 0, noticedAt = 0; // ticks
};

struct Bot {
    float side = 0; // of a tile
    Ground ground[TILES] = {};
    bool supplies[TILES] = {}, trodden[TILES] = {};
    short cameFrom[TILES] = {}, queue[TILES] = {}; // of its last search
    int searched = 0;
    int tilesKnown = 0, goal = -1; // the key or the door, once it has been lit
    int step = -1, stepAfter = -1; // the next two tiles of its route
    Vec me;
    List<Monster, 16> monsters;
    float dread = FAR;      // the gap that the red border suggests
    float lastSearch = FAR; // the dread when it last searched the dark
    int glances = 0;        // left in this search
    int now = 0, lastNews = 0, nextShot = 0; // ticks
};

// The plan has a spare tile all round, so every floor has four neighbours.
int tileAt(const Bot& bot, Vec spot) {
    int column = clamp(int(spot.x / bot.side + 1), 0, ACROSS - 1);
    int row = clamp(int(spot.y / bot.side + 1), 0, TILES / ACROSS - 1);
    return row * ACROSS + column;
}
Vec middleOf(const Bot& bot, int tile) {
    int row = tile / ACROSS;
    return Vec{tile % ACROSS - 0.5, row - 0.5} * bot.side;
}

void learnThePlan(Bot& bot, const Sight& sight) {
    Boxes floors = sight.boxes("floor"), walls = sight.boxes("wall");
    if (floors.size() + walls.size() == bot.tilesKnown) return;
    bot.tilesKnown = floors.size() + walls.size();
    bot.lastNews = bot.now;
    for (Box box : floors) bot.ground[tileAt(bot, box.center())] = FLOOR;
    for (Box box : walls) bot.ground[tileAt(bot, box.center())] = WALL;
    for (int last = ACROSS - 1; last < TILES; last += ACROSS)
        bot.ground[last] = WALL;
}

// The key and the door are reported even in the dark, where they do not count.
void findTheGoal(Bot& bot, const Sight& sight) {
    bool hasKey = sight.number("has_key") > 0;
    bot.goal = -1;
    for (Box box : sight.boxes(hasKey ? "door" : "key"))
        if (bot.ground[tileAt(bot, box.center())] != DARK)
            bot.goal = tileAt(bot, box.center());
    for (Box door : sight.boxes("door")) {
        Ground& ground = bot.ground[tileAt(bot, door.center())];
        if (ground != DARK) ground = hasKey ? FLOOR : WALL;
    }
}

// In the dark, it supposes that they keep coming until a wall stops them.
void imagineMonsters(Bot& bot, float stride) {
    for (Monster& monster : bot.monsters) {
        Vec ahead = (bot.me - monster.at).unit();
        if (bot.ground[tileAt(bot, monster.at + ahead * 9)] != WALL)
            monster.at += ahead * min(stride, distance(bot.me, monster.at));
    }
    bot.monsters.removeIf([&](Monster monster) {
        return bot.now - monster.lastSeen > ticksIn(bySkill(1, 2, 4)) ||
               distance(monster.at, bot.me) < bot.dread - 20;
    });
}

void seeMonster(Bot& bot, Vec at) {
    for (Monster& known : bot.monsters) {
        if (known.lastSeen == bot.now || distance(known.at, at) > 25) continue;
        known = {at, bot.now, known.noticedAt};
        return;
    }
    float usual = bySkill(0.5, 0.35, 0.2);
    int noticedAt = bot.now + ticksIn(randomAround(usual, usual * 0.2));
    if (!bot.monsters.full()) bot.monsters.add({at, bot.now, noticedAt});
}

// Whatever is lit and is no monster is worth picking up.
void seeWhatIsLit(Bot& bot, const Sight& sight) {
    for (Box lit : sight.boxes("lit")) {
        bool isMonster = false;
        for (Box monster : sight.boxes("monster"))
            isMonster |= distance(monster.center(), lit.center()) < 0.1;
        if (isMonster) seeMonster(bot, lit.center());
        if (!isMonster && skill() != Skill::Novice)
            bot.supplies[tileAt(bot, lit.center())] = true;
    }
}

// To the nearest monster that it will have noticed by a given tick.
float gapFrom(const Bot& bot, Vec spot, int tick) {
    float gap = FAR;
    for (const Monster& each : bot.monsters)
        if (each.noticedAt <= tick) gap = min(gap, distance(each.at, spot));
    return gap;
}

// Something unseen is closing in: it stops, and swings the torch all round.
bool searchTheDark(Bot& bot, const Sight& sight, Controls& controls) {
    bot.lastSearch = max(bot.lastSearch, bot.dread);
    if (gapFrom(bot, bot.me, bot.now) < bot.dread + 10)
        bot.glances = 0;
    else if (bot.dread < min(bot.lastSearch - 10, bySkill(0, 52, 75)) &&
             bot.glances == 0 && sight.number("fear") > 0) {
        bot.glances = 8;
        bot.lastSearch = bot.dread;
    }
    if (bot.glances == 0) return false;
    if (gapFrom(bot, bot.me, bot.now + 60) >= bot.dread + 10) {
        Vec glance = direction(sight.number("facing") + 45) * 25;
        controls.mouse(bot.me + glance - sight.camera());
        bot.glances--;
    }
    bot.step = -1;
    controls.steer({});
    controls.wait(ticksIn(bySkill(0, 0.07, 0.04)));
    return true;
}

bool isDark(const Bot& bot, int tile) { return bot.ground[tile] == DARK; }
bool isSafe(const Bot& bot, int tile) {
    return gapFrom(bot, middleOf(bot, tile), bot.now) > bySkill(0, 50, 90);
}
bool isWanted(const Bot& bot, int tile) {
    if (bot.supplies[tile] && !bot.trodden[tile]) return true;
    return bot.goal < 0 ? isDark(bot, tile) : tile == bot.goal;
}

// A breadth-first search spreads from tile to tile like water, so the first
// good one that it reaches is the nearest. It keeps `berth` from the monsters.
bool findRoute(Bot& bot, float berth, bool isGood(const Bot&, int)) {
    short *cameFrom = bot.cameFrom, *queue = bot.queue;
    int& size = bot.searched;
    for (int i = 0; i < size; i++) cameFrom[queue[i]] = 0;
    int start = tileAt(bot, bot.me);
    size = 1;
    queue[0] = cameFrom[start] = start;
    for (int i = 0; i < size; i++) {
        int tile = queue[i];
        if (isGood(bot, tile)) {
            bot.step = bot.stepAfter = tile;
            for (; cameFrom[bot.step] != start; bot.step = cameFrom[bot.step])
                bot.stepAfter = bot.step;
            return true;
        }
        for (int side : SIDES) {
            int next = tile + side;
            if (isDark(bot, tile) || cameFrom[next] || bot.ground[next] == WALL)
                continue;
            if (berth > 0 && gapFrom(bot, middleOf(bot, next), bot.now) < berth)
                continue;
            cameFrom[next] = tile;
            queue[size++] = next;
        }
    }
    return false;
}

// With no safe way it backs off, to draw them out. The longer that it finds
// nothing new, the more it risks, so that no stand-off lasts.
void chooseRoute(Bot& bot) {
    float waited = (bot.now - bot.lastNews) * DT;
    if (!bot.monsters.empty() && waited < bySkill(0, 40, 40)) {
        bool patient = waited < 15;
        float berth = patient ? bySkill(0, 23, 28) : 19;
        float squeeze = min(berth, gapFrom(bot, bot.me, bot.now));
        if (findRoute(bot, berth, isWanted)) return;
        if (patient && findRoute(bot, squeeze, isSafe)) return;
    }
    if (!findRoute(bot, 0, isWanted) && !findRoute(bot, 0, isDark))
        bot.step = -1;
}

// Towards the next tile, or the one after it if that cuts no wall's corner.
Vec wayAhead(const Bot& bot) {
    if (bot.step < 0) return {};
    int corner = tileAt(bot, bot.me) + bot.stepAfter - bot.step;
    bool cut = bot.monsters.empty() && bot.ground[corner] == FLOOR;
    Vec way = middleOf(bot, cut ? bot.stepAfter : bot.step) - bot.me;
    float slight = way.length() / 4; // too little to press a key for
    return {absolute(way.x) > slight ? way.x : 0,
            absolute(way.y) > slight ? way.y : 0};
}

// The torch is on the nearest monster, or else sweeps the way ahead.
void walkAndFight(Bot& bot, const Sight& sight, Controls& controls) {
    Vec way = wayAhead(bot);
    float angle = way.angle() + bySkill(0, 15, 22) * sine(bot.now * 8);
    float gap = bySkill(170, 90, 90);
    bool fight = false;
    for (const Monster& monster : bot.monsters) {
        Vec line = monster.at - bot.me;
        if (monster.noticedAt > bot.now || line.length() > gap) continue;
        gap = line.length();
        angle = randomAround(line.angle(), bySkill(16, 11, 3));
        fight = monster.lastSeen == bot.now && sight.number("ammo") > 0;
    }
    controls.mouse(bot.me + direction(angle) * gap - sight.camera());
    controls.steer(fight && gap > 40 ? Vec{} : way);
    if (!fight || bot.now < bot.nextShot) return;
    controls.tap(SPACE);
    bot.nextShot = bot.now + ticksIn(bySkill(0.4, 0.3, 0.2));
}

void play(Bot& bot, const Sight& sight, Controls& controls) {
    if (sight.boxes("floor").empty()) return;
    Vec me = sight.box("player").center();
    // What it bumps into in the dark is a wall, as the edge of the map is.
    if (me == bot.me && bot.step >= 0 && isDark(bot, bot.step))
        bot.ground[bot.step] = WALL;
    float seconds = (sight.tick() - bot.now) * DT;
    bot.now = sight.tick();
    bot.me = me;
    bot.side = sight.box("floor").width;
    bot.dread = (1 - sight.number("fear")) * sight.constant("FEAR_RANGE");
    int here = tileAt(bot, me);
    bot.trodden[here] |= distance(me, middleOf(bot, here)) < 12;

    learnThePlan(bot, sight);
    bot.ground[here] = FLOOR;
    findTheGoal(bot, sight);
    imagineMonsters(bot, sight.constant("ENEMY_SPEED") * seconds);
    seeWhatIsLit(bot, sight);
    if (searchTheDark(bot, sight, controls)) return;
    chooseRoute(bot);
    walkAndFight(bot, sight, controls);
    // It looks again after a part of a tile, and an expert sooner in danger.
    float part = bot.dread < bySkill(0, 0, 50) ? 0.35 : 0.65;
    float speed = max(sight.constant("SPEED"), 1);
    controls.wait(min(ticksIn(part * bot.side / speed), 8));
}
