// A game as it looks from outside: what its `inspect` has just reported, and its constants.
#pragma once

#include "geometry.h"

// The boxes of one name, in the order reported. They last until the next look.
class Boxes {
public:
    Boxes() = default;
    Boxes(const Box* first, int size) : m_first(first), m_size(size) {}

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const Box& operator[](int index) const;

    // These make `for (Box box : sight.boxes("alien"))` work.
    const Box* begin() const { return m_first; }
    const Box* end() const { return m_first + m_size; }

private:
    const Box* m_first = nullptr;
    int m_size = 0;
};

class Sight {
public:
    // These three stop with a message that gives the name, if the game has no such thing.
    float number(const char* name) const;
    Box box(const char* name) const;        // the first of that name
    float constant(const char* name) const; // its value at this tick; a bool is 0 or 1

    Boxes boxes(const char* name) const; // there may be none
    bool has(const char* name) const;    // a number, a box or a constant of that name

    bool inScene(const char* name) const;
    int tick() const; // the updates since the run began
    float score() const;
    Vec screen() const; // its width and height
    Vec camera() const;
    Vec scrolled() const;
    bool onScreen(Box box) const; // some of it is in the camera's view

    struct State;
    explicit Sight(State& state) : m_state(state) {}

private:
    State& m_state;
};
