#include "course/exercise/LongRun.h"

#include "course/exercise/SameLine.h"

namespace palanca {
namespace {

/// The original of a mend is the program with the bug, whose faults are the very task.
bool isOfAMend(const Submission& submission) {
    return std::ranges::any_of(submission.ids, [&submission](const QString& id) {
        return submission.exercises.find(id, Language::English)->kind == Exercise::Kind::Mend;
    });
}

} // namespace

LongRun::LongRun(Submission submission, const Built& game, Library bot, QObject* parent)
    : QObject(parent), m_submission(std::move(submission)), m_bot(std::move(bot)) {
    connect(&m_builder, &Builder::finished, this, [this](const BuildResult& result) {
        const auto* original = std::get_if<Built>(&result);
        original ? play(*original, &LongRun::onOriginalPlayed) : conclude();
    });
    play(game, &LongRun::onLearnersPlayed);
}

void LongRun::play(const Built& game, void (LongRun::*then)(const Finding&)) {
    auto* trial = new ScriptTrial({game.library, m_bot, {}}, game.constants, {}, this);
    connect(trial, &ScriptTrial::found, this, then);
}

void LongRun::onLearnersPlayed(const Finding& finding) {
    const auto* fault = std::get_if<Fault>(&finding.evidence);
    if (fault && fault->inBot) return conclude();
    m_finding = finding;
    if (!fault || m_submission.source == m_submission.original || isOfAMend(m_submission))
        return conclude();
    m_builder.build(withValues(m_submission.original, {{"PRACTICE", 0}}));
}

void LongRun::onOriginalPlayed(const Finding& finding) {
    const Fault& learners = std::get<Fault>(m_finding.evidence);
    const auto* fault = std::get_if<Fault>(&finding.evidence);
    if (fault && !fault->inBot && fault->kind == learners.kind &&
        sameLineIn(m_submission.source, m_submission.original, fault->line) == learners.line)
        m_finding = {.met = true};
    conclude();
}

void LongRun::conclude() {
    m_finding.inLongRun = !m_finding.met;
    emit found(m_finding);
}

} // namespace palanca
