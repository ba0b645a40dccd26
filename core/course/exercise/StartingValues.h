#pragma once

#include "engine/run/Assignment.h"

namespace palanca {

/// `source` with that global variable starting at that value, however its first value was written.
/// Nothing if it has no such variable: a constant is none.
std::optional<std::string> withStartingValue(const std::string& source, const Assignment& value);

} // namespace palanca
