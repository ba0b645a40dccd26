#pragma once

#include "engine/trace/StepLog.h"

// A line may run many times in one tick. These choose among those times.

namespace palanca::trace {

/// The turns of a loop, or the calls of a function.
struct Choices {
    std::vector<int> firstSteps; ///< go to one of these to choose it
    /// The one that the step is in. It is past the last for the test that ended a loop.
    int present = 0;
};

/// Of the innermost loop at that step, this time that it ran; none outside a loop.
Choices turnsAround(const StepLog& log, int step);
/// Of the step's function, in the whole log.
Choices callsAround(const StepLog& log, int step);

/// By line, the step to show beside it while `focus` is the one in view: of each function one call,
/// and of each loop one turn, which are the focus's own or those nearest to it.
std::map<int, int> stepsInView(const StepLog& log, int focus);

} // namespace palanca::trace
