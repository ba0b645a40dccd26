#pragma once

#include "course/classroom/GradeBook.h"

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

private:
    static Result<GradeBook> bookOf(const SetWork& assignment);
    static Result<GradeBook> bookOfNamed(SetWork assignment);
};

} // namespace palanca
