#pragma once

#include "content/game/GameFolder.h"
#include "content/lesson/CommentCatalogue.h"
#include "content/lesson/Lesson.h"

namespace palanca {

/// All that a game's folder has to explain the game with. Any part may be missing.
struct Teaching {
    static Teaching read(const GameFolder& game);

    /// A lesson in one language only shows in that one.
    const Lesson& lesson(Language language) const;

    Lesson english;
    Lesson spanish;
    CommentCatalogue comments;
    std::vector<Error> errors;
};

} // namespace palanca
