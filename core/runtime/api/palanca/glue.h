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
struct Unwritten {};
void update(Unwritten);
void draw(Unwritten);
} // namespace palanca_defaults
using namespace palanca_defaults;

namespace palanca {

template <class Number> constexpr LiveConstant live(const char* name, Number& variable) {
    return {name, &variable,
            [](void* to, double value) { *static_cast<Number*>(to) = Number(value); }};
}

template <class... Given> constexpr bool updateTakes = requires(Given&... given) {
    ::update(given...);
};
template <class... Given> constexpr bool drawTakes = requires(Given&... given) {
    ::draw(given...);
};
template <class... Given> constexpr bool inspectTakes = requires(Given&... given) {
    ::inspect(given...);
};

// A beginner's first programs have no Game: they keep what changes in globals, and may only draw.
// It is all a template, so that only the forms which the program has are compiled.
template <class NoGame, class In, class Paper, class Show, class... Nothing>
constexpr GameModule moduleWithNoGame() {
    constexpr bool hasNoUpdate = updateTakes<palanca_defaults::Unwritten, Nothing...>;
    constexpr bool hasUpdate = updateTakes<const In> || updateTakes<Nothing...>;
    static_assert(hasUpdate || hasNoUpdate, "a game needs: void update(const Input& input)");
    static_assert(drawTakes<Paper>, "a game needs: void draw(Canvas& canvas)");

    return {
        1,
        [] { return Vec(::SCREEN); },
        [](void* /*place*/) {},
        [](void* /*game*/, const In& input) {
            if constexpr (updateTakes<const In>)
                ::update(input);
            else if constexpr (updateTakes<Nothing...>)
                ::update(Nothing{}...);
        },
        [](const void* /*game*/, Paper& canvas) {
            if constexpr (drawTakes<Paper>) ::draw(canvas);
        },
        [](const void* /*game*/, Show& show) {
            if constexpr (inspectTakes<Show>) ::inspect(show);
        },
    };
}

template <class G> constexpr GameModule moduleOf() {
    constexpr bool hasGame = !requires { typename G::Missing; };
    constexpr bool hasUpdate = requires(G & game, const Input& input) { update(game, input); };
    constexpr bool hasDraw = requires(const G& game, Canvas& canvas) { draw(game, canvas); };
    static_assert(!hasGame || hasUpdate,
                  "a game needs: void update(Game& game, const Input& input)");
    static_assert(!hasGame || hasDraw, "a game needs: void draw(const Game& game, Canvas& canvas)");

    if constexpr (!hasGame) return moduleWithNoGame<G, Input, Canvas, Inspector>();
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
