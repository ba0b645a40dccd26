#include "engine/run/RunHistory.h"

#include <algorithm>

namespace palanca {

RunPlace RunHistory::nearest(RunPlace place) const {
    place.run = std::min(place.run, m_runs.size() - 1);
    return {place.run, std::clamp(place.tick, 0, m_runs.at(place.run).end())};
}

std::optional<RunPlace> RunHistory::after(RunPlace place) const {
    if (place.tick < m_runs.at(place.run).end()) return RunPlace{place.run, place.tick + 1};
    if (place.run + 1 < m_runs.size()) return RunPlace{place.run + 1, 0};
    return std::nullopt;
}

RunPlace RunHistory::before(RunPlace place) const {
    if (place.tick == 0 && place.run > 0) return {place.run - 1, m_runs.at(place.run - 1).end()};
    return nearest({place.run, place.tick - 1});
}

void RunHistory::lookAt(RunPlace place) {
    m_place = place;
    m_values = run().recording.valuesAt(tick());
}

void RunHistory::begin(Run next) {
    if (run().length > 0)
        m_runs = std::vector{std::move(run())};
    else
        m_runs.resize(m_place.run);
    next.id = ++m_lastRunId;
    m_runs.push_back(std::move(next));
    lookAt({m_runs.size() - 1, 0});
}

void RunHistory::conformTo(const std::vector<Constant>& constants, const Assignments& values) {
    for (Run& each : m_runs) {
        each.recording.fillStartingValues(values);
        each.conformTo(constants);
    }
    lookAt(m_place);
}

void RunHistory::discardFuture() {
    run().assisted |= after(m_place).has_value();
    m_runs.resize(m_place.run + 1);
    run().discardAfter(tick());
}

std::vector<Event> RunHistory::changesTo(const Assignments& values, Tick tick) const {
    std::vector<Event> changes;
    for (const Assignment& value : values)
        if (std::ranges::find(m_values, value) == m_values.end())
            changes.push_back(Event::setAt(tick, value.name, value.value));
    return changes;
}

void RunHistory::recordValues(const Assignments& values) {
    for (Event& event : changesTo(values, tick() + 1)) run().recording.add(std::move(event));
    m_values = values;
}

void RunHistory::extendTo(const Frame& frame) {
    m_place.tick = run().length = frame.tick;
    for (const Event& event : frame.events) run().recording.add(event);
}

} // namespace palanca
