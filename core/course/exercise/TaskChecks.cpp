#include "course/exercise/TaskChecks.h"

#include "course/exercise/Checker.h"
#include "course/exercise/PredictionRun.h"

namespace palanca {
namespace {

Result<std::string> sourceToCheck(const Submission& submission, const Exercise& task,
                                  CodeToCheck which) {
    const TaskCode code(submission.exercises, submission.original);
    if (task.question()) return submission.source; // which plays no part
    if (which == CodeToCheck::Solved) return code.solved(task.id);
    const bool isUnbegun = task.kind == Exercise::Kind::Mend && which == CodeToCheck::Untouched;
    return which == CodeToCheck::Start || isUnbegun ? code.start(task.id) : submission.source;
}

Result<QString> rightAnswerTo(const Submission& submission, const Exercise& task) {
    const Result<Prediction> prediction =
        Prediction::of(TaskCode(submission.exercises, submission.original),
                       submission.exercises.game(), task.id, *task.question());
    const Result<RealAnswer> real =
        prediction ? PredictionRun::runAndWait(*prediction) : prediction.error();
    if (real) return real->text.in(Language::English);
    if (real.error().isTheComputers) return real.error();
    return Error{QString("%1:%2: %3")
                     .arg(submission.exercises.path(Language::English), QString::number(task.line),
                          real.error().message)};
}

/// Tasks in a row that have the same code share one submission, and so its builds.
Result<std::vector<Submission>> submissionsOf(const Submission& whole, CodeToCheck which) {
    std::vector<Submission> parts;
    for (const QString& id : whole.ids) {
        const Exercise* task = whole.exercises.find(id, Language::English);
        if (task && task->kind == Exercise::Kind::ByHand) continue;
        if (task && which == CodeToCheck::Solved && !task->question() &&
            !whole.exercises.hasSolution(id))
            continue;
        const Result<std::string> source = task ? sourceToCheck(whole, *task, which) : whole.source;
        if (!source) return source.error();
        const Result<std::string> original =
            task && !task->question() ? TaskCode(whole.exercises, whole.original).unsolved(id)
                                      : whole.original;
        if (!original) return original.error();
        if (parts.empty() || parts.back().source != *source || parts.back().original != *original) {
            parts.push_back(whole);
            parts.back().source = *source;
            parts.back().original = *original;
            parts.back().ids.clear();
        }
        parts.back().ids << id;
        if (!task || !task->question() || which != CodeToCheck::Solved) continue;
        const Result<QString> answer = rightAnswerTo(whole, *task);
        if (!answer) return answer.error();
        parts.back().answers[id] = *answer;
    }
    return parts;
}

} // namespace

Result<std::vector<Verdict>> checkTasks(const Submission& submission, CodeToCheck code,
                                        int workers) {
    const Result<std::vector<Submission>> parts = submissionsOf(submission, code);
    if (!parts) return parts.error();
    std::vector<Verdict> all;
    for (const Submission& part : *parts) {
        Result<std::vector<Verdict>> verdicts = Checker::checkAndWait(part, workers);
        if (!verdicts) return verdicts;
        all.insert(all.end(), verdicts->begin(), verdicts->end());
    }
    return all;
}

} // namespace palanca
