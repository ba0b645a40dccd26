#pragma once

#include "content/workspace/ExerciseRecord.h"
#include "course/exercise/Verdict.h"

namespace palanca {

/// One check of one exercise.
struct Attempt {
    std::string source{}; ///< as it was when the check began
    /// A failure is a mistake in the exercise, not in the game.
    Result<Verdict> verdict = Error{};
    bool passedANewStep = false;
    Problems notes{}; ///< of a failed one, on the lines that the learner added

    /// Of the first step that failed; null if none did.
    const Finding* firstFailure() const;
    /// Why the code does not build; null if it does. Such a check says nothing about any step.
    const Finding* buildFailure() const;
};

/// Where a learner stands with one exercise, put into words.
struct ExerciseSheet {
    Q_DECLARE_TR_FUNCTIONS(ExerciseSheet)

public:
    // Each starts a line of the page, so that colour is never the only signal.
    static constexpr QChar metMark = u'✓';
    static constexpr QChar failedMark = u'✗';
    static constexpr QChar pendingMark = u'○';
    static constexpr int stepHeading = 3;
    static constexpr int hintHeading = 4;

    Exercise exercise;
    ExerciseRecord record{};
    std::optional<Attempt> attempt{}; ///< the latest since the game was opened
    int hintsShown = 0;
    bool hasSolution = false;
    bool isOnLoan = false; ///< the editor shows the task's program, and not the learner's

    /// The first that is not passed, or the number of steps if they all are.
    std::size_t presentStep() const;
    /// The place in the code for the present step, for findCodePlace(); may be empty.
    QString section() const;
    /// The answer can be written and changed until the first check.
    bool takesPrediction() const;
    bool passesNow() const { return !buildFailure() && presentStep() == exercise.steps.size(); }
    /// Why the solution may not be seen now; empty if it may.
    QString whySolutionIsShut() const;
    const Finding* buildFailure() const { return attempt ? attempt->buildFailure() : nullptr; }

    /// The page. Besides a lesson's links it has `moment:N` for the present step's requirement N,
    /// `goto:LINE` and `history:`. Its listings are left as links.
    QString markdown(Language language) const;
    /// A short sentence about the latest check.
    QString status(const std::string& presentSource, Language language) const;

private:
    const Verdict* verdict() const;
    bool stepPassed(std::size_t step) const;
    QStringList stepParagraphs(std::size_t step, Language language) const;
    static QString evidence(const Finding& finding, std::size_t index, Language language);
    QStringList noteParagraphs() const;
    QStringList hintParagraphs() const;
    QStringList closingParagraphs() const;
    QStringList answerParagraphs() const;
    QString answerStatus() const;
};

} // namespace palanca
