#pragma once

#include <string>

namespace palanca::test {

/// x grows by PACE while Right is held. Space scores, Enter plays again, and x = 50 is a crash.
inline const std::string walkerGame = R"(#include "palanca.h"
const Vec SCREEN = {100, 100};
const int PACE = 1;
const int SIZE = 10;
struct Game { int x = 0; };
void update(Game& game, const Input& input) {
    if (input.right.held) game.x += PACE;
    if (input.space.pressed) submitScore(game.x), markMoment(say("Point", "Punto"));
    if (input.enter.pressed) playAgain();
    game.x += 100 / (50 - game.x) / 1000;
}
void draw(const Game& game, Canvas& canvas) { canvas.box({game.x, 0, SIZE, SIZE}, WHITE); }
void inspect(const Game& game, Inspector& show) { show.number("x", game.x); }
)";

} // namespace palanca::test
