#pragma once

#include "course/exercise/Exercises.h"

namespace palanca {

/// A learner's game, and all that it is to be judged by.
struct Submission {
    /// For all of the exercises, with the checks, the bot and the original in their folder.
    static Result<Submission> of(std::string source, const Exercises& exercises);

    /// What is played: PRACTICE is off, and a code exercise has the original's values.
    std::string sourceFor(Exercise::Kind kind) const;

    std::string source;
    Exercises exercises;
    QStringList ids{}; ///< of the exercises to check
    std::string original{};
    std::optional<std::string> checks{};
    std::optional<Plan> playtest{};    ///< if the folder has a bot
    QHash<QString, QString> answers{}; ///< to predictions, by their ids
};

} // namespace palanca
