#pragma once

#include "content/workspace/Workspace.h"

#include <map>

/// A game is native code, so the window builds and runs only the program's, the learner's own and
/// those that the learner has agreed to.
namespace palanca::consent {

/// What a folder has to read before agreeing to it, by the name of each file.
std::map<QString, QByteArray> filesToShow(const GameFolder& folder);
/// Stands for all the code in a folder that can run: game.cpp, bot.cpp and checks.cpp.
QString fingerprintOf(const std::map<QString, QByteArray>& shown);

/// Not if its code is no longer what was agreed to.
bool covers(const Workspace& workspace, const GameFolder& game);
/// The learner agreed to other code in that folder.
bool isOutdated(const Workspace& workspace, const GameFolder& game);

/// To the code with that fingerprint, or with none to what the folder holds now.
void give(Workspace& workspace, const GameFolder& game, const QString& fingerprint = {});
/// Extends it to what the folder holds now, for changes that the learner made themselves.
void renew(Workspace& workspace, const GameFolder& game);
void withdraw(Workspace& workspace, const GameFolder& game);

/// The folders with this learner's work, apart from the stock games: their own, and all that they
/// agreed to run, even if the code has changed since. A broken manifest hides none of them.
std::vector<GameFolder> games(const Workspace& workspace);

} // namespace palanca::consent
