#include "studio/Coursework.h"

#include "course/exercise/AddedLines.h"
#include "studio/OpenGame.h"

#include <QThread>

namespace palanca {

Coursework::Coursework(OpenGame& game, QObject* parent)
    : QObject(parent), m_game(game), m_checker(QThread::idealThreadCount()) {
    if (const Result<Exercises> exercises = Exercises::read(game.folder()))
        m_exercises = *exercises;
    else
        m_loadFailure = exercises.error();
    connect(&m_checker, &Checker::progressed, this, &Coursework::progressed);
    connect(&m_checker, &Checker::finished, this, &Coursework::conclude);
    connect(&game.progress(), &Progress::merged, this, &Coursework::changed);
    connect(&game.notes(), &LiveNotes::changed, this, &Coursework::attachNotes);
}

/// Some notes come after the verdict, and all of them outlast the next edit.
void Coursework::attachNotes() {
    for (auto& [id, attempt] : m_attempts) {
        if (attempt.source != m_game.document().text() || !attempt.firstFailure()) continue;
        const Problems notes =
            onAddedLines(m_game.notes().warnings(), attempt.source, m_game.file().latestOriginal());
        if (std::exchange(attempt.notes, notes) != notes) emit changed();
    }
}

ExerciseSheet Coursework::sheet(const QString& id, Language language) const {
    ExerciseSheet sheet{*m_exercises.find(id, language), m_game.progress().exercise(id)};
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

std::vector<bool> Coursework::passedIn(const Workspace& workspace, const GameFolder& game) {
    const Result<Exercises> exercises = Exercises::read(game);
    std::vector<bool> passed;
    for (const QString& id : exercises ? exercises->ids() : QStringList())
        passed.push_back(Progress::peekExercise(workspace, game, id).passed());
    return passed;
}

void Coursework::check(const QString& id) {
    m_checker.cancel();
    m_checking = id;
    m_checkedSource = m_game.document().text();
    Result<Submission> submission = Submission::of(m_checkedSource, m_exercises);
    if (!submission) return conclude(submission.error());
    submission->ids = {id};
    submission->original = m_game.file().latestOriginal(); // the folder's may be edited in place
    // A failure is replayed on the game's own build, which has to be of this code too.
    if (m_game.build().state() == LiveBuild::State::Edited) m_game.build().buildNow();
    m_checker.start(std::move(*submission));
    emit changed();
}

void Coursework::cancel() {
    m_checker.cancel();
    emit changed();
}

void Coursework::conclude(const Result<std::vector<Verdict>>& verdicts) {
    Attempt& attempt = m_attempts[m_checking] = {m_checkedSource};
    if (verdicts) {
        attempt.verdict = verdicts->front();
        if (!attempt.buildFailure()) remember(attempt);
        if (attempt.passedANewStep) leaveMoment();
        attachNotes();
    } else {
        attempt.verdict = verdicts.error();
    }
    emit changed();
    emit checked(m_checking);
}

void Coursework::remember(Attempt& attempt) {
    const Verdict& verdict = *attempt.verdict;
    const QString version = verdict.passed() ? m_game.keepPass(attempt.source) : QString();
    m_game.progress().changeExercise(verdict.exercise, [&](ExerciseRecord& record) {
        const auto inARow = [&record] {
            return std::ranges::find(record.steps, false) - record.steps.begin();
        };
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
    const Result<Edits> edits = m_exercises.solution(id);
    if (!edits) return edits.error();
    const std::string& original = m_game.file().latestOriginal();
    const Result<std::string> solved = edits->upToStep(step).appliedTo(original);
    if (!solved) return solved.error();
    change(id, [](ExerciseRecord& record) { record.solutionOpened |= !record.passed(); });
    return Solution{original, *solved};
}

Failure Coursework::startAfresh(const QString& id) {
    const SourceDocument& document = m_game.document();
    const bool inCode = m_exercises.find(id, Language::English)->kind == Exercise::Kind::Code;
    if (Failure failure =
            m_game.file().restore(inCode ? m_game.file().latestOriginal()
                                         : withValues(document.text(), document.tunedAwayFrom())))
        return failure;
    if (isChecking(id)) m_checker.cancel();
    m_attempts.erase(id);
    // Not emptied, which would say that it was never checked and so reopen the prediction.
    change(id, [](ExerciseRecord& record) { record.steps.assign(record.steps.size(), false); });
    return std::nullopt;
}

} // namespace palanca
