#pragma once

#include "engine/playtest/Plan.h"
#include "engine/run/Assignment.h"

namespace palanca::test {

/// A game whose every result can be worked out by hand. A life lasts LIFE ticks of play, and up to
/// SPREAD more by luck. RIGHT moves the player a pixel a tick, and each press of SPACE is a point.
inline const std::string toyGame = R"(#include "palanca.h"
const int LIFE = 100; // [1..1000]
const int SPREAD = 0;
const int LIVES = 1;
const int WINNING_SCORE = 1000;
const float CRASH_CHANCE = 0;
const float HANG_CHANCE = 0;
const bool DEAF = false;
constexpr int FROZEN = 7;
const Vec SCREEN = {300, 200};
struct Game {
    int scene = 0, age = 0, lives = LIVES, score = 0;
    int life = LIFE + randomInt(0, SPREAD);
    bool crashes = chance(CRASH_CHANCE), hangs = chance(HANG_CHANCE);
    float x = 0, luck = 0;
    Vec mouse;
    List<int, 4> none;
};
void update(Game& game, const Input& input) {
    game.luck = randomBetween(0, 1);
    if (game.scene != 1) {
        if (input.enter.pressed && !DEAF && game.scene < 3) game.scene = 1, game.age = 0;
        else if (input.enter.pressed && game.scene >= 3) playAgain();
        return;
    }
    if (++game.age == 40 && game.crashes) game.none[2] = 1; // the crash
    while (game.age == 40 && game.hangs) game.x = noise(game.x); // the hang
    game.x += input.right.held;
    game.mouse = input.mouse;
    if (input.space.pressed) game.score++, playSound(Sound{});
    if (game.score >= WINNING_SCORE) game.scene = 3;
    else if (game.age >= game.life) game.scene = --game.lives > 0 ? 2 : 4;
}
void draw(const Game&, Canvas&) {}
void inspect(const Game& game, Inspector& show) {
    const char* scenes[] = {"title", "play", "life_lost", "won", "lost"};
    show.scene(scenes[game.scene]);
    show.number("age", game.age);
    show.number("luck", game.luck);
    show.number("mouse_x", game.mouse.x);
    show.box("rock", {0, 0, 5, 5});
    show.box("player", {game.x, 10, 4, 6});
    show.box("rock", {500, 0, 5, 5});
    char name[] = "n0";
    for (int i = 1; i <= 3; i++) name[1] = '0' + i, show.number(name, i * 10);
    show.camera({200.5, 0});
    show.scrolled({1000, 0});
    show.score(game.score);
    if (game.scene == 4) show.cause(say("Old age", "Vejez"));
}
)";

/// `body` is line 4 of its bot.cpp.
inline Plan toyPlan(const std::string& body = "", const Assignments& values = {}, int runs = 1) {
    return {.source = withValues(toyGame, values),
            .botSource = "#include \"bot.h\"\nstruct Bot { int looks = 0; };\n"
                         "void play(Bot& bot, const Sight& sight, Controls& controls) {\n" +
                         body + "\n}\n",
            .runs = runs};
}

inline int toyLineOf(const std::string& text) {
    return 1 + int(std::count(toyGame.begin(), toyGame.begin() + long(toyGame.find(text)), '\n'));
}

} // namespace palanca::test
