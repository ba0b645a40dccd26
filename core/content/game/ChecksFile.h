#pragma once

#include "content/game/GameFolder.h"

namespace palanca {

/// The text of a game's checks.cpp, or else of its course's; empty if there is neither. The files
/// of that folder which it includes are spliced in, each once, as a build sees no other file.
Result<std::string> checksOf(const GameFolder& game);

} // namespace palanca
