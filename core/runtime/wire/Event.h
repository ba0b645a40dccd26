#pragma once

#include "runtime/wire/DrawList.h"

#include <cstdint>
#include <string>

namespace palanca {

using Tick = std::int32_t;
constexpr Tick ticksPerSecond = 60;

/// Up to Z, the same numbering as the API's `Key`. A pad has keys of its own, since its player's
/// keys on the keyboard mean more than a direction; the first pad's action is Space.
// clang-format off
enum class GameKey : std::uint8_t {
    Left, Right, Up, Down, Space, Enter, Click, A, Z = A + 25,
    Digit0, Digit9 = Digit0 + 9, Backspace, RightClick,
    Pad1Left, Pad1Right, Pad1Up, Pad1Down,
    Pad2Left, Pad2Right, Pad2Up, Pad2Down, Pad2Action, PadStart
};
// clang-format on
constexpr int gameKeyCount = int(GameKey::PadStart) + 1;

constexpr GameKey digitKey(int digit) { return GameKey(int(GameKey::Digit0) + digit); }
constexpr GameKey letterKey(char lowercase) { return GameKey(int(GameKey::A) + lowercase - 'a'); }

/// The key of the first or the second pad that does what one of Left to Enter does.
constexpr GameKey padKey(GameKey action, bool isSecond = false) {
    if (action == GameKey::Enter) return GameKey::PadStart;
    if (action == GameKey::Space && !isSecond) return action;
    return GameKey(int(isSecond ? GameKey::Pad2Left : GameKey::Pad1Left) + int(action));
}

/// Undoes padKey().
constexpr GameKey withoutPad(GameKey key) {
    if (key < GameKey::Pad1Left) return key;
    return GameKey(int(key) - int(key < GameKey::Pad2Left ? GameKey::Pad1Left : GameKey::Pad2Left));
}

/// Something that reaches a game from outside. Update number `tick` is the first to see it;
/// tick 0 comes before the Game is made.
struct Event {
    enum class Kind : std::uint8_t { Press, Release, Mouse, Set, Type, Wheel };

    Tick tick = 0;
    Kind kind = Kind::Press;
    GameKey key = GameKey::Left;
    Point mouse{};
    std::string constant{};
    double value = 0; ///< of the constant, or the wheel's notches
    std::string typed{};

    static Event keyAt(Tick tick, GameKey key, bool down) {
        return {.tick = tick, .kind = down ? Kind::Press : Kind::Release, .key = key};
    }
    static Event mouseAt(Tick tick, Point position) {
        return {.tick = tick, .kind = Kind::Mouse, .mouse = position};
    }
    static Event setAt(Tick tick, std::string constant, double value) {
        return {.tick = tick, .kind = Kind::Set, .constant = std::move(constant), .value = value};
    }
    static Event typeAt(Tick tick, std::string text) {
        return {.tick = tick, .kind = Kind::Type, .typed = std::move(text)};
    }
    static Event wheelAt(Tick tick, int notches) {
        return {.tick = tick, .kind = Kind::Wheel, .value = double(notches)};
    }

    bool operator==(const Event&) const = default;
    auto fields(auto&& visit) { return visit(tick, kind, key, mouse, constant, value, typed); }
};

} // namespace palanca
