#pragma once

#include "content/game/GameFolder.h"

namespace palanca {

/// Reads the texts that teach a game. They are shown without being asked for by name, so neither
/// `..` nor a link may lead them out of the game's folder.
class FolderText {
    Q_DECLARE_TR_FUNCTIONS(FolderText)

public:
    /// Why that file of the folder may not be read. One that is missing is no failure.
    static Failure check(const GameFolder& game, const QString& path);
    /// Empty if the folder has no such file.
    static Result<std::string> read(const GameFolder& game, const QString& name);
};

} // namespace palanca
