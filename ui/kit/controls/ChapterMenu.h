#pragma once

#include "course/exercise/CourseProgress.h"

#include <functional>

class QMenu;

namespace palanca {

/// Adds an entry for each chapter, which says how many of its tasks are passed.
void addChapters(QMenu& menu, const CourseFolder& course, const CourseProgress& progress,
                 int present, const std::function<void(const GameFolder&)>& choose);

} // namespace palanca
