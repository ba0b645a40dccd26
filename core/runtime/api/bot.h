// The Palanca bot API, level 1. docs/bots.md explains it with examples.
//
// A bot is the file bot.cpp in a game's folder. It includes this header, never the game, and
// defines:
//
//   struct Bot { ... };                                           // all that it remembers
//   void play(Bot& bot, const Sight& sight, Controls& controls);  // one look at the game
//
// It is called only in the scene "play", and may be given the controls at any tick. Each time
// that it is, and each time that the scene becomes "play" again, it starts from a new Bot{}.
#pragma once

#include "palanca/geometry.h"
#include "palanca/grid.h"
#include "palanca/input.h"
#include "palanca/list.h"
#include "palanca/numbers.h"
#include "palanca/sight.h"

enum class Skill { Novice, Average, Expert };
Skill skill();
float bySkill(float novice, float average, float expert); // the one for this bot

// randomBetween, randomInt and chance use the bot's own luck, and never disturb the game's.
float randomAround(float middle, float spread); // a bell curve; 2 in 3 fall within the spread
int ticksIn(float seconds);                     // to the nearest tick

// The same keys and mouse as a person's. The next update is the first to see them.
class Controls {
public:
    void hold(Key key, bool down = true); // it stays so until the bot says otherwise
    void release(Key key) { hold(key, false); }
    void tap(Key key);     // down and up within one tick
    void steer(Vec way);   // holds the arrows by the signs of x and y; {0, 0} lets go
    void mouse(Vec where); // in screen pixels: a place in the world less Sight::camera()
    void wait(int ticks);  // the next look is in this many ticks, rather than in one

    struct State;
    explicit Controls(State& state) : m_state(state) {}

private:
    State& m_state;
};
