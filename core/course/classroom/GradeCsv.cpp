#include "course/classroom/GradeCsv.h"

namespace palanca {
namespace {

QString gradeResultCell(ExerciseMark::Outcome outcome) {
    if (outcome == ExerciseMark::Outcome::Passed) return "1";
    return outcome == ExerciseMark::Outcome::NotPassed ? "0" : "";
}

} // namespace

QByteArray GradeCsv::of(const GradeBook& book, Language language, Csv::Separator separator) {
    Csv csv(separator, Csv::Framing::ForExcel);
    csv.addRow(headings(book, language));
    for (const Grade& grade : book.rows) csv.addRow(cells(book, grade));
    return csv.table().toUtf8();
}

QStringList GradeCsv::headings(const GradeBook& book, Language language) {
    QStringList results{tr("Learner"), tr("File"), tr("Handed in"), tr("Notes"),
                        tr("Passed, of %1").arg(book.exerciseCount())};
    QStringList details;
    for (const Judge& judge : book.judges) {
        for (const Exercise& exercise : judge.exercises.in(language)) {
            const QString name = judge.game().title.in(language) + ": " + plainTitle(exercise);
            results << name;
            if (!exercise.prediction.isEmpty()) details << tr("%1 (prediction)").arg(name);
            details << tr("%1 (hints opened)").arg(name) << tr("%1 (solution opened)").arg(name);
        }
    }
    QStringList all = results + details;
    std::ranges::transform(all, all.begin(), Csv::text);
    return all;
}

QStringList GradeCsv::cells(const GradeBook& book, const Grade& grade) {
    const bool wasRead = !grade.learner.isEmpty();
    QStringList results{Csv::text(grade.learner), Csv::text(grade.file),
                        grade.saved.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                        Csv::text(grade.notes.join(' ')),
                        grade.hasTotal() ? QString::number(grade.passed()) : QString()};
    QStringList details;
    for (std::size_t game = 0; game < book.judges.size(); game++) {
        const std::vector<Exercise>& exercises = book.judges[game].exercises.in(Language::English);
        for (std::size_t i = 0; i < exercises.size(); i++) {
            const ExerciseMark& mark = grade.marks[game][i];
            results << gradeResultCell(mark.outcome);
            if (!exercises[i].prediction.isEmpty()) details << Csv::text(mark.record.prediction);
            const bool started = wasRead && mark.outcome != ExerciseMark::Outcome::NotStarted;
            for (const int count : {mark.record.hintsOpened, int(mark.record.solutionOpened)})
                details << (started ? QString::number(count) : QString());
        }
    }
    return results + details;
}

} // namespace palanca
