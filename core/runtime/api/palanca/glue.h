// Palanca appends this to a game's source, to hand its functions to the player process.
#pragma once

#include "module.h"

// `::name` finds these only where the game has no name of its own.
namespace palanca_defaults {
struct Game {
    using Missing = void;
};
constexpr Vec SCREEN = {640, 360};
void inspect(const auto& /*game*/, Inspector& /*show*/) {}
} // namespace palanca_defaults
using namespace palanca_defaults;

namespace palanca {

template <class Number> constexpr LiveConstant live(const char* name, Number& variable) {
    return {name, &variable,
            [](void* to, double value) { *static_cast<Number*>(to) = Number(value); }};
}

template <class G> constexpr GameModule moduleOf() {
    constexpr bool hasGame = !requires { typename G::Missing; };
    constexpr bool hasUpdate = requires(G & game, const Input& input) { update(game, input); };
    constexpr bool hasDraw = requires(const G& game, Canvas& canvas) { draw(game, canvas); };
    static_assert(hasGame, "a game needs: struct Game { };");
    static_assert(!hasGame || hasUpdate,
                  "a game needs: void update(Game& game, const Input& input)");
    static_assert(!hasGame || hasDraw, "a game needs: void draw(const Game& game, Canvas& canvas)");

    if constexpr (hasGame && hasUpdate && hasDraw) {
        return {
            sizeof(G),
            [] { return Vec(::SCREEN); },
            [](void* place) { ::new (Place{place}) G{}; },
            [](void* game, const Input& input) { update(*static_cast<G*>(game), input); },
            [](const void* game, Canvas& canvas) { draw(*static_cast<const G*>(game), canvas); },
            [](const void* game, Inspector& show) {
                ::inspect(*static_cast<const G*>(game), show);
            },
        };
    }
    return {};
}

} // namespace palanca

const palanca::GameModule palanca_game = palanca::moduleOf<::Game>();
