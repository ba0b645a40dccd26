#include "studio/LessonProof.h"

#include "content/lesson/Teaching.h"
#include "course/exercise/PredictionRun.h"
#include "system/Await.h"
#include "system/Files.h"

namespace palanca {
namespace {

const Finding* buildFailureIn(const Verdict& verdict) {
    for (const std::vector<Finding>& step : verdict.steps)
        for (const Finding& finding : step)
            if (std::holds_alternative<Problem>(finding.evidence)) return &finding;
    return nullptr;
}

} // namespace

std::vector<Error> LessonProof::mistakesIn(const GameFolder& game, Language language, int workers,
                                           const std::function<void(const Outcome&)>& tell) {
    const Result<Exercises> exercises = Exercises::read(game);
    const Result<std::string> source =
        exercises ? Files::readText(game.sourcePath()) : exercises.error();
    const Result<Submission> submission =
        source ? Submission::of(*source, *exercises) : source.error();
    if (!submission) return {submission.error()};
    const LessonProof proof(*submission, language, workers);
    if (const Failure failure = proof.build()) return {*failure};

    std::vector<Error> mistakes;
    if (const Failure failure = proof.answerPageQuestions()) mistakes.push_back(*failure);
    for (const Exercise& exercise : exercises->in(language)) {
        if (!mistakes.empty() && mistakes.back().isTheComputers) break;
        const Result<QString> proven = proof.prove(exercise);
        const bool hasAnswer = exercise.question() || exercises->hasSolution(exercise.id);
        if (proven)
            tell({exercise.id, hasAnswer, *proven});
        else
            mistakes.push_back(proven.error());
    }
    return mistakes;
}

Failure LessonProof::build() const {
    const GameFolder& game = m_submission.exercises.game();
    const auto failureOf = [&](const QString& name, const BuildResult& result) -> Failure {
        if (const auto* error = std::get_if<Error>(&result)) return *error;
        const auto* errors = std::get_if<CompileErrors>(&result);
        if (!errors) return std::nullopt;
        return Error{tr("“%1” does not build:").arg(game.file(name)) + '\n' +
                     errors->output.trimmed()};
    };
    if (Failure failure = failureOf("game.cpp", Builder::buildAndWait(m_submission.source)))
        return failure;
    if (!m_submission.playtest || m_submission.playtest->botSource.empty()) return std::nullopt;
    Builder builder;
    return failureOf("bot.cpp", awaitSignal(builder, &Builder::finished, [&] {
                         builder.buildCompanion("bot", m_submission.playtest->botSource);
                     }));
}

Failure LessonProof::answerPageQuestions() const {
    const GameFolder& game = m_submission.exercises.game();
    const Teaching teaching = Teaching::read(game);
    for (const Lesson::Page& page : teaching.lesson(m_language).pages) {
        const Result<std::optional<PageQuestion>> asked = PageQuestion::in(page.markdown);
        if (!asked || !*asked || !(*asked)->aboutCode) continue;
        const Result<Prediction> prediction =
            Prediction::of(TaskCode(m_submission.exercises), game, Exercise::ofPage(**asked).id,
                           *(*asked)->aboutCode);
        if (!prediction) continue; // the review has named it
        if (const Result<RealAnswer> real = PredictionRun::runAndWait(*prediction); !real)
            return Error{tr("%1: the question on the page “%2” has no answer. %3")
                             .arg(game.path, page.title, real.error().message),
                         real.error().isTheComputers};
    }
    return std::nullopt;
}

Result<QString> LessonProof::prove(const Exercise& exercise) const {
    if (exercise.kind == Exercise::Kind::ByHand) return tr("you mark it by hand");
    if (!exercise.question())
        if (const Failure failure = tryStart(exercise)) return *failure;
    if (!exercise.question() && !m_submission.exercises.hasSolution(exercise.id))
        return tr("the original fails, and there is no solution to try");
    if (const Failure failure = trySolution(exercise)) return *failure;
    return exercise.question() ? tr("running its code gives an answer")
                               : tr("the original fails and the solution passes");
}

Failure LessonProof::tryStart(const Exercise& exercise) const {
    const Result<Verdict> verdict = check(exercise, CodeToCheck::Start);
    if (!verdict) return verdict.error();
    if (verdict->passed())
        return blame(exercise, tr("“%1” is passed by the code that it starts from, with nothing "
                                  "changed.")
                                   .arg(exercise.id));
    // Shuffled lines need not build. Any other code that fails in that way proves nothing.
    const Finding* broken = buildFailureIn(*verdict);
    if (!broken || exercise.kind == Exercise::Kind::Order) return std::nullopt;
    return blame(exercise, tr("The code that “%1” starts from does not build. %2")
                               .arg(exercise.id, broken->whatHappened(m_language)));
}

Failure LessonProof::trySolution(const Exercise& exercise) const {
    const Result<Verdict> verdict = check(exercise, CodeToCheck::Solved);
    if (!verdict) return verdict.error();
    if (verdict->passed()) return std::nullopt;
    return blame(exercise, tr("The solution of “%1” does not pass. %2")
                               .arg(exercise.id, verdict->message(exercise, m_language)));
}

Result<Verdict> LessonProof::check(const Exercise& exercise, CodeToCheck code) const {
    Submission one = m_submission;
    one.ids = QStringList{exercise.id};
    const Result<std::vector<Verdict>> verdicts = checkTasks(one, code, m_workers);
    if (!verdicts) return verdicts.error();
    return verdicts->at(0);
}

Error LessonProof::blame(const Exercise& exercise, const QString& words) const {
    return {
        QString("%1:%2: %3")
            .arg(m_submission.exercises.path(m_language), QString::number(exercise.line), words)};
}

} // namespace palanca
