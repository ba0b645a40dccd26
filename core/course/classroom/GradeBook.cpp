#include "course/classroom/GradeBook.h"

#include "system/Files.h"

#include <QCollator>
#include <QFileInfo>

namespace palanca {

Result<Judge> Judge::of(const GameFolder& game) {
    const Result<Exercises> exercises = Exercises::read(game);
    if (!exercises) return exercises.error();
    if (exercises->isEmpty())
        return Error{tr("“%1” has no exercises to grade by.").arg(game.reference())};
    Judge judge{*exercises};
    for (const char* name :
         {"game.cpp", "game.json", "bot.cpp", "checks.cpp", "exercises.en.md", "exercises.es.md"}) {
        if (!QFileInfo::exists(game.file(name))) continue;
        const Result<QByteArray> bytes = Files::read(game.file(name));
        if (!bytes) return bytes.error();
        judge.files[name] = *bytes;
    }
    return judge;
}

Result<std::vector<Judge>> Judge::stock() {
    std::vector<Judge> judges;
    for (const GameFolder& game : GameFolder::stock()) {
        if (const Result<Exercises> exercises = Exercises::read(game);
            exercises && exercises->isEmpty())
            continue;
        const Result<Judge> judge = of(game);
        if (!judge) return judge.error();
        judges.push_back(*judge);
    }
    return judges;
}

QString ExerciseMark::sign() const { return QStringList{"–", "✗", "✓", "?"}.at(int(outcome)); }

QString ExerciseMark::outcomeText() const {
    return QStringList{tr("Not started"), tr("Not passed"), tr("Passed"), tr("Not checked")}.at(
        int(outcome));
}

QString ExerciseMark::helpText() const {
    QStringList parts;
    if (record.hintsOpened == 1) parts << tr("1 hint");
    if (record.hintsOpened > 1) parts << tr("%1 hints").arg(record.hintsOpened);
    if (record.solutionOpened) parts << tr("solution");
    return parts.join(" + ");
}

int Grade::passed() const {
    int count = 0;
    for (const std::vector<ExerciseMark>& game : marks)
        count +=
            int(std::ranges::count(game, ExerciseMark::Outcome::Passed, &ExerciseMark::outcome));
    return count;
}

bool Grade::hasTotal() const {
    const auto hasAny = [this](ExerciseMark::Outcome outcome) {
        return std::ranges::any_of(marks, [outcome](const std::vector<ExerciseMark>& game) {
            return std::ranges::count(game, outcome, &ExerciseMark::outcome) > 0;
        });
    };
    return !learner.isEmpty() && (passed() > 0 || !hasAny(ExerciseMark::Outcome::NotChecked));
}

QString Grade::name() const { return learner.isEmpty() ? file : learner; }

int GradeBook::exerciseCount() const {
    int count = 0;
    for (const Judge& judge : judges) count += int(judge.exercises.ids().size());
    return count;
}

QString GradeBook::total(const Grade& grade) const {
    return !grade.hasTotal() ? "?" : QString("%1/%2").arg(grade.passed()).arg(exerciseCount());
}

std::size_t GradeBook::placeFor(const Grade& grade) const {
    const QCollator alphabet(QLocale{QLocale::Spanish}); // English's order, with a place for Ñ
    const auto comesFirst = [&alphabet](const Grade& one, const Grade& other) {
        const int order = alphabet.compare(one.name(), other.name());
        return order != 0 ? order < 0 : one.file < other.file;
    };
    return std::size_t(std::ranges::upper_bound(rows, grade, comesFirst) - rows.begin());
}

void GradeBook::add(const Grade& grade) {
    rows.insert(rows.begin() + std::ptrdiff_t(placeFor(grade)), grade);
}

} // namespace palanca
