#pragma once

#include "engine/run/Session.h"
#include "system/Languages.h"

namespace palanca {

/// The part of a run between its title screen and its ending.
struct TicksInPlay {
    Tick from = 0;
    std::optional<Tick> to{}; ///< none while the run goes on
};

/// Lays a session's runs end to end on a line from 0 to 1. Neither is ever too short to grab.
/// The waits before and after the play are squeezed: a game stays there while its lesson is read.
class TimeScale {
public:
    /// `inPlay` has an entry for each run. `gap` is the part of the line that separates two runs.
    TimeScale(const std::vector<Run>& runs, const std::vector<TicksInPlay>& inPlay, double gap);

    double fractionOf(Session::Place place) const;
    /// The nearest that has been played.
    Session::Place placeAt(double fraction) const;

    /// Counting ticks from the start of the first run.
    Tick countOf(Session::Place place) const;
    Session::Place placeAfter(Tick count) const;

private:
    /// Lengths along it are in ticks of play, of which a tick of waiting may be a fraction.
    struct Stretch {
        Stretch(Tick length, TicksInPlay inPlay, Tick leastRoom);
        double lengthUpTo(Tick tick) const;
        Tick tickAt(double length) const;

        Tick played;
        Tick playFrom;
        Tick playTo;
        double rateBefore = 1;
        double rateAfter = 1;
        double room = 1; ///< the length that fits in it
        double from = 0;
        double to = 1;
    };
    std::vector<Stretch> m_stretches;
};

/// Minutes, seconds and hundredths, such as 1:05.25.
QString displayTime(Tick tick, Language language);

} // namespace palanca
