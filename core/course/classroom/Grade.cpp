#include "course/classroom/Grade.h"

#include <cmath>
#include <functional>

namespace palanca {
namespace {

template <class Measure> double sumOverMarks(const Grade& grade, Measure measure) {
    double sum = 0;
    for (const std::vector<ExerciseMark>& game : grade.marks)
        for (const ExerciseMark& mark : game) sum += std::invoke(measure, mark);
    return sum;
}

double inHundredths(double points) { return std::round(100 * points) / 100; }

int countOfOutcome(const Grade& grade, ExerciseMark::Outcome outcome) {
    return int(sumOverMarks(
        grade, [outcome](const ExerciseMark& mark) { return mark.outcome == outcome ? 1 : 0; }));
}

} // namespace

QString ExerciseMark::sign() const {
    return isPartial() ? "◐" : QStringList{"–", "✗", "✓", "?", "✎"}.at(int(outcome));
}

QString ExerciseMark::legend() {
    return tr("✓ passed   ◐ some steps   ✗ not passed   – not started   ? not checked   "
              "✎ marked by hand");
}

QString ExerciseMark::outcomeText() const {
    if (isPartial()) return tr("Steps passed: %1 of %2").arg(stepsPassed()).arg(steps.size());
    return QStringList{tr("Not started"), tr("Not passed"), tr("Passed"), tr("Not checked"),
                       tr("Marked by hand")}
        .at(int(outcome));
}

QString ExerciseMark::helpText() const {
    QStringList parts;
    if (record.hintsOpened == 1) parts << tr("1 hint");
    if (record.hintsOpened > 1) parts << tr("%1 hints").arg(record.hintsOpened);
    if (record.solutionOpened) parts << tr("solution");
    return parts.join(" + ");
}

double ExerciseMark::credit() const {
    return steps.empty() ? 0 : double(stepsPassed()) / double(steps.size());
}

QString ExerciseMark::stepsText() const {
    return QString("%1/%2").arg(stepsPassed()).arg(steps.size());
}

int Grade::passed() const { return countOfOutcome(*this, ExerciseMark::Outcome::Passed); }

int Grade::stepsPassed() const { return int(sumOverMarks(*this, &ExerciseMark::stepsPassed)); }

double Grade::points() const { return inHundredths(sumOverMarks(*this, &ExerciseMark::credit)); }

std::optional<double> Grade::pointsAt(std::size_t judge) const {
    std::optional<double> sum;
    for (const ExerciseMark& mark : marks.at(judge))
        if (!mark.steps.empty()) sum = sum.value_or(0) + mark.credit();
    return sum ? std::optional(inHundredths(*sum)) : std::nullopt;
}

bool Grade::hasTotal() const {
    return wasRead &&
           (stepsPassed() > 0 || countOfOutcome(*this, ExerciseMark::Outcome::NotChecked) == 0);
}

QStringList Grade::notesGiven(const Marks& teachers) const {
    QStringList titles;
    for (const OwnGame& game : ownGames)
        if (std::ranges::count(teachers.games, game.name, &GameMarks::folder) == 0)
            titles << game.title;
    if (titles.isEmpty()) return notes;
    return notes + QStringList{tr("Games with no marks: %1.").arg(asShortList(titles))};
}

} // namespace palanca
