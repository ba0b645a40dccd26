#include "runtime/run/NextRun.h"

#include <algorithm>

namespace palanca {

std::vector<GameKey> keysDownAfter(std::span<const Event> events) {
    std::vector<GameKey> keys;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Press || event.kind == Event::Kind::Release)
            std::erase(keys, event.key);
        if (event.kind == Event::Kind::Press) keys.push_back(event.key);
    }
    return keys;
}

std::vector<Event> startAfter(std::span<const Event> events) {
    std::vector<Event> start;
    std::optional<Point> mouse;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Mouse) mouse = event.mouse;
        if (event.kind != Event::Kind::Set) continue;
        const auto known = std::ranges::find(start, event.constant, &Event::constant);
        (known == start.end() ? start.emplace_back() : *known) =
            Event::setAt(0, event.constant, event.value);
    }
    for (const GameKey key : keysDownAfter(events)) start.push_back(Event::keyAt(0, key, true));
    if (mouse) start.push_back(Event::mouseAt(0, *mouse));
    return start;
}

} // namespace palanca
