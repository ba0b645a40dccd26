#pragma once

#include "course/exercise/Exercises.h"

namespace palanca {

/// Finds what a folder's exercises need and do not have: a script, a bot, a constant, or a solution
/// under the right name. It runs no code.
class ExerciseReview {
    Q_DECLARE_TR_FUNCTIONS(ExerciseReview)

public:
    static std::vector<Error> mistakesIn(const Exercises& exercises);

private:
    explicit ExerciseReview(const Exercises& exercises) : m_exercises(exercises) {}

    void readChecks();
    QString mistakeIn(const Exercise& exercise, const Requirement& requirement) const;
    QString mistakeInValue(const Exercise& exercise, const Requirement::Value& wanted) const;
    QString mistakeInBot(const Exercise& exercise, Measure measure) const;
    void reviewSteps(const Exercise& exercise);
    void reviewSolutionNames();
    Result<std::string> passingCode(const Exercise& exercise) const;
    const GameFolder& game() const { return m_exercises.game(); }

    const Exercises& m_exercises;
    std::optional<QStringList> m_scripts; ///< nothing if there are no checks
    bool m_scriptsAreUnknown = false;
    std::vector<Error> m_mistakes;
};

} // namespace palanca
