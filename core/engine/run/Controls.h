#pragma once

#include "engine/run/Recording.h"

#include <array>
#include <functional>

namespace palanca {

/// What the player's hands are doing, gathered between two ticks.
class Controls {
public:
    /// A key is down while any of these holds it.
    enum class Device : std::uint8_t { Keyboard, Pointer, Touch, Gamepad };

    void setKey(Device device, GameKey key, bool down);
    void releaseAll(Device device);
    void moveMouse(Point position) { m_mouse = position; }
    void type(std::string text);
    void turnWheel(int notches);
    void callBeforeEachPress(std::function<void()> listener) { m_onPress = std::move(listener); }

    /// Forgets what happened meanwhile: the next events only take the game from the keys that it
    /// believes are down to those that are.
    void resumeFrom(const std::vector<GameKey>& recordedKeys);

    /// Every press and release since the last call, in order, so that a short tap is not lost.
    std::vector<Event> takeEvents(Tick tick);

private:
    std::array<std::uint8_t, gameKeyCount> m_holders{}; ///< one bit a Device
    std::vector<Event> m_pending;
    std::optional<Point> m_mouse;
    std::function<void()> m_onPress;
};

} // namespace palanca
