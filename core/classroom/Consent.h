#pragma once

#include "workspace/Workspace.h"

/// A game is native code, so the window builds and runs only the program's, the learner's own and
/// those that the learner has agreed to.
namespace palanca::consent {

bool covers(const Workspace& workspace, const GameFolder& game);
/// To that folder, whatever it comes to hold.
void give(Workspace& workspace, const GameFolder& game);
/// All that it covers, apart from the stock games. A broken manifest hides none of them.
std::vector<GameFolder> games(const Workspace& workspace);

} // namespace palanca::consent
