#pragma once

#include "engine/run/Recording.h"

namespace palanca {

/// One run as far as it has been played, and what became of it.
struct Run {
    int id = 0; ///< no two runs of a session share one
    Recording recording{};
    Tick length = 0;             ///< the last tick that was recorded
    std::optional<Tick> crash{}; ///< the tick that the present build faults at, once that is known
    bool assisted = false;       ///< played on from its past, slowed, stepped or opened
    bool botDriven = false;
    bool scored = false;

    /// The last tick that can be shown.
    Tick end() const;
    void discardAfter(Tick tick);
    /// What the build fixed holds for the whole run, and a new constant always had its value.
    void conformTo(const std::vector<Constant>& constants);
};

} // namespace palanca
