#pragma once

#include "compile/mistakes/Code.h"

namespace palanca {

/// For the pictures, sounds and music that the code names outright, and for those that it was
/// `seen` to ask for: each with its line, or with 0 for a sound.
Problems notesOfMissingFiles(const mistakes::Code& code,
                             const std::map<std::string, int, std::less<>>& seen,
                             const QStringList& folders);

} // namespace palanca
