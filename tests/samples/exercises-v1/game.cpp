// A game with exercises in version 1 of their format, which every later Palanca judges the same.
#include "palanca.h"

const float PACE = 1; // [0..9] px

struct Game {
    float x = 0;
};

// @lesson walking
void update(Game& game, const Input& input) {
    if (input.right.held) game.x += PACE;
}

void draw(const Game& game, Canvas& canvas) { canvas.box({game.x, 0, 10, 10}, WHITE); }

void inspect(const Game& game, Inspector& show) {
    show.scene("play");
    show.number("x", game.x);
}
