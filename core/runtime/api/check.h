// The Palanca check API, level 1. docs/exercises.md explains it with examples.
//
// The file checks.cpp in a game's folder includes this header, never the game, and defines one
// script for each requirement that an exercise cites as [text](check:name):
//
//   CHECK(spaceJumps) {
//       check.start();
//       float feet = check.box("player").bottom();
//       check.hold(SPACE);
//       check.wait(10);
//       float rise = feet - check.box("player").bottom();
//       check.expect(rise > 20, say("It rose {} px, not 20.", "Subió {} px, no 20.", rise));
//   }
//
// The requirement is met if its script reaches the end.
#pragma once

#include "bot.h"
#include "palanca/text.h"

// It is also a Sight of the present tick. Boxes last until time moves.
class Check : public Sight {
public:
    // Runs start with PRACTICE off. In a code exercise, the game's other constants have their
    // original values. A pin holds from the next tick on, and in all later runs of this script.
    void pin(const char* constant, double value);

    void start(unsigned seed = 1); // a new run: Enter at tick 30, then on to the scene "play"
    void open(unsigned seed = 1);  // a new run, left at tick 0

    // As a bot's Controls. The next update is the first to see them.
    void hold(Key key, bool down = true);
    void release(Key key) { hold(key, false); }
    void tap(Key key);
    void steer(Vec way);
    void mouse(Vec where);

    // The folder's bot plays while the script waits, until the run ends or botStops().
    void botPlays(Skill skill);
    void botStops(); // lets go of its keys

    void wait(int ticks = 1); // time stops if the game asks to play again
    // Looks after every tick. False if the time ran out first.
    bool waitUntil(auto condition, int mostTicks) {
        for (int i = 0; i < mostTicks && !condition(); i++) wait();
        return condition();
    }
    void rewind(int toTick); // forgets what came after, to try something else
    bool ended() const { return inScene("won") || inScene("lost"); }

    // A failure ends the script. The learner reads the text, and is shown the present tick.
    [[noreturn]] void fail(const Text& whatHappened);
    void expect(bool met, const Text& whatHappened) {
        if (!met) fail(whatHappened);
    }

    struct Runner;
    Check(Sight::State& eyes, Runner& runner) : Sight(eyes), m_runner(runner) {}

private:
    Runner& m_runner;
};

#define CHECK(name) extern "C" void palanca_check_##name(Check& check)
