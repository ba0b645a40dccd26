// What a game tells about itself. Every tool that looks into a game reads only this.
#pragma once

#include "geometry.h"
#include "text.h"

class Inspector {
public:
    // "title", "play", "paused", "won", "life_lost" and "lost" have fixed meanings.
    void scene(const char* name);
    void number(const char* name, double value);
    void box(const char* name, Box box); // in the world; a name can have many boxes
    void camera(Vec topLeft);            // as given to Canvas::camera
    void scrolled(Vec distance);         // how far the scenery has slid past a still camera
    void score(double points);
    void cause(const Text& text); // why the run was lost

    int best(int place = 0) const; // as Canvas::best

    struct State;
    explicit Inspector(State& state) : m_state(state) {}

private:
    State& m_state;
};
