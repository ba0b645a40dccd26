#pragma once

#include "content/workspace/ExerciseRecord.h"
#include "course/classroom/Sender.h"
#include "course/marking/MarkBook.h"

namespace palanca {

/// How one learner did at one exercise.
struct ExerciseMark {
    Q_DECLARE_TR_FUNCTIONS(ExerciseMark)

public:
    enum class Outcome { NotStarted, NotPassed, Passed, NotChecked, ByHand };

    /// A sign that needs no colour, and no translation.
    QString sign() const;
    static QString legend();
    QString outcomeText() const;
    /// The hints and the solution that were opened, in a few words. Empty if there were none.
    QString helpText() const;

    int stepsPassed() const { return int(std::ranges::count(steps, true)); }
    /// From 0 to 1: the share of its steps that passed.
    double credit() const;
    bool isPartial() const { return outcome == Outcome::NotPassed && stepsPassed() > 0; }
    /// Such as 3/4.
    QString stepsText() const;

    Outcome outcome = Outcome::NotStarted;
    QString message{};
    QString trouble{};         ///< where the game does not build, crashes or hangs, if it does
    std::vector<bool> steps{}; ///< which of them passed; empty if it was not checked
    ExerciseRecord record{};   ///< as the hand-in tells it
    bool wasTried = false;     ///< as against being left alone in a game that was worked on
};

/// One learner's row.
struct Grade {
    Q_DECLARE_TR_FUNCTIONS(Grade)

public:
    struct OwnGame {
        QString name; ///< in the hand-in
        QString title;
    };

    int passed() const;
    int stepsPassed() const;
    /// One for each exercise that is passed, and a share of one for each that is partly so.
    double points() const;
    /// Those at one judge's game. Nothing if none of its exercises was checked.
    std::optional<double> pointsAt(std::size_t judge) const;
    /// False if nothing could be read, or if it would be 0 with something not checked.
    bool hasTotal() const;
    /// With one more for the games of their own that the teacher has yet to mark.
    QStringList notesGiven(const Marks& teachers) const;
    /// The learner, or else the file of a hand-in that could not be read.
    QString name() const { return sender.distinctName(); }

    Sender sender;
    bool wasRead = false;
    QString learner{}; ///< as their work has it
    QDateTime saved{};
    QStringList notes{};
    std::vector<std::vector<ExerciseMark>> marks{}; ///< by judge, then by exercise
    QStringList judgedGames{}; ///< by judge: the name of the latest game that it marked, if any
    std::vector<OwnGame> ownGames{};
};

} // namespace palanca
