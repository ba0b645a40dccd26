#include "course/classroom/GradeJson.h"

#include <array>

namespace palanca::gradeJson {
namespace {

QJsonValue pointsOrNull(std::optional<int> points) {
    return points ? QJsonValue(*points) : QJsonValue();
}

QJsonObject markAsJson(const Judge& judge, const Exercise& exercise, const ExerciseMark& mark,
                       const Marks& teachers) {
    constexpr std::array outcomes{"not_started", "not_passed", "passed", "not_checked", "by_hand"};
    QJsonObject json{{"game", judge.game().id},
                     {"exercise", exercise.id},
                     {"outcome", outcomes.at(std::size_t(mark.outcome))},
                     {"message", mark.message},
                     {"prediction", mark.record.prediction},
                     {"answer", mark.record.answer},
                     {"hints", mark.record.hintsOpened},
                     {"solution", mark.record.solutionOpened},
                     {"steps", int(exercise.steps.size())},
                     {"steps_passed", mark.stepsPassed()},
                     {"credit", mark.credit()}};
    if (exercise.kind != Exercise::Kind::ByHand) return json;
    json["points"] = pointsOrNull(teachers.task(judge.game().id, exercise.id, exercise.points));
    json["of"] = exercise.points;
    return json;
}

QJsonValue ownGameAsJson(const GameMarks* game, const Rubric& rubric) {
    if (!game) return {};
    QJsonArray criteria;
    for (const Rubric::Criterion& criterion : rubric.criteria)
        criteria << QJsonObject{{"title", criterion.title},
                                {"points", pointsOrNull(criterion.pointsIn(game->criteria))},
                                {"of", criterion.most}};
    return QJsonObject{{"title", game->title},
                       {"points", pointsOrNull(rubric.totalOf(game->criteria))},
                       {"of", rubric.most()},
                       {"criteria", criteria}};
}

QJsonObject gradeAsJson(const GradeBook& book, const Grade& grade, const MarkBook& marks) {
    const Marks teachers = book.marksOf(grade, marks);
    QJsonArray exercises;
    for (std::size_t game = 0; game < book.judges.size(); game++)
        for (std::size_t i = 0; i < book.judges[game].count(); i++)
            exercises << markAsJson(book.judges[game], book.judges[game].exercise(i),
                                    grade.marks[game][i], teachers);
    QJsonArray earlier;
    for (const Delivery* delivery : grade.sender.earlier()) earlier << delivery->file;
    QJsonArray ownGames;
    for (const Grade::OwnGame& game : grade.ownGames) ownGames << game.title;
    return {{"file", grade.sender.file()},
            {"learner", grade.learner},
            {"name", grade.name()},
            {"saved", grade.saved.toUTC().toString(Qt::ISODate)},
            {"earlier", earlier},
            {"assignment", book.work ? book.work->title : QString()},
            {"passed", grade.passed()},
            {"points", grade.points()},
            {"of", book.exerciseCount()},
            {"notes", QJsonArray::fromStringList(grade.notesGiven(teachers))},
            {"exercises", exercises},
            {"own_games", ownGames},
            {"rubric", ownGameAsJson(teachers.ownGame(), book.rubricIn(marks))},
            {"comments", QJsonArray::fromStringList(teachers.commentLines())}};
}

} // namespace

QJsonArray rowsOf(const GradeBook& book, const MarkBook& marks) {
    QJsonArray rows;
    for (const Grade& grade : book.rows) rows << gradeAsJson(book, grade, marks);
    return rows;
}

QJsonArray of(const std::vector<StuckStep>& steps) {
    QJsonArray all;
    for (const StuckStep& stuck : steps)
        all << QJsonObject{
            {"game", stuck.game},         {"exercise", stuck.exercise},
            {"step", stuck.step},         {"learners", QJsonArray::fromStringList(stuck.learners)},
            {"tried", stuck.tried},       {"failure", stuck.failure},
            {"failed_so", stuck.failedSo}};
    return all;
}

} // namespace palanca::gradeJson
