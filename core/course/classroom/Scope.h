#pragma once

#include "course/classroom/GradeBook.h"

#include <functional>

namespace palanca {

/// What a class is graded by. With nothing set, it is the assignment that their hand-ins name, or
/// else everything.
struct Scope {
    Q_DECLARE_TR_FUNCTIONS(Scope)

public:
    /// A table with its judges and no rows. It blocks.
    Result<GradeBook> bookFor(const std::vector<Sender>& senders) const;

    std::vector<Judge> judges{};
    std::optional<SetWork> work{};
    bool isEverything = false; ///< whatever the hand-ins name
    /// Gives the teacher's own copy of the assignment that they name, which has its lessons.
    std::function<Result<SetWork>(const SetWork& named)> findKept{};

private:
    static Result<GradeBook> bookOf(const SetWork& assignment);
    Result<GradeBook> bookOfNamed(SetWork assignment) const;
};

} // namespace palanca
