#pragma once

#include "content/game/GameFolder.h"

namespace palanca {

/// All that can be told an author about a game's folder, or a course's, without running its code.
struct LessonReview {
    /// A stock game's id, or the path of a folder.
    static LessonReview of(const QString& idOrPath);

    std::optional<Bilingual> course{}; ///< its title, if it is one
    std::vector<GameFolder> games{};   ///< none if it cannot be opened
    std::vector<Error> mistakes{};
};

} // namespace palanca
