// Translucent boxes and circles that drift under lines of text. baseline/main.lua is its twin.
#include "palanca.h"

const Vec SCREEN = {1280, 720};
const int SHAPES = 600; // [1..10000]

struct Game {
    int tick = 0;
};

void update(Game& game, const Input& /*input*/) { game.tick++; }

void draw(const Game& game, Canvas& canvas) {
    canvas.clear({20, 24, 40});
    for (int i = 0; i < SHAPES; i++) {
        float x = float((i * 7919 + game.tick * (1 + i % 5)) % 2480) / 2;
        float y = float((i * 4733 + game.tick * (1 + i % 3)) % 1361) / 2;
        float size = float(8 + i % 33);
        Color color = {i * 37 % 256, i * 91 % 256, i * 53 % 256, 128};
        if (i % 2 == 0)
            canvas.box({x, y, size, size}, color);
        else
            canvas.circle({x + size / 2, y + size / 2}, size / 2, color);
    }
    for (int row = 0; row < 10; row++)
        canvas.text(say("Line {}, score {}", row, game.tick), {20, float(30 + 30 * row)}, 20, WHITE,
                    Align::Left);
}
