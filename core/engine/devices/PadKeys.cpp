#include "engine/devices/PadKeys.h"

#include <algorithm>
#include <cmath>

namespace palanca {

void PadKeys::plug(int pad) {
    const auto free = std::ranges::find(m_players, std::optional<int>());
    if (free != m_players.end()) *free = pad;
}

GameKey PadKeys::keyOf(int pad, GameKey action) const {
    return padKey(action, m_players[1] == pad);
}

void PadKeys::setButton(int pad, int control, GameKey key, bool down) {
    hold({pad, control, keyOf(pad, key)}, down);
}

void PadKeys::hold(const Hold& hold, bool down) {
    const GameKey key = std::get<GameKey>(hold);
    const bool wasDown = isDown(key);
    if (down)
        m_holds.insert(hold);
    else
        m_holds.erase(hold);
    if (isDown(key) != wasDown) m_listener(key, !wasDown);
}

void PadKeys::setStick(int pad, GameKey negative, GameKey positive, float tilt) {
    constexpr int stick = -1;
    // Two thresholds, so that a thumb resting on one of them does not make the key chatter.
    constexpr float toPress = 0.5F;
    constexpr float toRelease = 0.35F;
    const GameKey towards = tilt < 0 ? negative : positive;
    const bool held = m_holds.contains({pad, stick, keyOf(pad, towards)});
    setButton(pad, stick, tilt < 0 ? positive : negative, false);
    setButton(pad, stick, towards, std::abs(tilt) > (held ? toRelease : toPress));
}

void PadKeys::unplug(int pad) {
    for (const Hold& held : std::set(m_holds))
        if (std::get<0>(held) == pad) hold(held, false);
    std::ranges::replace(m_players, std::optional(pad), std::optional<int>());
}

bool PadKeys::isDown(GameKey key) const {
    return std::ranges::any_of(m_holds,
                               [key](const Hold& hold) { return std::get<GameKey>(hold) == key; });
}

} // namespace palanca
