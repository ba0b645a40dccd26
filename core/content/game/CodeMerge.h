#pragma once

#include <string>

namespace palanca {

/// Makes in `own` the change that turned `before` into `after`. It goes by the names of functions,
/// structs and globals, and within each by lines that differ at most in numbers, colours, spacing
/// and comments. Where both changed the same lines, the change's stand. What `own` has already is
/// not added again.
std::string withChangeOf(const std::string& before, const std::string& after,
                         const std::string& own);

} // namespace palanca
