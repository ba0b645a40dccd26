#pragma once

// The part of the IDE's talk with the player that is about an exercise's checks.

#include "runtime/wire/Event.h"

#include <optional>

namespace palanca {

/// Runs one script of a built checks.cpp, in a process that has done nothing else. The reply is a
/// Checked, or a Fault.
struct RunCheck {
    std::string name;                         ///< empty for the long run, which needs no checks.cpp
    std::vector<Event> values{};              ///< Set events at tick 0, one for each constant
    std::optional<std::int32_t> stopBefore{}; ///< a fault's `move`, to get the events before it
    bool isLongRun() const { return name.empty(); }
    auto fields(auto&& visit) { return visit(name, values, stopBefore); }
};

/// How a script ended, and the run that it was looking at then.
struct Checked {
    enum class Outcome : std::uint8_t {
        Met,
        NotMet,
        Stopped,    ///< as `stopBefore` asked
        NeedsBuild, ///< `events` are its pins of constants that are not live in this build
        NoSuchCheck,
    };

    Outcome outcome = Outcome::NotMet;
    std::string english{};
    std::string spanish{};
    std::uint32_t seed = 1;
    Tick tick = 0;
    std::vector<Event> events{};
    auto fields(auto&& visit) { return visit(outcome, english, spanish, seed, tick, events); }
};

} // namespace palanca
