// Alley Beat's bot. It picks a rat, walks up to it, throws a flurry of punches
// and stops to see what happened. The novice stops after one or two punches,
// so it never lands a finisher. The average bot drags the beat, and drops some
// combos. Only the expert keeps an eye on the rats behind it while it punches.
#include "bot.h"

const float CROWDING = 0.33; // the extra thinking for each rat, in reactions

enum class Doing { Choosing, Approaching, Punching };

struct Bot {
    Doing doing = Doing::Choosing;
    int side = 1;        // the side that it is fighting on: 1 is right, -1 left
    float reach = 0;     // how long it believes its arm to be
    int punches = 0;     // left in this flurry
    int health = 0;      // at its last look
    int nextTick = 0;    // when it can make its next move
    int noticeTick = -1; // when it will notice a warning; -1 if there is none
};

// The way from the fox's feet to a rat's.
struct Target {
    bool found = false;
    Vec way;

    int side() const { return way.x < 0 ? -1 : 1; }
};

Vec feetOf(Box body) { return {body.center().x, body.bottom()}; }

bool isDown(Box rat, const Sight& sight) {
    for (Box downed : sight.boxes("downed"))
        if (feetOf(downed) == feetOf(rat)) return true;
    return false;
}

// Among the boxes of one name that are on screen, to one side of the fox.
Target nearest(const char* name, int side, const Sight& sight) {
    Vec fox = feetOf(sight.box("player"));
    Target best;
    for (Box rat : sight.boxes(name)) {
        Target next = {true, feetOf(rat) - fox};
        if (next.side() != side) continue;
        if (best.found && best.way.length() <= next.way.length()) continue;
        if (sight.onScreen(rat) && !isDown(rat, sight)) best = next;
    }
    return best;
}

int reactionTicks() {
    float usual = bySkill(0.5, 0.4, 0.25);
    return ticksIn(randomAround(usual, usual * 0.2));
}

void turnTo(Bot& bot, int side, const Sight& sight) {
    bot.doing = Doing::Approaching;
    bot.side = side;
    float misjudged = randomAround(1, bySkill(0.3, 0.25, 0.05));
    bot.reach = sight.constant("REACH") * max(misjudged, 0.5);
    bot.punches = randomInt(bySkill(1, 2, 3), bySkill(2, 3, 3));
}

// The more rats there are to watch, the longer a choice takes.
int thinkingTicks(const Sight& sight) {
    int rats = 0;
    for (Box rat : sight.boxes("enemy"))
        if (sight.onScreen(rat)) rats++;
    return reactionTicks() * (1 + rats * CROWDING);
}

// It keeps to its side, unless a rat behind is clearly nearer. With no rat in
// sight, it walks on down the street.
void choose(Bot& bot, const Sight& sight, Controls& controls) {
    Target rat = nearest("enemy", bot.side, sight);
    Target behind = nearest("enemy", -bot.side, sight);
    bool nearer = behind.way.length() < rat.way.length() - 20;
    if (!rat.found || (behind.found && nearer)) rat = behind;
    controls.steer({rat.found ? 0 : 1, 0});
    if (rat.found) turnTo(bot, rat.side(), sight);
    bot.nextTick = sight.tick() + thinkingTicks(sight);
}

// A rat that is close, in its lane and in front of it can be punched.
void closeIn(Bot& bot, const Sight& sight, Controls& controls) {
    Target rat = nearest("enemy", bot.side, sight);
    if (!rat.found) {
        bot.doing = Doing::Choosing;
        return controls.steer({0, 0});
    }
    bool near = absolute(rat.way.x) < bot.reach;
    bool level = absolute(rat.way.y) < sight.constant("LANE");
    bool facing = sight.number("facing") == bot.side;
    controls.steer({near && facing ? 0 : bot.side, level ? 0 : rat.way.y});
    if (near && level && facing) bot.doing = Doing::Punching;
}

// Only the expert checks, between punches, that the rat is still within reach.
void punch(Bot& bot, const Sight& sight, Controls& controls) {
    controls.tap(SPACE);
    float beat = sight.constant("BEAT") * bySkill(1.2, 1.1, 0.9);
    float error = bySkill(0.08, 0.05, 0.025);
    bot.nextTick = sight.tick() + ticksIn(randomAround(beat, error));
    bot.punches--;
    if (skill() == Skill::Expert) bot.doing = Doing::Approaching;
    if (bot.punches == 0) bot.doing = Doing::Choosing;
}

// A punch cancels an attack, if the warning is longer than the reaction.
void watchItsBack(Bot& bot, const Sight& sight) {
    bool warned = nearest("warning", -bot.side, sight).found;
    if (!warned) bot.noticeTick = -1;
    if (warned && bot.noticeTick < 0)
        bot.noticeTick = sight.tick() + reactionTicks();
    if (!warned || sight.tick() < bot.noticeTick) return;
    turnTo(bot, -bot.side, sight);
    bot.nextTick = sight.tick();
    bot.noticeTick = -1;
}

// A blow breaks the flurry, and the bot takes a moment to collect itself.
void flinchIfHit(Bot& bot, const Sight& sight, Controls& controls) {
    int before = bot.health;
    bot.health = sight.number("health");
    if (bot.health >= before) return;
    controls.steer({0, 0});
    bot.doing = Doing::Choosing;
    bot.nextTick = sight.tick() + reactionTicks();
}

// Between moves there is nothing to decide, and only the expert looks.
void play(Bot& bot, const Sight& sight, Controls& controls) {
    int now = sight.tick();
    flinchIfHit(bot, sight, controls);
    bool watchful = skill() == Skill::Expert;
    if (watchful) watchItsBack(bot, sight);
    if (now >= bot.nextTick && bot.doing == Doing::Choosing)
        choose(bot, sight, controls);
    if (now >= bot.nextTick && bot.doing == Doing::Approaching)
        closeIn(bot, sight, controls);
    if (now >= bot.nextTick && bot.doing == Doing::Punching)
        punch(bot, sight, controls);
    int ticks = max(bot.nextTick - now, 1);
    controls.wait(watchful ? min(ticks, 3) : ticks);
}
