#include "engine/run/Drivers.h"

namespace palanca {

void Drivers::resumeFrom(const Recording& recording, Tick tick) {
    m_controls.resumeFrom(m_botHoldsKeys ? std::vector<GameKey>() : recording.keysDownAt(tick));
}

void Drivers::record(Recording& recording, Tick tick) {
    std::vector<Event> events = m_controls.takeEvents(tick);
    const bool botHeldKeys = std::exchange(m_botHoldsKeys, m_bot.has_value());
    if (m_bot) return;
    if (botHeldKeys)
        for (const GameKey key : recording.keysDownAt(tick))
            recording.add(Event::keyAt(tick, key, false));
    for (Event& event : events) recording.add(std::move(event));
}

} // namespace palanca
