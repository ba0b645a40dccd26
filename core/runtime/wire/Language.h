#pragma once

#include <cstdint>

namespace palanca {

enum class Language : std::uint8_t { English, Spanish };

} // namespace palanca
