#include "engine/run/Recording.h"

#include "runtime/run/NextRun.h"

#include <algorithm>

namespace palanca {
namespace {

std::span<const Event> eventsUpTo(const std::vector<Event>& events, Tick tick) {
    return {events.begin(), std::ranges::upper_bound(events, tick, {}, &Event::tick)};
}

} // namespace

void Recording::add(Event event) {
    const auto place = std::ranges::upper_bound(events, event.tick, {}, &Event::tick);
    events.insert(place, std::move(event));
}

void Recording::discardAfter(Tick tick) { events.resize(eventsUpTo(events, tick).size()); }

std::vector<Event> Recording::eventsFrom(Tick tick) const {
    return {std::ranges::lower_bound(events, tick, {}, &Event::tick), events.end()};
}

Assignments Recording::valuesAt(Tick tick) const {
    Assignments values;
    for (const Event& event : startAfter(eventsUpTo(events, tick)))
        if (event.kind == Event::Kind::Set) values.push_back({event.constant, event.value});
    return values;
}

void Recording::fillStartingValues(const Assignments& values) {
    const Assignments known = valuesAt(0);
    for (const Assignment& value : values)
        if (std::ranges::find(known, value.name, &Assignment::name) == known.end())
            add(Event::setAt(0, value.name, value.value));
}

std::vector<GameKey> Recording::keysDownAt(Tick tick) const {
    return keysDownAfter(eventsUpTo(events, tick));
}

Recording Recording::nextRun(Tick tick) const {
    Recording next{seedAfter(seed), true, startAfter(eventsUpTo(events, tick))};
    for (Event event : eventsFrom(tick + 1)) {
        event.tick -= tick;
        next.events.push_back(std::move(event));
    }
    return next;
}

} // namespace palanca
