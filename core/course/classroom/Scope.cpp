#include "course/classroom/Scope.h"

#include "course/classroom/Matching.h"

#include <QJsonDocument>

namespace palanca {
namespace {

/// What a class's work says about what they were asked for.
struct ClassSurvey {
    std::map<QByteArray, int> assignments{}; ///< how many name each
    int couldName = 0;
    QSet<QString> started{};
};

ClassSurvey surveyOfClass(const std::vector<Sender>& senders, const std::vector<Judge>& judges) {
    ClassSurvey survey;
    for (const Sender& sender : senders) {
        const Result<HandIn> work = sender.work();
        if (!work) continue;
        if (sender.deliveries.front().kind != Delivery::Kind::Code) survey.couldName++;
        if (const Result<SetWork> named = SetWork::fromJson(work->assignment))
            survey.assignments[QJsonDocument(named->toJson()).toJson()]++;
        for (const Judge& judge : judges)
            if (!matching::gamesFor(judge, judges, *work).empty())
                survey.started << judge.game().id;
    }
    return survey;
}

/// It takes half of the class, so that one learner's file cannot hide the others' work.
std::optional<SetWork> assignmentOfClass(const ClassSurvey& survey) {
    std::map<QString, int> byId;
    std::optional<SetWork> commonest;
    int most = 0;
    for (const auto& [json, count] : survey.assignments) {
        const Result<SetWork> named = SetWork::fromJson(QJsonDocument::fromJson(json).object());
        if (!named) continue;
        byId[named->id] += count; // the teacher may have changed it meanwhile
        if (count > most) commonest = *named;
        most = std::max(most, count);
    }
    return commonest && 2 * byId[commonest->id] >= survey.couldName ? commonest : std::nullopt;
}

/// A class that takes the course is seldom through it, and may never see the stock games.
std::vector<Judge> judgesInUse(std::vector<Judge> judges, const ClassSurvey& survey) {
    const auto isStarted = [&](const Judge& judge) {
        return survey.started.contains(judge.game().id);
    };
    const bool takesCourse = std::ranges::any_of(
        judges, [&](const Judge& judge) { return judge.game().isChapter() && isStarted(judge); });
    std::erase_if(judges, [&](const Judge& judge) {
        return takesCourse ? !isStarted(judge) : judge.game().isChapter();
    });
    return judges;
}

} // namespace

Result<GradeBook> Scope::bookFor(const std::vector<Sender>& senders) const {
    if (work) return bookOf(*work);
    if (!judges.empty()) return GradeBook{.judges = judges};

    Result<std::vector<Judge>> shipped = Judge::ofEach(GameFolder::shipped());
    if (!shipped) return shipped.error();
    const ClassSurvey survey = surveyOfClass(senders, *shipped);
    GradeBook book{.judges = isEverything ? *shipped : judgesInUse(*shipped, survey)};
    for (Judge& judge : book.judges) judge.isBrief = judge.game().isChapter();
    if (const std::optional<SetWork> named = assignmentOfClass(survey); named && !isEverything) {
        Result<GradeBook> assigned = bookOfNamed(*named);
        if (assigned) return assigned;
        book.notes << tr("The assignment that the hand-ins name cannot be used. %1")
                          .arg(asPlainLine(assigned.error().message, SetWork::longestNote));
    }
    return book;
}

Result<GradeBook> Scope::bookOf(const SetWork& assignment) {
    const Result<SetWorkGames> games = SetWorkGames::of(assignment);
    if (!games) return games.error();
    GradeBook book{.work = assignment, .lessons = *games};
    for (std::size_t i = 0; i < assignment.parts.size(); i++) {
        const SetWork::Part& part = assignment.parts[i];
        if (part.exercises.isEmpty()) continue;
        const Result<Judge> judge = Judge::of(games->games().at(i), part.exercises);
        if (!judge) return judge.error();
        book.judges.push_back(*judge);
    }
    return book;
}

/// The teacher's own lessons are in the assignment's file: a learner's copy never judges.
Result<GradeBook> Scope::bookOfNamed(SetWork assignment) const {
    const Result<SetWork> kept = findKept ? findKept(assignment) : Error{};
    if (kept) assignment = *kept;
    assignment.title = asPlainLine(assignment.title, SetWork::longestTitle);
    QStringList notes{
        tr("This covers the assignment “%1”, which the hand-ins name.").arg(assignment.title)};
    const auto needsFile = [](const SetWork::Part& part) { return part.isTeachers; };
    if (!kept && std::erase_if(assignment.parts, needsFile) > 0)
        notes << tr("Your own lessons in it are left out. Grade by its file to have them checked.");
    Result<GradeBook> book = bookOf(assignment);
    if (book) book->notes = notes;
    return book;
}

} // namespace palanca
