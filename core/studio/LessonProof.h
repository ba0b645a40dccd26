#pragma once

#include "course/exercise/TaskChecks.h"

#include <functional>

namespace palanca {

/// Builds a folder's game, and tries each exercise with the code that it starts from, which must
/// fail, and with its solution, which must pass. It blocks.
class LessonProof {
    Q_DECLARE_TR_FUNCTIONS(LessonProof)

public:
    struct Outcome {
        QString exercise;
        bool isProven = false;
        QString words{};
    };

    /// `tell` is called as each exercise ends. An error that is the computer's ends the proof.
    static std::vector<Error> mistakesIn(const GameFolder& game, Language language, int workers,
                                         const std::function<void(const Outcome&)>& tell);

private:
    LessonProof(Submission submission, Language language, int workers)
        : m_submission(std::move(submission)), m_language(language), m_workers(workers) {}

    Failure build() const;
    Failure answerPageQuestions() const;
    /// What was proven, in words.
    Result<QString> prove(const Exercise& exercise) const;
    Failure tryStart(const Exercise& exercise) const;
    Failure trySolution(const Exercise& exercise) const;
    Result<Verdict> check(const Exercise& exercise, CodeToCheck code) const;
    Error blame(const Exercise& exercise, const QString& words) const;

    Submission m_submission;
    Language m_language;
    int m_workers;
};

} // namespace palanca
