#include "course/classroom/GradeCsv.h"

namespace palanca {
namespace {

std::optional<double> numberIf(bool isKnown, double value) {
    return isKnown ? std::optional(value) : std::nullopt;
}

} // namespace

QByteArray GradeCsv::of(const GradeBook& book, const MarkBook& marks, Language language,
                        Csv::Separator separator) {
    std::vector<Row> rows;
    for (const Grade& grade : book.rows) rows.push_back({grade, book.marksOf(grade, marks)});
    const auto hasOwnGame = [](const Row& row) { return row.teachers.ownGame() != nullptr; };

    GradeCsv table(book, language, separator);
    table.addLearner();
    table.addResults();
    table.addHelp();
    table.addCredit();
    table.addBriefGames();
    table.addTasksByHand();
    if (book.work ? book.work->asksForOwnGame : std::ranges::any_of(rows, hasOwnGame))
        table.addOwnGame(book.rubricIn(marks));
    table.add(tr("Comments"),
              [](const Row& row) { return Csv::text(row.teachers.commentLines().join(" | ")); });

    QStringList headings;
    for (const Column& column : table.m_columns) headings << Csv::text(column.heading);
    table.m_csv.addRow(headings);
    for (const Row& row : rows) {
        QStringList cells;
        for (const Column& column : table.m_columns) cells << column.cell(row);
        table.m_csv.addRow(cells);
    }
    return table.m_csv.table().toUtf8();
}

GradeCsv::GradeCsv(const GradeBook& book, Language language, Csv::Separator separator)
    : m_book(book), m_language(language), m_csv(separator, Csv::Framing::ForExcel) {
    for (std::size_t game = 0; game < book.judges.size(); game++) {
        const Judge& judge = book.judges[game];
        for (std::size_t i = 0; i < judge.count(); i++) {
            const Exercise& exercise = judge.exercise(i, language);
            const QString name = judge.game().title.in(language) + ": " + plainTitle(exercise);
            if (judge.isByHand(i))
                m_byHand.push_back({game, i, &exercise, name});
            else if (!judge.isBrief)
                m_checked.push_back({game, i, &exercise, name});
        }
    }
}

void GradeCsv::addLearner() {
    add(tr("Learner"), [](const Row& row) {
        const bool isKnown = row.grade.wasRead || !row.grade.sender.given.isEmpty();
        return isKnown ? Csv::text(row.grade.sender.name()) : QString();
    });
    add(tr("File"), [](const Row& row) { return Csv::text(row.grade.sender.file()); });
    add(tr("Handed in"),
        [](const Row& row) { return row.grade.saved.toLocalTime().toString("yyyy-MM-dd HH:mm"); });
    add(tr("Notes"),
        [](const Row& row) { return Csv::text(row.grade.notesGiven(row.teachers).join(' ')); });
}

void GradeCsv::addResults() {
    addNumber(tr("Passed, of %1").arg(m_book.exerciseCount()),
              [](const Row& row) { return numberIf(row.grade.hasTotal(), row.grade.passed()); });
    for (const Place& place : m_checked)
        addNumber(place.name, [place](const Row& row) {
            const ExerciseMark& mark = place.in(row);
            return numberIf(!mark.steps.empty(), mark.outcome == ExerciseMark::Outcome::Passed);
        });
}

void GradeCsv::addHelp() {
    for (const Place& place : m_checked) {
        const auto isStarted = [place](const Row& row) {
            return row.grade.wasRead && place.in(row).outcome != ExerciseMark::Outcome::NotStarted;
        };
        if (!place.exercise->prediction.isEmpty() || place.exercise->question())
            add(tr("%1 (prediction)").arg(place.name),
                [place](const Row& row) { return Csv::text(place.in(row).record.prediction); });
        addNumber(tr("%1 (hints opened)").arg(place.name), [place, isStarted](const Row& row) {
            return numberIf(isStarted(row), place.in(row).record.hintsOpened);
        });
        addNumber(tr("%1 (solution opened)").arg(place.name), [place, isStarted](const Row& row) {
            return numberIf(isStarted(row), place.in(row).record.solutionOpened);
        });
    }
}

void GradeCsv::addCredit() {
    addNumber(tr("Points, of %1").arg(m_book.exerciseCount()),
              [](const Row& row) { return numberIf(row.grade.hasTotal(), row.grade.points()); });
    addNumber(tr("Steps passed, of %1").arg(m_book.stepCount()), [](const Row& row) {
        return numberIf(row.grade.hasTotal(), row.grade.stepsPassed());
    });
    for (const Place& place : m_checked) {
        const std::size_t steps = place.exercise->steps.size();
        if (steps == 1) continue;
        addNumber(tr("%1 (steps, of %2)").arg(place.name, QString::number(steps)),
                  [place](const Row& row) {
                      return numberIf(!place.in(row).steps.empty(), place.in(row).stepsPassed());
                  });
    }
}

void GradeCsv::addBriefGames() {
    for (std::size_t game = 0; game < m_book.judges.size(); game++) {
        const Judge& judge = m_book.judges[game];
        if (!judge.isBrief) continue;
        addNumber(
            tr("%1 (points, of %2)")
                .arg(judge.game().title.in(m_language), QString::number(judge.checkedCount())),
            [game](const Row& row) { return row.grade.pointsAt(game); });
    }
}

void GradeCsv::addTasksByHand() {
    for (const Place& place : m_byHand)
        addNumber(
            tr("%1 (by hand, of %2)").arg(place.name, QString::number(place.exercise->points)),
            [this, place](const Row& row) {
                return row.teachers.task(m_book.judges[place.game].game().id, place.exercise->id,
                                         place.exercise->points);
            });
}

void GradeCsv::addOwnGame(const Rubric& rubric) {
    const auto givenIn = [](const Row& row) {
        return row.teachers.ownGame() ? row.teachers.ownGame()->criteria : PointsGiven();
    };
    add(tr("Own game"), [](const Row& row) {
        return row.teachers.ownGame() ? Csv::text(row.teachers.ownGame()->title) : QString();
    });
    addNumber(tr("Own game, of %1").arg(rubric.most()),
              [rubric, givenIn](const Row& row) { return rubric.totalOf(givenIn(row)); });
    for (const Rubric::Criterion& criterion : rubric.criteria)
        addNumber(
            tr("%1 (of %2)").arg(criterion.title, QString::number(criterion.most)),
            [criterion, givenIn](const Row& row) { return criterion.pointsIn(givenIn(row)); });
}

void GradeCsv::add(const QString& heading, std::function<QString(const Row&)> cell) {
    m_columns.push_back({heading, std::move(cell)});
}

void GradeCsv::addNumber(const QString& heading,
                         std::function<std::optional<double>(const Row&)> value) {
    add(heading,
        [this, value = std::move(value)](const Row& row) { return m_csv.number(value(row)); });
}

} // namespace palanca
