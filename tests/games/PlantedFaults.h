#pragma once

#include "runtime/wire/Messages.h"

#include <array>
#include <string>
#include <string_view>

namespace palanca::test {

/// A mistake that a learner might add to a stock game, and that only play can reach.
struct PlantedFault {
    const char* name;
    const char* game;
    const char* code;
    const char* spoilt;
    std::optional<Fault::Kind> kind; ///< nothing for a player who leaves the world

    /// Throws if the game no longer has that code.
    std::string plantedIn(std::string source) const {
        return source.replace(source.find(code), std::string_view(code).size(), spoilt);
    }
};

inline const std::array<PlantedFault, 10> plantedFaults{{
    {"too few medals for 1500 m", "runner", "markMoment(say(\"{} m\", milestone));",
     "int medals[15] = {}; markMoment(say(\"{} m\", medals[milestone / 100]));",
     Fault::Kind::BadIndex},
    {"a dive goes through the floor", "runner", "return player.feetY >= GROUND_Y &&",
     "return player.feetY >= GROUND_Y && player.feetY < GROUND_Y + 14 &&", std::nullopt},
    {"no room for a long snake", "snake", "game.snake.add(oldTail);",
     "game.snake.add(oldTail); List<Vec, 40> trail; for (Vec cell : game.snake) trail.add(cell);",
     Fault::Kind::FullList},
    {"an apple in the top row", "snake", "game.meal = game.food;",
     "game.meal = game.food; game.score += 0 * (100 / int(game.food.y));",
     Fault::Kind::DivisionByZero},
    {"no alien left to share the speed", "invaders", "game.score += ALIEN_POINTS;",
     "game.score += ALIEN_POINTS; int left = 0; "
     "for (Alien& one : game.fleet.aliens) left += one.alive; game.time += 60 / left;",
     Fault::Kind::DivisionByZero},
    {"draw has no colour for no lives", "invaders", "for (int i = 0; i < game.lives; i++)",
     "Color hues[6] = {}; canvas.clear(hues[game.lives - 1].faded(0)); "
     "for (int i = 0; i < game.lives; i++)",
     Fault::Kind::BadIndex},
    {"first aid for a heart that is not there", "horror", "player.health++;",
     "player.health++; bool hearts[2] = {}; hearts[player.health] = true;", Fault::Kind::BadIndex},
    {"the key never stops turning", "horror", "player.hasKey = true;",
     "player.hasKey = true; while (player.hasKey) player.facing += 1;", Fault::Kind::EndlessLoop},
    {"no room for the last wave", "brawler", "game.standing = gang.rats;",
     "game.standing = gang.rats; List<int, 3> gate; for (int i = 0; i < gang.rats; i++) "
     "gate.add(i);",
     Fault::Kind::FullList},
    {"a finisher on a boss who is not there", "brawler", "game.score += 50 * game.step;",
     "game.score += 50 * game.step; Fighter* boss = nullptr; "
     "if (finisher && game.wave == 2) boss->health--;",
     Fault::Kind::NullPointer},
}};

} // namespace palanca::test
