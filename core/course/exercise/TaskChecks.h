#pragma once

#include "course/exercise/Submission.h"
#include "course/exercise/Verdict.h"

namespace palanca {

enum class CodeToCheck {
    Submitted,
    /// The same for a game that nobody has worked on. It has no bug to mend, so for those tasks the
    /// planted program is checked. The text alone cannot tell: a cure may give the original back.
    Untouched,
    Start,  ///< each task's own, with no answers: all should fail
    Solved, ///< each task's solution, and each prediction's real answer: all should pass
};

/// Checks it all before it returns, each task against the code that it starts from. Tasks that the
/// teacher marks are left out, and so with `Solved` are those that have no solution.
Result<std::vector<Verdict>> checkTasks(const Submission& submission, CodeToCheck code,
                                        int workers);

} // namespace palanca
