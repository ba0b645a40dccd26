#pragma once

#include <cstdint>

namespace palanca {

/// What one line's `add` did to a List, over the ticks of a frame.
struct Growth {
    std::int32_t line = 0;
    std::int32_t capacity = 0;
    std::int32_t firstSize = 0; ///< after the first `add` since the list last got shorter
    std::int32_t size = 0;
    std::int32_t ticks = 0; ///< in which it has grown since then
    std::int32_t lastTick = -1;
};

} // namespace palanca
