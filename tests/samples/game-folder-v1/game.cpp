// A game in version 1 of the folder's format, which every later Palanca plays the same.
// Una luciérnaga pequeña.
#include "palanca.h"

const Vec SCREEN = {200, 100};
const float SPEED = 60.0f; // [10..300] px/s
const int SIZE = 10;       // [2..40] px start
const float GLOW = 0.5;    // [0.00..1.00] ×
const bool BOUNCES = true;

struct Game {
    bool started = playingAgain();
    Box fly = {20, 30, SIZE, SIZE};
    int luck = randomInt(0, 999);
    Vec mouse;
};

// @lesson flying
void update(Game& game, const Input& input) {
    if (input.enter.pressed) game.started = true;
    if (game.started) game.fly = game.fly.moved(input.arrows() * (SPEED / 60));
    if (BOUNCES) game.fly.x = clamp(game.fly.x, 0, SCREEN.x - game.fly.width);
    game.mouse = input.mouse;
}

void draw(const Game& game, Canvas& canvas) {
    canvas.clear({0, 0, 80});
    canvas.circle(game.fly.center(), 15, WHITE.faded(GLOW));
    canvas.box(game.fly, {255, 200, 0});
    canvas.text(say("Fly!", "¡Vuela, pequeña!"), {100, 85}, 14, WHITE);
}

void inspect(const Game& game, Inspector& show) {
    show.scene(game.started ? "play" : "title");
    show.number("speed", SPEED);
    show.number("luck", game.luck);
    show.number("ratón", game.mouse.x);
    show.box("fly", game.fly);
}
