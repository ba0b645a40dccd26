// Neon Swarm's bot. The novice chases the nearest alien with Space held down,
// so its shots arrive where the alien used to be. The others lead their shots.
// The average bot takes the handiest target, and judges the lead roughly. The
// expert works on the fleet's ends, because a narrow fleet reaches the walls,
// and drops, less often.
#include "bot.h"

const float FAR = 1e6;     // more than any distance in the game
const float WALL_GAP = 10; // how near to the screen's edge the fleet turns
const float PATIENCE = 3;  // the most seconds that it plans to wait for a shot

struct Bot {
    bool aiming = false; // it has planned a shot, and not yet fired it
    int stopTick = 0;    // when to let go of the arrow
    int fireTick = 0;
};

// The fleet as a whole.
struct Fleet {
    float left = FAR, right = -FAR, bottom = -FAR;
    float speed = 0; // negative to the left
    float room = 0;  // how far it goes before it turns
    float lap = 0;   // from one wall to the other and back
};

struct Shot {
    float walk = 0;    // how far to move first; negative to the left
    float seconds = 0; // from now
};

float reactionTime() {
    float usual = bySkill(0.5, 0.4, 0.25);
    return randomAround(usual, usual * 0.2);
}

// The novice's whole plan: towards the nearest alien, until the next glance.
void chase(const Sight& sight, Controls& controls) {
    Vec gun = sight.box("player").center();
    Vec nearest = {0, FAR};
    for (Box alien : sight.boxes("alien")) {
        Vec way = alien.center() - gun;
        if (way.length() < nearest.length() && sight.onScreen(alien))
            nearest = way;
    }
    controls.hold(SPACE);
    controls.steer({absolute(nearest.x) > 15 ? nearest.x : 0, 0});
    controls.wait(ticksIn(reactionTime()));
}

Fleet measureFleet(const Sight& sight) {
    Fleet fleet;
    for (Box alien : sight.boxes("alien")) {
        fleet.left = min(fleet.left, alien.left());
        fleet.right = max(fleet.right, alien.right());
        fleet.bottom = max(fleet.bottom, alien.bottom());
    }
    float roomLeft = max(fleet.left - WALL_GAP, 1);
    float roomRight = max(sight.screen().x - WALL_GAP - fleet.right, 1);
    fleet.speed = sight.number("fleet_speed");
    fleet.room = fleet.speed > 0 ? roomRight : roomLeft;
    fleet.lap = 2 * (roomLeft + roomRight);
    return fleet;
}

// Where an alien's middle will be, as the fleet bounces between the walls.
float placeIn(float seconds, Box alien, const Fleet& fleet) {
    float travel = absolute(fleet.speed) * seconds;
    if (travel > fleet.room) {
        float back = wrap(travel - fleet.room, fleet.lap);
        travel = fleet.room - min(back, fleet.lap - back);
    }
    return alien.center().x + (fleet.speed < 0 ? -travel : travel);
}

// A gun that reloads faster than anyone can aim is best left firing.
bool sprays(const Sight& sight) { return sight.constant("SHOT_DELAY") < 0.5; }

// An alien with a shot already on its way needs no second one.
bool isDoomed(Box alien, const Fleet& fleet, const Sight& sight) {
    if (sprays(sight)) return false;
    float shotSpeed = max(sight.constant("SHOT_SPEED"), 1);
    for (Box shot : sight.boxes("shot")) {
        float flight = (shot.top() - alien.bottom()) / shotSpeed;
        float miss = placeIn(flight, alien, fleet) - shot.center().x;
        if (flight > 0 && absolute(miss) < alien.width / 2) return true;
    }
    return false;
}

// Less is better: the shortest walk, or for the expert a low alien at one end.
float rankOf(Box alien, float walk, const Fleet& fleet) {
    if (skill() != Skill::Expert) return absolute(walk);
    float fromEnd = min(alien.left() - fleet.left, fleet.right - alien.right());
    return fromEnd + fleet.bottom - alien.bottom();
}

// The expert knows the gun's rhythm. The average bot waits to see it light up.
float secondsUntilReady(const Sight& sight) {
    float reload = sight.number("reload");
    if (skill() == Skill::Expert) return max(reload, reactionTime());
    return reload + 0.72 * reactionTime(); // it half expects the light
}

// Of the aliens that it can get under in time, it picks the best. If there is
// none, it thinks of firing a little later.
Shot planShot(const Sight& sight) {
    Fleet fleet = measureFleet(sight);
    Box ship = sight.box("player");
    float shipSpeed = sight.constant("PLAYER_SPEED");
    float shotSpeed = max(sight.constant("SHOT_SPEED"), 1);
    float misjudged = randomAround(1, bySkill(0, 0.2, 0.05));
    float soonest = secondsUntilReady(sight);
    Shot best = {0, soonest};
    float bestRank = FAR;
    for (float late = 0; late < PATIENCE && bestRank == FAR; late += 0.1) {
        float seconds = soonest + late;
        for (Box alien : sight.boxes("alien")) {
            float flight = (ship.top() - alien.bottom()) / shotSpeed;
            float x = placeIn(seconds + flight * misjudged, alien, fleet);
            float walk = x - ship.center().x;
            if (absolute(walk) > shipSpeed * seconds) continue;
            float rank = rankOf(alien, walk, fleet);
            if (rank >= bestRank || !sight.onScreen(alien)) continue;
            if (isDoomed(alien, fleet, sight)) continue;
            best = {walk, seconds};
            bestRank = rank;
        }
    }
    return best;
}

// Its fingers are a little early or late, on the arrow and on the trigger.
void aim(Bot& bot, const Sight& sight, Controls& controls) {
    Shot shot = planShot(sight);
    float error = bySkill(0, 0.05, 0.025);
    float walking =
        absolute(shot.walk) / max(sight.constant("PLAYER_SPEED"), 1);
    bot.stopTick = sight.tick() + ticksIn(randomAround(walking, error));
    bot.fireTick = sight.tick() + ticksIn(randomAround(shot.seconds, error));
    bot.aiming = true;
    controls.steer({shot.walk, 0});
}

// A shot takes three looks: to plan it, to stop the ship and to fire.
void play(Bot& bot, const Sight& sight, Controls& controls) {
    if (skill() == Skill::Novice) return chase(sight, controls);
    if (sight.boxes("alien").empty()) return controls.wait(6);
    if (!bot.aiming) aim(bot, sight, controls);

    int now = sight.tick();
    if (now >= bot.stopTick) controls.steer({0, 0});

    bool fire = now >= bot.fireTick;
    controls.hold(SPACE, fire || sprays(sight));
    if (fire) {
        bot.aiming = false;
        // An early trigger stays held until the gun is ready.
        return controls.wait(ticksIn(sight.number("reload")) + 2);
    }
    bool stopsFirst = now < bot.stopTick && bot.stopTick < bot.fireTick;
    controls.wait((stopsFirst ? bot.stopTick : bot.fireTick) - now);
}
