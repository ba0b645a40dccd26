#pragma once

#include "classroom/GradeBook.h"

namespace palanca {

/// A class's table for a spreadsheet. docs/grading.md lists the columns.
class GradeCsv {
    Q_DECLARE_TR_FUNCTIONS(GradeCsv)

public:
    /// Spreadsheets expect a semicolon where the comma is the decimal mark, as in Spanish.
    enum class Separator : char { Comma = ',', Semicolon = ';' };
    static Separator usualIn(Language language);

    static QByteArray of(const GradeBook& book, Language language, Separator separator);

private:
    static QStringList headings(const GradeBook& book, Language language);
    static QStringList cells(const GradeBook& book, const Grade& grade);
};

} // namespace palanca
