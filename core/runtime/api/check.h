// The Palanca check API, level 1. docs/checks.md explains it with examples.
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
    void tapDigit(int number);
    void tapBackspace();
    void rightClick();
    void wheel(int notches);
    void type(const char* text); // it reaches input.typed, and presses no key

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

    // What one call in `draw` made. It is a plain value, and can be kept while time moves.
    struct Shape {
        // roundBox, clear and flash make a Box too, and circle an Oval.
        enum class Kind { Box, Oval, Outline, Ring, Line, Polygon, Text, Sprite, Picture };
        struct Color {
            int red = 0, green = 0, blue = 0, alpha = 255;
            bool operator==(const Color&) const = default;
        };

        Kind kind = Kind::Box;
        Box box;               // around it, on the screen
        Color color;           // a gradient's top, a glow's middle, a sprite's first ink
        Color endColor;        // a gradient's bottom or a glow's rim; otherwise the same
        const char* text = ""; // one line of a text, in English, or a picture's file
        float size = 0;        // a text's size, a stroke's thickness or a corner's radius
        int line = 0;          // of game.cpp
        // Some of it is on the screen, and it is neither under a later box that hides it whole
        // nor of the very color of the box behind it.
        bool visible = false;
    };

    // Back to front. They last until time moves.
    class Shapes {
    public:
        Shapes(const Shape* first, int size) : m_first(first), m_size(size) {}

        int size() const { return m_size; }
        bool empty() const { return m_size == 0; }
        const Shape& operator[](int index) const;
        const Shape& last() const { return (*this)[m_size - 1]; }
        const Shape* begin() const { return m_first; }
        const Shape* end() const { return m_first + m_size; }

    private:
        const Shape* m_first;
        int m_size;
    };

    // The picture of the present tick, with no shake and no flash.
    Shapes shapes();                 // all, visible or not
    Shapes shapes(Shape::Kind kind); // the visible ones of a kind, but for the background
    Shape::Color background();       // of the last box that fills the screen and hides all
    // These take a box of the world, as `inspect` reports it.
    Shapes drawnAt(Box place); // the visible shapes that lie on it, and not far beyond it
    bool isDrawn(Box place);   // they span a good part of it
    // Whether one from an earlier tick is still there, just as it was.
    bool stillShows(const Shape& kept);
    // Plays that long, and fails unless the boxes of that name are drawn while on the screen. A
    // third of its looks may miss, so a thing can blink or spin.
    void expectDrawn(const char* name, int ticks);
    // These look at the visible texts, in both languages.
    bool shows(const Text& words); // as a part of one, whatever its capitals and accents
    bool showsNumber(int number);  // whole: "Lives: 13" shows 13, and not 3

    int soundsPlayed() const; // in this run, so far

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
