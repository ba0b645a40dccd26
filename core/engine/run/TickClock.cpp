#include "engine/run/TickClock.h"

#include <algorithm>

namespace palanca {

void TickClock::start(Time now, double speed) {
    m_next = now;
    m_period = std::chrono::nanoseconds(std::int64_t(1e9 / (ticksPerSecond * speed)));
}

Tick TickClock::take(Time now) {
    if (now < m_next) return 0;
    const std::int64_t due = (now - m_next) / m_period + 1;
    m_next += due * m_period;
    return Tick(std::min<std::int64_t>(due, ticksPerSecond / 4));
}

std::chrono::milliseconds TickClock::untilNext(Time now) const {
    return std::chrono::ceil<std::chrono::milliseconds>(std::max(m_next, now) - now);
}

} // namespace palanca
