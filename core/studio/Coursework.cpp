#include "studio/Coursework.h"

#include "content/lesson/Listing.h"
#include "course/exercise/AddedLines.h"
#include "studio/OpenGame.h"

#include <QThread>

namespace palanca {

Coursework::Coursework(OpenGame& game, QObject* parent)
    : QObject(parent), m_game(game), m_checker(QThread::idealThreadCount()), m_loan(game),
      m_walk(game) {
    if (const Result<Exercises> exercises = Exercises::read(game.folder()))
        m_exercises = *exercises;
    else
        m_loadFailure = exercises.error();
    connect(&m_checker, &Checker::progressed, this, &Coursework::progressed);
    connect(&m_checker, &Checker::finished, this, &Coursework::conclude);
    connect(&m_predictions, &Predictions::answered, this, &Coursework::onAnswered);
    connect(&game.file(), &SourceFile::swapped, this, &Coursework::changed);
    connect(&game.progress(), &Progress::merged, this, &Coursework::changed);
    connect(&game.notes(), &LiveNotes::changed, this, &Coursework::attachNotes);
}

/// Some notes come after the verdict, and all of them outlast the next edit.
void Coursework::attachNotes() {
    for (auto& [id, attempt] : m_attempts) {
        if (attempt.source != m_game.document().text() || !attempt.firstFailure()) continue;
        const Result<std::string> start = code().unsolved(id);
        if (!start) continue;
        const Problems notes = onAddedLines(m_game.notes().warnings(), attempt.source, *start);
        if (std::exchange(attempt.notes, notes) != notes) emit changed();
    }
}

/// The folder's game.cpp may be edited in place.
TaskCode Coursework::code() const { return TaskCode(m_exercises, m_game.file().latestOriginal()); }

const GameFolder& Coursework::folder() const { return m_game.folder(); }

QString Coursework::questionOnPage(int page, Language language) const {
    const auto question =
        PageQuestion::in(m_game.teaching().lesson(language).pages.at(std::size_t(page)).markdown);
    return question && *question ? Exercise::ofPage(**question).id : QString();
}

Exercise Coursework::exercise(const QString& id, Language language) const {
    if (const Exercise* task = m_exercises.find(id, language)) return *task;
    // While the language changes, it may be a question that only the other one has.
    for (const Language wanted : {language, Language::English, Language::Spanish})
        for (const Lesson::Page& page : m_game.teaching().lesson(wanted).pages) {
            if (!page.markdown.contains(id.section(':', 1))) continue;
            const auto question = PageQuestion::in(page.markdown);
            if (question && *question && Exercise::ofPage(**question).id == id)
                return Exercise::ofPage(**question);
        }
    return {};
}

QString Coursework::withCode(const QString& markdown, const QString& id, Language language) const {
    if (!markdown.contains("listing:")) return markdown;
    const Result<std::string> program = code().start(id);
    if (!program) return markdown;
    return withListings(markdown, language == Language::Spanish
                                      ? m_game.teaching().comments.toSpanish(*program)
                                      : *program);
}

ExerciseSheet Coursework::sheet(const QString& id, Language language) const {
    ExerciseSheet sheet{exercise(id, language), m_game.progress().exercise(id)};
    sheet.record.steps = sheet.exercise.inPresentSteps(sheet.record.steps);
    sheet.isOnLoan = m_loan.isLent();
    sheet.hasSolution =
        !sheet.exercise.isOfPage() && (sheet.exercise.question() || m_exercises.hasSolution(id));
    if (const auto known = m_attempts.find(id); known != m_attempts.end())
        sheet.attempt = known->second;
    sheet.hintsShown = std::max(sheet.record.hintsOpened, m_hintsShown.value(id));
    return sheet;
}

std::vector<bool> Coursework::passed() const {
    std::vector<bool> passed;
    for (const QString& id : m_exercises.ids())
        passed.push_back(m_game.progress().exercise(id).passed());
    return passed;
}

Failure Coursework::turnTo(const QString& id, Language language) {
    if (std::exchange(m_language, language) != language && !m_checking.isEmpty() &&
        !m_checker.isBusy())
        m_checking.clear(); // its run was in the other language
    if (std::exchange(m_present, id) == id) return std::nullopt;
    returnToOwnCode();
    if (id.isEmpty()) return std::nullopt;
    const Exercise task = exercise(id, m_language);
    if (task.question()) runAhead(id);
    if (task.kind != Exercise::Kind::Mend || m_game.progress().exercise(id).passed())
        return std::nullopt;
    return lendToMend(id, false);
}

void Coursework::check(const QString& id) {
    if (exercise(id, Language::English).kind == Exercise::Kind::Mend && !m_loan.isLent())
        if (const Failure failure = lendToMend(id, false)) return emit failed(*failure);
    m_checker.cancel();
    m_checking = id;
    m_checkedSource = m_game.document().text();
    Result<Submission> submission = Submission::of(m_checkedSource, m_exercises);
    if (!submission) return conclude(submission.error());
    submission->ids = {id};
    const Result<std::string> original = code().unsolved(id);
    if (!original) return conclude(original.error());
    submission->original = *original;
    // A failure is replayed on the game's own build, which has to be of this code too.
    if (m_game.build().state() == LiveBuild::State::Edited) m_game.build().buildNow();
    m_checker.start(std::move(*submission));
    emit changed();
}

void Coursework::cancel() {
    m_checker.cancel();
    m_checking.clear();
    emit changed();
}

void Coursework::conclude(const Result<std::vector<Verdict>>& verdicts) {
    const QString id = std::exchange(m_checking, {});
    const bool wasPassed = m_game.progress().exercise(id).passed();
    Attempt& attempt = m_attempts[id] = {m_checkedSource};
    if (verdicts) {
        attempt.verdict = verdicts->front();
        m_game.progress().changeExercise(
            id, [](ExerciseRecord& record) { record.attempts += record.passed() ? 0 : 1; });
        if (!attempt.buildFailure()) remember(attempt);
        if (attempt.passedANewStep) leaveMoment();
        attachNotes();
    } else {
        attempt.verdict = verdicts.error();
    }
    if (verdicts && verdicts->front().passed() && !wasPassed &&
        exercise(id, Language::English).kind == Exercise::Kind::Mend)
        if (const Failure failure = takeMendedLines(id, attempt.source)) emit failed(*failure);
    emit changed();
    emit checked(id);
}

void Coursework::remember(Attempt& attempt) {
    const Verdict& verdict = *attempt.verdict;
    const bool isMended =
        exercise(verdict.exercise, Language::English).kind == Exercise::Kind::Mend;
    const QString version =
        verdict.passed() ? m_game.keepPass(attempt.source, isMended) : QString();
    m_game.progress().changeExercise(verdict.exercise, [&](ExerciseRecord& record) {
        const auto inARow = [&record] {
            return std::ranges::find(record.steps, false) - record.steps.begin();
        };
        record.steps = exercise(verdict.exercise, Language::English).inPresentSteps(record.steps);
        const auto before = inARow();
        record.steps.clear();
        for (std::size_t step = 0; step < verdict.steps.size(); step++)
            record.steps.push_back(verdict.stepPassed(step));
        attempt.passedANewStep = inARow() > before;
        if (!version.isEmpty()) record.version = version;
    });
}

void Coursework::openMoment(const Finding& finding) {
    if (!finding.moment) return;
    m_game.session().openEvidence(finding.moment->recording, finding.moment->tick);
    m_momentRun = m_game.session().run().id;
}

/// Its keys stop at the old failure, so its ghost would foretell a loss beside the pass.
void Coursework::leaveMoment() {
    Session& session = m_game.session();
    if (m_momentRun == session.run().id && !session.isPlaying()) session.restart();
}

void Coursework::change(const QString& id, const std::function<void(ExerciseRecord&)>& edit) {
    m_game.progress().changeExercise(id, edit);
    emit changed();
}

void Coursework::predict(const QString& id, const QString& prediction) {
    m_game.progress().changeExercise(
        id, [&](ExerciseRecord& record) { record.prediction = prediction.simplified(); });
}

void Coursework::openNextHint(const QString& id) {
    const ExerciseSheet now = sheet(id, Language::English);
    const int shown = std::min(now.hintsShown + 1, int(now.exercise.hints.size()));
    m_hintsShown[id] = shown;
    change(id, [shown](ExerciseRecord& record) {
        if (!record.passed()) record.hintsOpened = shown;
    });
}

Result<Coursework::Solution> Coursework::openSolution(const QString& id, int step) {
    const Result<std::string> solved = code().solved(id, step);
    if (!solved) return solved.error();
    change(id, [](ExerciseRecord& record) { record.solutionOpened |= !record.passed(); });
    return Solution{*code().unsolved(id), *solved};
}

/// It has the solutions of the earlier tasks, so it stops before one that an assignment withholds.
Result<std::string> Coursework::soundCopyFor(const QString& id) {
    const TaskCode tasks = code();
    for (const Exercise& earlier : m_exercises.in(Language::English)) {
        if (earlier.id == id || !m_exercises.isCumulative()) break;
        const ExerciseRecord record = m_game.progress().exercise(earlier.id);
        if (record.passed() || earlier.takesAnAnswer()) continue;
        if (!tasks.bringsLines(earlier.id) && earlier.kind != Exercise::Kind::Sliders) continue;
        const bool isWithheld = record.solutionAfter == ExerciseRecord::never ||
                                record.solutionAfter > std::max(record.attempts, 1);
        if (isWithheld && tasks.bringsLines(earlier.id)) return tasks.sound(earlier.id);
        m_game.progress().changeExercise(earlier.id,
                                         [](ExerciseRecord& seen) { seen.solutionOpened = true; });
    }
    return tasks.start(id);
}

Failure Coursework::startAfresh(const QString& id) {
    const SourceDocument& document = m_game.document();
    const Exercise::Kind kind = exercise(id, Language::English).kind;
    if (kind == Exercise::Kind::Mend) {
        if (Failure failure = lendToMend(id, true)) return failure;
    } else {
        const Result<std::string> fresh =
            kind == Exercise::Kind::Sliders ? withValues(document.text(), document.tunedAwayFrom())
                                            : soundCopyFor(id);
        if (Failure failure = fresh ? m_game.file().restore(*fresh) : fresh.error()) return failure;
    }
    if (isChecking(id)) cancel();
    m_attempts.erase(id);
    // Not emptied, which would say that it was never checked and so reopen the prediction.
    change(id, [](ExerciseRecord& record) { record.steps.assign(record.steps.size(), false); });
    return std::nullopt;
}

} // namespace palanca
