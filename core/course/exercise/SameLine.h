#pragma once

#include <string_view>

namespace palanca {

/// The number in `other` of the line that reads as that line of `source` does, whatever its
/// spacing. Of several, it is the one at the same place among them. It is 0 if there is none.
int sameLineIn(std::string_view other, std::string_view source, int line);

} // namespace palanca
