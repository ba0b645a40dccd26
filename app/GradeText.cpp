#include "GradeText.h"

#include "Command.h"

namespace palanca {

void GradeText::printTable(const GradeBook& book, const MarkBook& marks, Language language) {
    QList<QStringList> lines{{tr("Learner"), tr("Total"), tr("Points")}};
    for (const Judge& judge : book.judges) lines.front() << judge.game().id;
    for (const Grade& grade : book.rows) lines << cellsOf(book, grade);
    for (qsizetype column = 0; column < lines.front().size(); column++) {
        qsizetype width = 0;
        for (const QStringList& line : lines) width = std::max(width, line[column].size());
        for (QStringList& line : lines) line[column] = line[column].leftJustified(width);
    }

    Command::print(lines.takeFirst().join("  ").trimmed());
    for (const Grade& grade : book.rows) {
        Command::print(lines.takeFirst().join("  ").trimmed());
        for (const QString& line : linesUnder(book, grade, marks)) Command::print("    " + line);
    }
    if (!book.notes.isEmpty()) Command::print('\n' + book.notes.join('\n'));
    printKey(book, language);
}

QStringList GradeText::cellsOf(const GradeBook& book, const Grade& grade) {
    QStringList cells{grade.name(), book.total(grade),
                      grade.hasTotal() ? QLocale().toString(grade.points()) : "?"};
    for (const std::vector<ExerciseMark>& game : grade.marks) {
        QStringList signs;
        for (const ExerciseMark& mark : game) signs << mark.sign();
        cells << signs.join(' ');
    }
    return cells;
}

QStringList GradeText::linesUnder(const GradeBook& book, const Grade& grade,
                                  const MarkBook& marks) {
    const Marks teachers = book.marksOf(grade, marks);
    const Rubric rubric = book.rubricIn(marks);
    QStringList lines = grade.notesGiven(teachers);
    const GameMarks* own = teachers.ownGame();
    if (const std::optional<int> total = own ? rubric.totalOf(own->criteria) : std::nullopt)
        lines << tr("Your mark for %1: %2 of %3.")
                     .arg(own->title, QString::number(*total), QString::number(rubric.most()));
    return lines;
}

void GradeText::printKey(const GradeBook& book, Language language) {
    Command::print('\n' + ExerciseMark::legend());
    for (const Judge& judge : book.judges) {
        QStringList titles;
        for (std::size_t i = 0; i < judge.count(); i++)
            titles << plainTitle(judge.exercise(i, language));
        Command::print(judge.game().id + ": " + titles.join(" · "));
    }
    Command::print(tr("With --csv you also get the steps, the predictions, and the hints and "
                      "solutions opened. With --stuck you see where the class is stuck."));
}

void GradeText::printStuck(const std::vector<StuckStep>& steps) {
    if (steps.empty())
        Command::print(StuckStep::tr("No one is stuck on an exercise that they tried."));
    for (const StuckStep& stuck : steps) {
        Command::print(stuck.title);
        for (const QString& line : stuck.details()) Command::print("    " + line);
    }
}

} // namespace palanca
