#pragma once

#include "course/exercise/Exercises.h"

namespace palanca {

/// What is wrong with a folder's tasks, and with the questions and listings of its lesson, as far
/// as that shows without a build. Each names its file.
std::vector<Error> taskMistakes(const Exercises& exercises);

} // namespace palanca
