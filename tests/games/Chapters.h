#pragma once

#include "content/game/CourseFolder.h"
#include "course/exercise/TaskCode.h"
#include "support/Abandon.h"
#include "system/Files.h"

namespace palanca::test {

/// Of Palanca's own course, in order.
inline std::vector<GameFolder> stockChapters() {
    const std::vector<CourseFolder> courses = CourseFolder::stock();
    if (courses.empty()) abandon("No course is installed.");
    return courses.front().chapters;
}

inline std::string soundCopyOf(const GameFolder& chapter) {
    return orAbandon(Files::readText(chapter.sourcePath()));
}

} // namespace palanca::test
