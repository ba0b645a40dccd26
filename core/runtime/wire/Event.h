#pragma once

#include "runtime/wire/DrawList.h"

#include <cstdint>
#include <string>

namespace palanca {

using Tick = std::int32_t;
constexpr Tick ticksPerSecond = 60;

/// The same numbering as the API's `Key`.
enum class GameKey : std::uint8_t { Left, Right, Up, Down, Space, Enter, Click, A, Z = A + 25 };
constexpr int gameKeyCount = int(GameKey::Z) + 1;

constexpr GameKey letterKey(char lowercase) { return GameKey(int(GameKey::A) + lowercase - 'a'); }

/// Something that reaches a game from outside. Update number `tick` is the first to see it;
/// tick 0 comes before the Game is made.
struct Event {
    enum class Kind : std::uint8_t { Press, Release, Mouse, Set };

    Tick tick = 0;
    Kind kind = Kind::Press;
    GameKey key = GameKey::Left;
    Point mouse{};
    std::string constant{};
    double value = 0;

    static Event keyAt(Tick tick, GameKey key, bool down) {
        return {.tick = tick, .kind = down ? Kind::Press : Kind::Release, .key = key};
    }
    static Event mouseAt(Tick tick, Point position) {
        return {.tick = tick, .kind = Kind::Mouse, .mouse = position};
    }
    static Event setAt(Tick tick, std::string constant, double value) {
        return {.tick = tick, .kind = Kind::Set, .constant = std::move(constant), .value = value};
    }

    bool operator==(const Event&) const = default;
    auto fields(auto&& visit) { return visit(tick, kind, key, mouse, constant, value); }
};

} // namespace palanca
