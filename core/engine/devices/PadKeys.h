#pragma once

#include "runtime/wire/Event.h"

#include <array>
#include <functional>
#include <optional>
#include <set>
#include <tuple>

namespace palanca {

/// Turns the controls of any number of gamepads into their keys. A key is down for as long as any
/// control holds it.
class PadKeys {
public:
    using Listener = std::function<void(GameKey key, bool down)>;

    explicit PadKeys(Listener listener) : m_listener(std::move(listener)) {}

    /// A pad takes the first player that has none, and keeps it. Any more join the first player.
    void plug(int pad);
    /// `control` tells apart the buttons of one pad, and is not negative. Keys are from Left to
    /// Enter.
    void setButton(int pad, int control, GameKey key, bool down);
    /// `tilt` runs from -1, all the way towards `negative`, to 1.
    void setStick(int pad, GameKey negative, GameKey positive, float tilt);
    void unplug(int pad);

private:
    using Hold = std::tuple<int, int, GameKey>;

    GameKey keyOf(int pad, GameKey action) const;
    void hold(const Hold& hold, bool down);
    bool isDown(GameKey key) const;

    Listener m_listener;
    std::array<std::optional<int>, 2> m_players; ///< the pad of each
    std::set<Hold> m_holds;                      ///< each a pad, a control and its key
};

} // namespace palanca
