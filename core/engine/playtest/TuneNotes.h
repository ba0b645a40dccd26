#pragma once

#include "compile/mistakes/Code.h"

namespace palanca {

/// For what is not a note in the tunes that the code writes into a call, and in those that it was
/// `seen` to ask for, each with its line.
Problems notesOfBadTunes(const mistakes::Code& code,
                         const std::map<std::string, int, std::less<>>& seen);

} // namespace palanca
