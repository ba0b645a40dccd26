#pragma once

#include "course/exercise/Exercises.h"

#include <limits>

namespace palanca {

/// The programs that a folder's tasks start from and lead to. An error names the file that is to
/// blame. The exercises must outlive it.
class TaskCode {
    Q_DECLARE_TR_FUNCTIONS(TaskCode)

public:
    static constexpr int everyStep = std::numeric_limits<int>::max();
    static constexpr qsizetype mostDecoys = 3;

    /// `original` stands in for the folder's game.cpp, which its author may be editing.
    explicit TaskCode(const Exercises& exercises, std::optional<std::string> original = {});

    /// The original, with the earlier tasks done if they build on each other.
    Result<std::string> sound(const QString& id) const;
    /// The same after the last task.
    Result<std::string> finished() const;
    /// What the learner is given: with the bug planted, or the lines shuffled. For a prediction,
    /// also one on a lesson's page, it is the program that is asked about.
    Result<std::string> start(const QString& id) const;
    /// What the solution applies to.
    Result<std::string> unsolved(const QString& id) const;
    /// As far as that step, from 1.
    Result<std::string> solved(const QString& id, int step = everyStep) const;
    /// The programs that draw a prediction's wrong pictures.
    Result<std::vector<std::string>> decoys(const QString& id) const;

    /// Whether doing it leaves the learner's own code with other lines than it had.
    bool bringsLines(const QString& id) const;

private:
    bool leavesCode(const Exercise& exercise) const;
    Result<std::string> after(std::size_t tasks) const;
    Result<std::string> programOf(const QString& id, Result<std::string> base) const;
    Result<std::string> edited(const Result<std::string>& source, const QString& file) const;
    Result<std::string> solvedFrom(const Result<std::string>& source, const QString& id,
                                   int step) const;
    bool isOfKind(const QString& id, Exercise::Kind kind) const;
    bool has(const QString& file) const;

    const Exercises& m_exercises;
    Result<std::string> m_original;
};

} // namespace palanca
