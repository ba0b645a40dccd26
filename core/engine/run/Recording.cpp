#include "engine/run/Recording.h"

#include <algorithm>

namespace palanca {
namespace {

std::span<const Event> eventsUpTo(const std::vector<Event>& events, Tick tick) {
    return {events.begin(), std::ranges::upper_bound(events, tick, {}, &Event::tick)};
}

/// Input files that span several runs depend on this step, so it can never change.
Seed seedAfter(Seed seed) { return seed * 1664525U + 1013904223U; }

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
    for (const Event& event : eventsUpTo(events, tick)) {
        if (event.kind != Event::Kind::Set) continue;
        const auto known = std::ranges::find(values, event.constant, &Assignment::name);
        if (known == values.end())
            values.push_back({event.constant, event.value});
        else
            known->value = event.value;
    }
    return values;
}

void Recording::fillStartingValues(const Assignments& values) {
    const Assignments known = valuesAt(0);
    for (const Assignment& value : values)
        if (std::ranges::find(known, value.name, &Assignment::name) == known.end())
            add(Event::setAt(0, value.name, value.value));
}

std::vector<GameKey> Recording::keysDownAt(Tick tick) const {
    std::vector<GameKey> keys;
    for (const Event& event : eventsUpTo(events, tick)) {
        if (event.kind == Event::Kind::Press || event.kind == Event::Kind::Release)
            std::erase(keys, event.key);
        if (event.kind == Event::Kind::Press) keys.push_back(event.key);
    }
    return keys;
}

Recording Recording::nextRun(Tick tick) const {
    Recording next{seedAfter(seed), true};
    next.fillStartingValues(valuesAt(tick));
    for (const GameKey key : keysDownAt(tick)) next.add(Event::keyAt(0, key, true));
    const std::span<const Event> past = eventsUpTo(events, tick);
    const auto mouse = std::find_if(past.rbegin(), past.rend(), [](const Event& event) {
        return event.kind == Event::Kind::Mouse;
    });
    if (mouse != past.rend()) next.add(Event::mouseAt(0, mouse->mouse));
    for (Event event : eventsFrom(tick + 1)) {
        event.tick -= tick;
        next.events.push_back(std::move(event));
    }
    return next;
}

} // namespace palanca
