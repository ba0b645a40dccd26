#include "course/classroom/GradeBook.h"

#include <QCollator>

namespace palanca {

int GradeBook::exerciseCount() const {
    int count = 0;
    for (const Judge& judge : judges) count += judge.checkedCount();
    return count;
}

int GradeBook::stepCount() const {
    int count = 0;
    for (const Judge& judge : judges)
        for (std::size_t i = 0; i < judge.count(); i++)
            count += int(judge.exercise(i).steps.size());
    return count;
}

QString GradeBook::total(const Grade& grade) const {
    return !grade.hasTotal() ? "?" : QString("%1/%2").arg(grade.passed()).arg(exerciseCount());
}

Marks GradeBook::marksOf(const Grade& grade, const MarkBook& marks) const {
    const Marks all = marks.marksOf(grade.sender.markedAs);
    return work ? all.forAssignment(work->id) : all;
}

Rubric GradeBook::rubricIn(const MarkBook& marks) const {
    return marks.rubricFor(work ? work->id : QString());
}

std::size_t GradeBook::placeFor(const Grade& grade) const {
    const QCollator alphabet(QLocale{QLocale::Spanish}); // English's order, with a place for Ñ
    const auto comesFirst = [&alphabet](const Grade& one, const Grade& other) {
        const int order = alphabet.compare(one.name(), other.name());
        return order != 0 ? order < 0 : one.sender.key < other.sender.key;
    };
    return std::size_t(std::ranges::upper_bound(rows, grade, comesFirst) - rows.begin());
}

void GradeBook::add(const Grade& grade) {
    rows.insert(rows.begin() + std::ptrdiff_t(placeFor(grade)), grade);
}

} // namespace palanca
