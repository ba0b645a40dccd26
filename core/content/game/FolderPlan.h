#pragma once

#include "content/game/GameFolder.h"
#include "engine/playtest/Plan.h"

namespace palanca {

/// The playtest that a game's folder asks for.
class FolderPlan {
    Q_DECLARE_TR_FUNCTIONS(FolderPlan)

public:
    static bool hasBot(const GameFolder& game);
    /// With the folder's own game.cpp, as its manifest says.
    static Result<Plan> of(const GameFolder& game, BotChoice bot = BotChoice::Own);
};

} // namespace palanca
