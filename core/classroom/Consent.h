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

/// Where the learner's own games are.
QString ownFolder(const Workspace& workspace);
/// Where the games of that person's hand-ins are unpacked to be played.
QString receivedFolder(const Workspace& workspace, const QString& learner = {});
bool isInside(const QString& folder, const GameFolder& game);

} // namespace palanca::consent
