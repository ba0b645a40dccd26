#include "palanca/input.h"
#include "runtime/wire/Event.h"

static_assert(int(palanca::GameKey::Click) == CLICK && int(palanca::GameKey::Z) == KEY_Z);

Input::Input(unsigned long long isDown, unsigned long long wentDown, unsigned long long cameUp)
    : m_isDown(isDown), m_wentDown(wentDown), m_cameUp(cameUp) {
    if ((isDown | wentDown | cameUp) == 0) return;
    left = key(LEFT);
    right = key(RIGHT);
    up = key(UP);
    down = key(DOWN);
    space = key(SPACE);
    enter = key(ENTER);
    click = key(CLICK);
}

Button Input::among(unsigned long long keys) const {
    const auto also = [&keys](Key action, Key letter) { keys |= (keys >> action & 1) << letter; };
    also(LEFT, KEY_A);
    also(RIGHT, KEY_D);
    also(UP, KEY_W);
    also(DOWN, KEY_S);

    const bool stillDown = (m_isDown & keys) != 0;
    const bool pressed = (m_wentDown & keys) != 0;
    return {stillDown || pressed, pressed, (m_cameUp & keys) != 0 && !stillDown};
}

Vec Input::arrows() const {
    return {float(right.held) - float(left.held), float(down.held) - float(up.held)};
}
