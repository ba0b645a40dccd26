#include "palanca.h"

// @lesson numbers
const Vec SCREEN = {640, 360};
const float SPEED = 260;      // [50..600] px/s
const float STAR_SPEED = 150; // [20..400] px/s
const Color SKY = {24, 28, 64};
const Color GOLD = {255, 210, 80};

// @lesson memory
struct Game {
    Box hero = {306, 286, 28, 28};
    Vec star = {320, 0};
    int score = 0;
};

// @lesson update
void update(Game& game, const Input& input) {
    game.hero.x += input.arrows().x * SPEED * DT;
    game.hero.x = clamp(game.hero.x, 0, SCREEN.x - game.hero.width);
    game.star.y += STAR_SPEED * DT;
    bool caught = game.hero.grown(8).contains(game.star);
    if (caught) game.score += 1;
    if (caught || game.star.y > SCREEN.y)
        game.star = {randomBetween(20, SCREEN.x - 20), 0};
}

// @lesson draw
void draw(const Game& game, Canvas& canvas) {
    canvas.clear(SKY);
    canvas.circle(game.star, 8, GOLD);
    canvas.roundBox(game.hero, 6, WHITE);
    canvas.text(game.score, {320, 24}, 24, GOLD);
}

void inspect(const Game& game, Inspector& show) {
    show.scene("play");
    show.box("hero", game.hero);
    show.score(game.score);
}
