#include "palanca.h"

struct Game {
    float cat = 0;
    float dog = 0;
};

void update(Game& game, const Input& input) {
    game.cat += 120 * DT;
    game.dog += 120;
}

void draw(const Game& game, Canvas& canvas) {
    canvas.circle({game.cat, 140}, 16, WHITE);
    canvas.circle({game.dog, 220}, 16, {255, 150, 40});
}
