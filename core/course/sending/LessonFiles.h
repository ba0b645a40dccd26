#pragma once

#include "content/game/GameFolder.h"
#include "course/classroom/Archive.h"

namespace palanca {

/// All that a teacher's lesson needs to work on another computer, and nothing else: their folder
/// may well hold notes or marks too, which are not for the class.
Result<FileSet> filesOfLesson(const GameFolder& folder);

} // namespace palanca
