#include "engine/run/Controls.h"

#include <algorithm>

namespace palanca {

void Controls::setKey(Device device, GameKey key, bool down) {
    std::uint8_t& holders = m_holders.at(int(key));
    const bool wasDown = holders != 0;
    if (down && !wasDown && m_onPress) m_onPress();
    const auto bit = std::uint8_t(1 << int(device));
    holders = down ? holders | bit : holders & ~bit;
    if (wasDown != (holders != 0)) m_pending.push_back(Event::keyAt(0, key, down));
}

void Controls::type(std::string text) {
    if (m_onPress) m_onPress();
    m_pending.push_back(Event::typeAt(0, std::move(text)));
}

void Controls::turnWheel(int notches) {
    if (m_onPress) m_onPress();
    m_pending.push_back(Event::wheelAt(0, notches));
}

void Controls::releaseAll(Device device) {
    for (int key = 0; key < gameKeyCount; key++) setKey(device, GameKey(key), false);
}

void Controls::resumeFrom(const std::vector<GameKey>& recordedKeys) {
    m_pending.clear();
    for (int key = 0; key < gameKeyCount; key++) {
        const bool down = m_holders.at(key) != 0;
        if (down != (std::ranges::find(recordedKeys, GameKey(key)) != recordedKeys.end()))
            m_pending.push_back(Event::keyAt(0, GameKey(key), down));
    }
}

std::vector<Event> Controls::takeEvents(Tick tick) {
    std::vector<Event> events = std::exchange(m_pending, {});
    if (const auto mouse = std::exchange(m_mouse, std::nullopt))
        events.insert(events.begin(), Event::mouseAt(0, *mouse));
    for (Event& event : events) event.tick = tick;
    return events;
}

} // namespace palanca
