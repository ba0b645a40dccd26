#pragma once

#include "runtime/wire/Language.h"

#include <array>
#include <cstdint>

namespace palanca {

/// What reaches `draw` and `inspect`, and never `update`.
struct View {
    Language language = Language::English;
    bool calm = false;
    std::array<std::int32_t, 10> best{};
    bool operator==(const View&) const = default;
};

} // namespace palanca
