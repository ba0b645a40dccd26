// Drawing. Later shapes cover earlier ones. Leave out each `line`: it notes who drew the shape.
#pragma once

#include "geometry.h"
#include "grid.h"
#include "list.h"
#include "run.h"
#include "text.h"

struct Color {
    int red = 0; // each from 0 to 255
    int green = 0;
    int blue = 0;
    int alpha = 255; // 0 is invisible

    Color faded(float opacity) const; // 0 is invisible, 1 leaves it as it is
};

constexpr Color WHITE = {255, 255, 255};
constexpr Color BLACK = {0, 0, 0};

Color mix(Color from, Color to, float amount);

// What fills a shape: a Color, a gradient() or a glow().
struct Paint {
    enum class Kind { Flat, Gradient, Glow };

    Kind kind = Kind::Flat;
    Color from, to;
    Vec center;
    float radius = 0;

    constexpr Paint(Color color) : from(color), to(color) {}
    constexpr Paint(int red, int green, int blue, int alpha = 255)
        : Paint(Color{red, green, blue, alpha}) {}
};

Paint gradient(Color top, Color bottom); // from the top of the shape to its bottom
// `inner` at the center and `outer` from `radius` on, mixed by (distance / radius)².
Paint glow(Vec center, float radius, Color inner, Color outer);
Paint glow(Vec center, float radius, Color color); // fades to nothing

enum class Align { Left, Center, Right };

// The color of one character of a sprite: {'#', WHITE}
struct Ink {
    char symbol = '#';
    Color color;
};

class Canvas {
public:
    // Which frame of a sheet to draw, and how: {.frame = 2, .columns = 4, .mirrored = true}
    struct Look {
        int frame = 0; // in reading order; it goes round
        int columns = 1;
        int rows = 1;
        bool mirrored = false;
        Color tint = WHITE; // multiplies each color
    };

    void clear(Paint paint, int line = __builtin_LINE()); // the whole screen
    void box(Box box, Paint paint, int line = __builtin_LINE());
    void roundBox(Box box, float radius, Paint paint, int line = __builtin_LINE());
    void outline(Box box, float thickness, Color color, int line = __builtin_LINE());
    void circle(Vec center, float radius, Paint paint, int line = __builtin_LINE());
    void oval(Box box, Paint paint, int line = __builtin_LINE());
    void ring(Vec center, float radius, float thickness, Color color, int line = __builtin_LINE());
    void line(Vec from, Vec to, float thickness, Color color, int line = __builtin_LINE());

    // Any outline that does not cross itself: polygon({{0, 0}, {9, 0}, {0, 9}}, WHITE)
    template <int Count>
    void polygon(const Vec (&corners)[Count], Paint paint, int line = __builtin_LINE()) {
        fillPolygon(corners, Count, paint, line);
    }
    template <int Capacity>
    void polygon(const List<Vec, Capacity>& corners, Paint paint, int line = __builtin_LINE()) {
        fillPolygon(corners.begin(), corners.size(), paint, line);
    }

    // `at.y` is the middle of its first line, and `size` its height. Each \n starts a line below.
    void text(const Text& text, Vec at, float size, Color color, Align align = Align::Center,
              int line = __builtin_LINE());
    // Wrapped to the width of the box, and centred in its height.
    void paragraph(const Text& text, Box box, float size, Color color, Align align = Align::Center,
                   int line = __builtin_LINE());
    Vec measure(const Text& text, float size, float width = 0) const; // 0 does not wrap it

    // Rows of text stretched over a box. Dots and spaces are see-through.
    void sprite(const Grid& rows, Box box, Color color, Look look = whole(),
                int line = __builtin_LINE());
    // With a color for each character: sprite(SHIP, box, {{'#', BLUE}, {'o', WHITE}})
    template <int Count>
    void sprite(const Grid& rows, Box box, const Ink (&inks)[Count], Look look = whole(),
                int line = __builtin_LINE()) {
        inkSprite(rows, box, inks, Count, look, line);
    }
    // A picture from the game's folder, or an outline if it is missing.
    void picture(const char* file, Box box, Look look = whole(), int line = __builtin_LINE());

    // Say one of these in each frame that it should play. It loops, and the last one said wins.
    void music(const char* file, float volume = 1, int line = __builtin_LINE());
    // tune("C4 E4 G4 - C5 ."): a dash holds the note before it, and a dot is a rest.
    void tune(const char* notes, float notesPerMinute = 240, Wave wave = Wave::Triangle,
              float volume = 0.5F, int line = __builtin_LINE());

    // These four hold for what is drawn after them, until the frame ends.
    void camera(Vec topLeft); // the point of the world at the screen's corner
    void shake(float pixels); // shake(0) steadies it again
    void opacity(float amount);
    // Draws around a point, turned and stretched; a scale of {-1, 1} mirrors. origin() undoes it.
    void origin(Vec at = {}, float degrees = 0, Vec scale = {1, 1});

    void flash(Color color, int line = __builtin_LINE()); // a wash over the whole screen
    bool calm() const; // the player turned off shake() and flash(): do not blink either

    int best(int place = 0) const; // the ten best scores before this run; 0 where there is none

    struct State;
    explicit Canvas(State& state) : m_state(state) {}

private:
    static constexpr Look whole() { return {}; }
    void fillPolygon(const Vec* corners, int count, Paint paint, int line);
    void inkSprite(const Grid& rows, Box box, const Ink* inks, int count, Look look, int line);

    State& m_state;
};
