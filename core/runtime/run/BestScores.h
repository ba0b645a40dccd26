#pragma once

#include "runtime/wire/Messages.h"

#include <algorithm>

namespace palanca {

/// Highest first, with zeros where nothing has been scored yet.
using BestScores = decltype(View::best);

inline void enterScore(BestScores& best, std::int32_t score) {
    best.back() = std::max(best.back(), score);
    std::ranges::sort(best, std::greater());
}

} // namespace palanca
