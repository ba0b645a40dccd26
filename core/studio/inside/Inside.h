#pragma once

#include "studio/inside/LineActivity.h"
#include "studio/inside/Stepper.h"
#include "studio/inside/ValueHistory.h"

namespace palanca {

/// Seeing inside a session's game. Each part follows the session by itself, never blocks, and costs
/// nothing until it is made active or asked something. Lines are those of the code that is running,
/// LiveBuild::builtSource(), from 1.
struct Inside {
    explicit Inside(Session& session) : tracer(session) {}

    Tracer tracer;                         ///< whether it is ready, and the values at this tick
    Stepper stepper{tracer};               ///< inside the paused tick
    LineActivity lines{tracer, stepper};   ///< which lines run, and when
    ValueHistory history{tracer, stepper}; ///< a value over the whole run
};

} // namespace palanca
