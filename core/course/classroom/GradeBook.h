#pragma once

#include "content/workspace/ExerciseRecord.h"
#include "course/classroom/Archive.h"
#include "course/exercise/Exercises.h"

#include <QDateTime>

namespace palanca {

/// A game of the teacher's: its exercises, and the files that check them.
struct Judge {
    Q_DECLARE_TR_FUNCTIONS(Judge)

public:
    static Result<Judge> of(const GameFolder& game);
    /// Every stock game that has exercises.
    static Result<std::vector<Judge>> stock();

    const GameFolder& game() const { return exercises.game(); }

    Exercises exercises;
    FileSet files{};
};

/// How one learner did at one exercise.
struct ExerciseMark {
    Q_DECLARE_TR_FUNCTIONS(ExerciseMark)

public:
    enum class Outcome { NotStarted, NotPassed, Passed, NotChecked };

    /// A sign that needs no colour, and no translation.
    QString sign() const;
    QString outcomeText() const;
    /// The hints and the solution that were opened, in a few words. Empty if there were none.
    QString helpText() const;

    Outcome outcome = Outcome::NotStarted;
    QString message{};
    QString trouble{};       ///< where the game does not build, crashes or hangs, if it does
    ExerciseRecord record{}; ///< as the hand-in tells it
};

/// One hand-in's row.
struct Grade {
    int passed() const;
    /// False if it could not be read, or if it would be 0 with something not checked.
    bool hasTotal() const;
    /// The learner, or else the file of a hand-in that could not be read.
    QString name() const;

    QString file; ///< from the graded folder
    QString learner{};
    QDateTime saved{};
    QStringList notes{};
    std::vector<std::vector<ExerciseMark>> marks{}; ///< by judge, then by exercise
};

/// A class's table.
struct GradeBook {
    int exerciseCount() const;
    /// Such as 3/5, or a question mark if there is none.
    QString total(const Grade& grade) const;
    /// Where the row belongs, by the learner's name.
    std::size_t placeFor(const Grade& grade) const;
    void add(const Grade& grade);

    QString folder{};
    std::vector<Judge> judges{};
    std::vector<Grade> rows{};
};

} // namespace palanca
