#pragma once

namespace palanca::test {

/// The bot that the general one is measured against.
inline constexpr const char* randomKeysBot = R"(#include "bot.h"
    struct Bot {};
    void play(Bot&, const Sight&, Controls& controls) {
        const Key keys[] = {LEFT, RIGHT, UP, DOWN, SPACE, ENTER, KEY_W, KEY_S};
        for (Key key : keys) controls.hold(key, chance(0.4));
        controls.wait(randomInt(3, 30));
    })";

} // namespace palanca::test
