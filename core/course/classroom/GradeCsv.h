#pragma once

#include "course/classroom/GradeBook.h"
#include "system/Csv.h"

namespace palanca {

/// A class's table for a spreadsheet. docs/grading.md lists the columns.
class GradeCsv {
    Q_DECLARE_TR_FUNCTIONS(GradeCsv)

public:
    static QByteArray of(const GradeBook& book, Language language, Csv::Separator separator);

private:
    static QStringList headings(const GradeBook& book, Language language);
    static QStringList cells(const GradeBook& book, const Grade& grade);
};

} // namespace palanca
