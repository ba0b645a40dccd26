#pragma once

#include "base/Result.h"

#include <QDateTime>

namespace palanca::carrying {

/// Where a workspace keeps the scores and the history of the game at `gamePath`, which is relative
/// if the game is in that workspace.
QString keptFolderOf(const QString& gamePath);

/// Copies from one workspace each file that the other lacks, and overwrites none: code that differs
/// joins its game's history there. With `since`, only what was saved from then on. Gives how many
/// files arrived.
Result<int> carry(const QString& fromFolder, const QString& toFolder, const QDateTime& since = {});

} // namespace palanca::carrying
