#pragma once

#include "course/classroom/GradeBook.h"
#include "course/marking/MarkedWork.h"

namespace palanca {

/// Gives a class its marks back, as a file for each learner. It blocks.
class Returning {
    Q_DECLARE_TR_FUNCTIONS(Returning)

public:
    /// It holds none of the row's notes, which can name other learners.
    static Result<MarkedWork> workOf(const Grade& grade, const GradeBook& book,
                                     const MarkBook& marks);

    /// Each goes in a sub-folder like the learner's own in the download, if they had one, so that a
    /// learning platform takes them back. One that fails holds no other back. Says how it went.
    static QString writeAll(const GradeBook& book, const MarkBook& marks, const QString& folder);
};

} // namespace palanca
