#pragma once

#include "course/classroom/GradeBook.h"

namespace palanca {

/// A step that is the first one not passed, for some learners who tried its exercise.
struct StuckStep {
    Q_DECLARE_TR_FUNCTIONS(StuckStep)

public:
    /// The one that holds up the most learners comes first.
    static std::vector<StuckStep> allIn(const GradeBook& book, Language language);

    /// Who is stuck and how, in sentences.
    QStringList details() const;

    QString game;
    QString exercise;
    int step = 1;    ///< from 1
    QString title{}; ///< of the game, the exercise and the step
    QStringList learners{};
    int tried = 0;     ///< how many learners tried the exercise
    QString failure{}; ///< the commonest, in the words that one of them got
    int failedSo = 0;  ///< how many have that failure

private:
    static std::vector<StuckStep> allAt(const GradeBook& book, std::size_t game, std::size_t index,
                                        Language language);
    static QString titleOf(const Judge& judge, const Exercise& exercise, std::size_t step,
                           Language language);
    void findCommonest(const QStringList& failures);
};

} // namespace palanca
