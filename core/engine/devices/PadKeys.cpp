#include "engine/devices/PadKeys.h"

#include <algorithm>
#include <cmath>

namespace palanca {

void PadKeys::setButton(int pad, int control, GameKey key, bool down) {
    const bool wasDown = isDown(key);
    if (down)
        m_holds.insert({pad, control, key});
    else
        m_holds.erase({pad, control, key});
    if (isDown(key) != wasDown) m_listener(key, !wasDown);
}

void PadKeys::setStick(int pad, GameKey negative, GameKey positive, float tilt) {
    constexpr int stick = -1;
    // Two thresholds, so that a thumb resting on one of them does not make the key chatter.
    constexpr float toPress = 0.5F;
    constexpr float toRelease = 0.35F;
    const GameKey towards = tilt < 0 ? negative : positive;
    const bool held = m_holds.contains({pad, stick, towards});
    setButton(pad, stick, tilt < 0 ? positive : negative, false);
    setButton(pad, stick, towards, std::abs(tilt) > (held ? toRelease : toPress));
}

void PadKeys::unplug(int pad) {
    for (const auto& [holder, control, key] : std::set(m_holds))
        if (holder == pad) setButton(pad, control, key, false);
}

bool PadKeys::isDown(GameKey key) const {
    return std::ranges::any_of(m_holds,
                               [key](const Hold& hold) { return std::get<GameKey>(hold) == key; });
}

} // namespace palanca
