#pragma once

#include "course/classroom/Grade.h"
#include "course/classroom/Judge.h"
#include "course/setwork/SetWorkGames.h"

namespace palanca {

/// A class's table.
struct GradeBook {
    /// These two leave out the tasks that are marked by hand.
    int exerciseCount() const;
    int stepCount() const;
    /// Such as 3/5, or a question mark if there is none.
    QString total(const Grade& grade) const;
    /// What the teacher wrote about that learner, for this work.
    Marks marksOf(const Grade& grade, const MarkBook& marks) const;
    /// What the learners' own games are marked by.
    Rubric rubricIn(const MarkBook& marks) const;

    /// Where the row belongs, by the learner's name.
    std::size_t placeFor(const Grade& grade) const;
    void add(const Grade& grade);

    QString folder{}; ///< the download, which may be a ZIP
    std::vector<Judge> judges{};
    std::vector<Grade> rows{};
    QStringList notes{};           ///< about the download as a whole
    std::optional<SetWork> work{}; ///< the assignment that the judges stand for, if there is one
    SetWorkGames lessons{};        ///< keeps the folders of its judges
};

} // namespace palanca
