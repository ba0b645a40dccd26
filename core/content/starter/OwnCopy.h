#pragma once

#include "content/starter/OwnGameList.h"

namespace palanca {

/// Makes a game of the learner's own from their code in a chapter, with its pictures and sounds but
/// without the lesson and the tasks, which are behind them.
Result<GameFolder> ownCopyOfChapter(OwnGameList& games, const QString& title,
                                    const GameFolder& chapter);

} // namespace palanca
