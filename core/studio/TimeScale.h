#pragma once

#include "base/Languages.h"
#include "run/Session.h"

namespace palanca {

/// Lays a session's runs end to end on a line from 0 to 1. Neither is ever too short to grab.
class TimeScale {
public:
    /// `gap` is the part of the line that separates two runs.
    TimeScale(const std::vector<Run>& runs, double gap);

    double fractionOf(Session::Place place) const;
    /// The nearest that has been played.
    Session::Place placeAt(double fraction) const;

    /// Counting ticks from the start of the first run.
    Tick countOf(Session::Place place) const;
    Session::Place placeAfter(Tick count) const;

private:
    struct Stretch {
        double from = 0;
        double to = 1;
        Tick ticks = 1; ///< that fit in it
        Tick played = 0;
    };
    std::vector<Stretch> m_stretches;
};

/// Minutes, seconds and hundredths, such as 1:05.25.
QString displayTime(Tick tick, Language language);

} // namespace palanca
