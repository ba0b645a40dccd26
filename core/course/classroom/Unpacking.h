#pragma once

#include "content/workspace/Workspace.h"
#include "course/classroom/HandIn.h"

/// Puts a hand-in's files into a workspace, once the user has agreed to run them. No file that is
/// there already is ever changed: whatever differs gets a place of its own.
namespace palanca::unpacking {

/// One game as a whole folder with its progress, apart from the user's own work.
Result<GameFolder> asReceived(const Workspace& workspace, const HandIn& handIn,
                              const HandedGame& game);

struct Restored {
    std::vector<GameFolder> games;      ///< in the hand-in's order
    std::vector<GameFolder> besideMine; ///< the copies of stock games that had other work here
};
/// All of it as the user's own work.
Result<Restored> asOwn(const Workspace& workspace, const HandIn& handIn);

} // namespace palanca::unpacking
