#include "course/sending/Returning.h"

#include "course/sending/GameToMark.h"
#include "course/setwork/ExerciseTitle.h"
#include "system/Names.h"

#include <QSet>

namespace palanca {
namespace {

MarkedWork::Item returnedItem(const Judge& judge, std::size_t index, const ExerciseMark& mark,
                              const Marks& byHand) {
    const Exercise& exercise = judge.exercise(index);
    MarkedWork::Item item{titleOfExercise(judge.exercises, exercise.id)};
    if (exercise.kind == Exercise::Kind::ByHand) {
        item.isByHand = true;
        item.most = exercise.points;
        item.earned = byHand.task(judge.game().id, exercise.id, item.most);
        return item;
    }
    item.most = int(exercise.steps.size());
    if (mark.outcome != ExerciseMark::Outcome::NotChecked) item.earned = mark.stepsPassed();
    if (mark.outcome == ExerciseMark::Outcome::NotStarted) item.why = mark.outcomeText();
    if (mark.outcome == ExerciseMark::Outcome::NotPassed) item.why = mark.message;
    return item;
}

void addWritten(MarkedWork::Game& game, const GameToMark& marked, const GameMarks& written,
                const Rubric& rubric) {
    if (rubric.totalOf(written.criteria))
        for (const Rubric::Criterion& criterion : rubric.criteria)
            game.rubric.push_back({{criterion.title, {}},
                                   true,
                                   criterion.pointsIn(written.criteria),
                                   criterion.most});
    game.remark = written.remark;
    game.comments = written.comments;
    if (!game.comments.empty()) game.source = marked.source;
}

} // namespace

Result<MarkedWork> Returning::workOf(const Grade& grade, const GradeBook& book,
                                     const MarkBook& marks) {
    MarkedWork work{grade.sender.name(), book.work ? book.work->title : QString(), grade.saved};
    if (!grade.wasRead) {
        work.trouble = tr("No work of yours could be read. Hand it in again.");
        return work;
    }
    const Result<HandIn> handIn = grade.sender.work();
    if (!handIn)
        return Error{
            tr("“%1” has gone or changed since it was graded. Put it back, or grade again.")
                .arg(grade.sender.file())};
    const Marks byHand = book.marksOf(grade, marks);
    std::vector<MarkedWork::Game> judged;
    for (std::size_t j = 0; j < book.judges.size(); j++) {
        const Judge& judge = book.judges[j];
        judged.push_back({judge.game().title});
        // With no assignment, a game that they never opened was not asked of them.
        for (std::size_t i = 0;
             i < judge.count() && (book.work || !grade.judgedGames[qsizetype(j)].isEmpty()); i++)
            judged.back().exercises.push_back(returnedItem(judge, i, grade.marks[j][i], byHand));
    }
    const bool hasRubric = !book.work || book.work->asksForOwnGame;
    for (const GameToMark& marked : GameToMark::allIn(*handIn, grade, book)) {
        const GameMarks written = marked.marksIn(byHand);
        // What was said about other work went back with that, unless it was said just now.
        if (written.isEmpty() || (!marked.isPartOfWork && !written.wereGivenOn(grade.saved)))
            continue;
        addWritten(marked.judge ? judged[*marked.judge]
                                : work.games.emplace_back(MarkedWork::Game{marked.game.title}),
                   marked, written, hasRubric ? book.rubricIn(marks) : Rubric());
    }
    std::ranges::copy_if(judged, std::back_inserter(work.games),
                         [](const MarkedWork::Game& game) { return !game.exercises.empty(); });
    return work;
}

QString Returning::writeAll(const GradeBook& book, const MarkBook& marks, const QString& folder) {
    QSet<QString> taken;
    Failure firstFailure;
    int written = 0;
    for (const Grade& grade : book.rows) {
        const QString own = grade.sender.folder.section('/', 0, -1, QString::SectionSkipEmpty);
        const QString wanted =
            (own.isEmpty() ? QString() : portablePath(own) + '/') + asFileName(grade.name());
        QString name = wanted;
        for (int number = 2; taken.contains(name.toCaseFolded()); number++)
            name = numberedName(wanted, '-', number);
        taken << name.toCaseFolded();
        const Result<MarkedWork> work = workOf(grade, book, marks);
        const Failure failure =
            work ? work->write(folder + '/' + name + '.' + MarkedWork::suffix) : work.error();
        if (!failure) written++;
        if (!firstFailure) firstFailure = failure;
    }
    const QString done =
        tr("Files written in “%1”: %2 of %3.")
            .arg(folder, QString::number(written), QString::number(book.rows.size()));
    return done + ' ' + (firstFailure ? firstFailure->message : tr("Give each learner theirs."));
}

} // namespace palanca
