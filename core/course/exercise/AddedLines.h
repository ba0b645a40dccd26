#pragma once

#include "compile/mistakes/Problem.h"

namespace palanca {

/// The warnings that are on a line which the learner has added or changed.
Problems onAddedLines(Problems notes, std::string_view source, std::string_view original);

} // namespace palanca
