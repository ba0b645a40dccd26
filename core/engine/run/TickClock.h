#pragma once

#include "runtime/wire/Event.h"

#include <chrono>

namespace palanca {

/// Turns real time into ticks, so that a game's speed owes nothing to the screen's rate.
class TickClock {
public:
    using Time = std::chrono::steady_clock::time_point;

    static Time now() { return std::chrono::steady_clock::now(); }

    /// The first tick is due at once.
    void start(Time now, double speed = 1);

    /// The ticks that have fallen due since the last call. After a stall the game catches up by
    /// a quarter of a second at most, rather than run on with nobody steering.
    Tick take(Time now);

    std::chrono::milliseconds untilNext(Time now) const;

private:
    Time m_next;
    std::chrono::nanoseconds m_period{1};
};

} // namespace palanca
