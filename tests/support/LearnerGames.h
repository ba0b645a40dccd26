#pragma once

/// Small games written as learners write them, each with a habit that a bot could trip over.
namespace palanca::test {

/// Only the mouse, and a title with one button among many stars.
constexpr const char* moleGame = R"(#include "palanca.h"
struct Game { bool started = false; Vec mole = {90, 90}; int hits = 0; float left = 20; };
const Box START = {500, 300, 60, 24};
void update(Game& game, const Input& input) {
    if (!game.started) { game.started = input.click.pressed && START.contains(input.mouse); return; }
    game.left -= DT;
    if (!input.click.pressed || distance(input.mouse, game.mole) > 14) return;
    game.hits++;
    game.mole.x = randomInt(20, 620);
    game.mole.y = randomInt(20, 340);
}
void draw(const Game& game, Canvas& canvas) {
    for (int i = 0; i < 150; i++) canvas.circle({noise(i) * 640, noise(i + 500) * 360}, 1, WHITE);
    if (!game.started) canvas.box(START, WHITE);
    if (game.started) canvas.circle(game.mole, 14, WHITE);
}
void inspect(const Game& game, Inspector& show) {
    show.scene(!game.started ? "title" : game.hits >= 10 ? "won" : game.left < 0 ? "lost" : "play");
    show.score(game.hits);
})";

/// Globals, the heap and rand(); a title and a pause that `inspect` knows nothing of; no box.
constexpr const char* globalsGame = R"(#include "palanca.h"
#include <cstdlib>
#include <iostream>
#include <vector>
bool started = false, paused = false;
float x = 320, y = 330;
int points = 0, lives = 3, ticks = 0;
std::vector<Vec> drops;
struct Game {};
void update(Game&, const Input& input) {
    if (!started) { started = input.space.pressed; return; }
    if (input.key(KEY_P).pressed) paused = !paused;
    if (paused) return;
    x = clamp(x + input.arrows().x * 5, 0, 640);
    if (++ticks % 70 == 0) drops.push_back({float(rand() % 640), 0});
    for (Vec& drop : drops) drop.y += 2 + ticks / 600;
    if (drops.empty() || drops[0].y < y) return;
    absolute(drops[0].x - x) < 25 ? points++ : lives--;
    drops.erase(drops.begin());
}
void draw(const Game&, Canvas& canvas) { canvas.circle({x, y}, 25, WHITE); }
void inspect(const Game&, Inspector& show) {
    show.score(points);
    if (lives <= 0) show.scene("lost");
})";

/// Each player must reach a mark, with keys of their own.
constexpr const char* pairGame = R"(#include "palanca.h"
struct Game { Vec one = {320, 180}, two = {320, 180}; };
void update(Game& game, const Input& input) {
    game.one.x = clamp(game.one.x + input.player(1).arrows().x * 4, 0, 640);
    game.two.x = clamp(game.two.x + input.player(2).arrows().x * 4, 0, 640);
}
void draw(const Game&, Canvas&) {}
void inspect(const Game& game, Inspector& show) {
    show.scene(game.one.x < 200 && game.two.x > 440 ? "won" : "play");
})";

/// A name before play, a digit, and then a word.
constexpr const char* riddleGame = R"(#include "palanca.h"
struct Game { int step = 0; Text words; };
void update(Game& game, const Input& input) {
    if (game.step == 1 && input.digit(7).pressed) game.step++;
    if (game.step == 1) return;
    game.words += input.typed;
    if (!input.enter.pressed) return;
    if (game.step == 0 ? !game.words.empty() : game.words == "salamander") game.step++;
    game.words = "";
}
void draw(const Game&, Canvas&) {}
void inspect(const Game& game, Inspector& show) {
    show.scene(game.step == 0 ? "title" : game.step >= 3 ? "won" : "play");
    show.score(game.step);
})";

/// No `inspect` at all. It waits for Enter, ends after five seconds, and Enter plays again.
constexpr const char* silentGame = R"(#include "palanca.h"
struct Game { Box hero = {300, 200, 20, 20}; int ticks = -1; };
void update(Game& game, const Input& input) {
    if (game.ticks == 300 && input.enter.pressed) playAgain();
    if (game.ticks < 0 && input.enter.pressed) game.ticks = 0;
    if (game.ticks < 0 || game.ticks == 300) return;
    game.ticks++;
    game.hero = game.hero.moved(input.arrows() * 3);
}
void draw(const Game& game, Canvas& canvas) { canvas.box(game.hero, WHITE); })";

/// A jump over a gap from x = 300 to 300 + GAP, with a camera that follows. It reports no box.
constexpr const char* gapGame = R"(#include "palanca.h"
const float GAP = 90; // [0..600]
const bool DEADLY = true;
struct Game { Vec hero = {40, 300}; float rise = 0; };
void update(Game& game, const Input& input) {
    game.hero.x = max(game.hero.x + input.arrows().x * 3, 0);
    bool stands = game.hero.y >= 300 && game.hero.y < 316 && game.rise <= 0 &&
                  (game.hero.x < 300 || game.hero.x > 300 + GAP);
    if (stands) game.hero.y = 300;
    game.rise = !stands ? max(game.rise - 0.5, -12) : input.space.pressed ? 9 : 0;
    game.hero.y -= game.rise;
}
void draw(const Game& game, Canvas& canvas) {
    canvas.camera(game.hero - Vec{320, 180});
    canvas.box({0, 310, 300, 50}, WHITE);
    canvas.box({300 + GAP, 310, 900, 50}, WHITE);
    canvas.circle(game.hero, 10, WHITE);
}
void inspect(const Game& game, Inspector& show) {
    bool home = game.hero.x > 800 + GAP && game.hero.y == 300;
    show.scene(home ? "won" : DEADLY && game.hero.y > 400 ? "lost" : "play");
})";

} // namespace palanca::test
