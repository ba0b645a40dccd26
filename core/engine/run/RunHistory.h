#pragma once

#include "engine/run/Run.h"

namespace palanca {

/// A tick of one of a history's runs.
struct RunPlace {
    std::size_t run = 0;
    Tick tick = 0;
    bool operator==(const RunPlace&) const = default;
};

/// The present run, after the one that just ended if there is one, and the tick of them in view.
class RunHistory {
public:
    explicit RunHistory(Seed firstSeed) : m_runs{Run{.recording = {firstSeed}}} {}

    const std::vector<Run>& runs() const { return m_runs; }
    RunPlace place() const { return m_place; }
    Tick tick() const { return m_place.tick; }
    /// The one in view.
    const Run& run() const { return m_runs.at(m_place.run); }
    Run& run() { return m_runs.at(m_place.run); }
    /// The values that tick() was played with, kept so that no tick has to search the recording.
    const Assignments& values() const { return m_values; }

    /// The nearest that can be shown.
    RunPlace nearest(RunPlace place) const;
    /// Nothing where the last run ends.
    std::optional<RunPlace> after(RunPlace place) const;
    RunPlace before(RunPlace place) const;

    void lookAt(RunPlace place);
    /// The run in view becomes the one that just ended, unless nothing has happened in it.
    void begin(Run next);
    /// For a new build. A constant that a run has not met yet gets its value from `values`.
    void conformTo(const std::vector<Constant>& constants, const Assignments& values);

    void discardFuture();
    /// The events, for that tick, that turn values() into these.
    std::vector<Event> changesTo(const Assignments& values, Tick tick) const;
    /// From the next tick on.
    void recordValues(const Assignments& values);
    /// The run has been played on as far as this frame.
    void extendTo(const Frame& frame);

private:
    std::vector<Run> m_runs;
    RunPlace m_place;
    Assignments m_values;
    int m_lastRunId = 0;
};

} // namespace palanca
