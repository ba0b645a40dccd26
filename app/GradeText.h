#pragma once

#include "course/classroom/StuckSteps.h"

namespace palanca {

/// Prints a class's table in a terminal.
class GradeText {
    Q_DECLARE_TR_FUNCTIONS(GradeText)

public:
    static void printTable(const GradeBook& book, const MarkBook& marks, Language language);
    static void printStuck(const std::vector<StuckStep>& steps);

private:
    static QStringList cellsOf(const GradeBook& book, const Grade& grade);
    static QStringList linesUnder(const GradeBook& book, const Grade& grade, const MarkBook& marks);
    static void printKey(const GradeBook& book, Language language);
};

} // namespace palanca
