#pragma once

#include "system/Result.h"

#include <QDateTime>

namespace palanca::carrying {

/// Where a workspace keeps the scores and the history of the game at `gamePath`, which is relative
/// if the game is in that workspace.
QString keptFolderOf(const QString& gamePath);

struct Carried {
    int files = 0;
    Failure unread{}; ///< about one of those that had to stay behind
};

/// Merges one workspace into another. Passes and scores add up. Of any other file that differs the
/// newer stands, and the older goes to its game's history. With `since`, only what was saved from
/// then on is taken.
Result<Carried> carry(const QString& fromFolder, const QString& toFolder,
                      const QDateTime& since = {});

} // namespace palanca::carrying
