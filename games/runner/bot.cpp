// The runner's bot. It jumps so that the top of the jump comes over the middle
// of a block, and ducks under a bar. Like a person, it needs a moment to react
// to what has just come on screen, and it is never quite on time.
#include "bot.h"

const float FAR = 1e6; // where the next obstacle is when there is none

struct Bot {
    // What it learns about this game, with a first guess.
    float climbTime = 0.3; // from the ground to the top of a jump
    float duckHeight = FAR;
    bool triedDucking = false;
    bool triedJumping = false;

    // The jump that it is watching.
    int airTicks = -1; // -1 when there is none
    float firstRise = 0;

    // The obstacle that it is facing.
    float lastX = -FAR;
    float reaction = 0;
    float lateness = 0;
    bool dodged = false;
};

Box nextObstacle(const Sight& sight, Box player) {
    Box next = {FAR, 0, 0, 0};
    for (Box box : sight.boxes("obstacle"))
        if (box.right() > player.left() && box.x < next.x) next = box;
    return next.x <= sight.screen().x ? next : Box{FAR, 0, 0, 0};
}

void jump(Bot& bot, Controls& controls) {
    controls.release(DOWN);
    controls.release(SPACE);
    controls.hold(SPACE);
    bot.triedJumping = true;
    bot.airTicks = 0;
}

// A jump rises a little less each tick, so two ticks tell when it will stop.
void learnTheJump(Bot& bot, float height, Controls& controls) {
    if (bot.airTicks < 0) return;
    if (++bot.airTicks == 1) {
        bot.firstRise = height;
        return;
    }
    float slowing = bot.firstRise - (height - bot.firstRise);
    if (slowing > 0) bot.climbTime = (bot.firstRise / slowing + 0.5) * DT;
    bot.airTicks = -1;
    if (bot.dodged) return;
    controls.release(SPACE); // it was only a try
    controls.hold(DOWN);
}

// The last obstacle is behind. A novice waits to land; the others dive.
void faceTheNext(Bot& bot, bool inTheAir, Controls& controls) {
    controls.release(SPACE);
    controls.hold(DOWN, inTheAir && skill() != Skill::Novice);
    float usual = bySkill(0.5, 0.4, 0.25);
    bot.reaction = randomAround(usual, usual * 0.2);
    bot.lateness = randomAround(0, bySkill(0.08, 0.05, 0.025));
    bot.airTicks = -1; // a jump cut short teaches nothing
    bot.dodged = false;
}

void play(Bot& bot, const Sight& sight, Controls& controls) {
    float ground = sight.constant("GROUND_Y");
    float speed = max(sight.number("speed"), 1);
    Box player = sight.box("player");
    Box next = nextObstacle(sight, player);
    bool inTheAir = player.bottom() < ground - 0.01;

    bot.duckHeight = min(bot.duckHeight, player.height);
    learnTheJump(bot, ground - player.bottom(), controls);
    if (next.x > bot.lastX) faceTheNext(bot, inTheAir, controls);
    bot.lastX = next.x;
    if (inTheAir || bot.dodged) return controls.wait(bot.airTicks < 0 ? 2 : 1);

    // It tries out both moves first, if there is time.
    controls.hold(DOWN, !bot.triedDucking);
    if (!bot.triedDucking) {
        bot.triedDucking = true;
        return;
    }
    float toMiddle = (next.center().x - player.center().x) / speed;
    if (!bot.triedJumping && next.x < FAR && toMiddle > 1)
        return jump(bot, controls);

    bool duck = next.bottom() <= ground - bot.duckHeight;
    float toTouch = (next.left() - player.right()) / speed;
    float untilBest = duck ? toTouch - 0.3 : toMiddle - bot.climbTime;
    float untilAble = bot.reaction - (sight.screen().x - next.x) / speed;
    int ticks = ticksIn(max(untilBest, untilAble) + bot.lateness);
    if (ticks > 0) return controls.wait(min((ticks + 1) / 2, 6));

    bot.dodged = true;
    if (duck) return controls.hold(DOWN);
    jump(bot, controls);
}
