#pragma once

#include "engine/run/Assignment.h"
#include "runtime/wire/Messages.h"

namespace palanca {

/// All that makes one run what it is, apart from the code.
struct Recording {
    Seed seed = 1;
    bool again = false;          ///< the run before it asked to play again
    std::vector<Event> events{}; ///< in order of tick; those at tick 0 are the starting values

    /// After any others of its tick.
    void add(Event event);
    void discardAfter(Tick tick);
    std::vector<Event> eventsFrom(Tick tick) const;

    /// The last value that each constant was given, up to and including `tick`.
    Assignments valuesAt(Tick tick) const;
    /// Gives a starting value to each of these that has none.
    void fillStartingValues(const Assignments& values);
    std::vector<GameKey> keysDownAt(Tick tick) const;

    /// The run that follows when the game asks to play again at `tick`. It takes over the values,
    /// the mouse, the keys that are held, and the events that were still to come.
    Recording nextRun(Tick tick) const;

    bool operator==(const Recording&) const = default;
};

} // namespace palanca
