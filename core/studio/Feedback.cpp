#include "studio/Feedback.h"

#include "compile/editor/Lines.h"
#include "engine/run/FaultText.h"

namespace palanca {
namespace {

constexpr std::size_t mostNotesShown = 3;
constexpr std::chrono::milliseconds headStartOfANote{30};

Feedback::Tone toneOfProblem(const Problem& problem) {
    return problem.severity == Problem::Severity::Error ? Feedback::Tone::Error
                                                        : Feedback::Tone::Warning;
}

std::string_view textOfLine(std::string_view text, int line) {
    const std::vector<std::string_view> lines = splitLines(text);
    return lines.at(std::min(std::size_t(line), lines.size()) - 1);
}

} // namespace

Feedback::Feedback(OpenGame& game, QObject* parent)
    : QObject(parent), m_document(game.document()), m_build(game.build()),
      m_session(game.session()), m_notes(game.notes()) {
    connect(&m_build, &LiveBuild::changed, this, &Feedback::changed);
    connect(&m_notes, &LiveNotes::changed, this, &Feedback::changed);
    connect(&m_session, &Session::stateChanged, this, &Feedback::onSessionChanged);
    connect(&m_session, &Session::stoppedBeforeEnding, this, [this] {
        m_stoppedBeforeEnding = m_session.tick();
        emit changed();
    });
    connect(&m_session, &Session::botFaulted, this, [this](const Fault& fault) {
        m_botFault = fault;
        emit changed();
    });
    connect(&m_session, &Session::frameChanged, this, [this](const Frame& frame) {
        if (m_stoppedBeforeEnding && frame.tick != *m_stoppedBeforeEnding) forgetPause();
    });
    connect(&m_session, &Session::advancing, this, &Feedback::forgetPause);
    connect(&m_session, &Session::runStarted, this, &Feedback::forgetPause);
    connect(&m_document, &SourceDocument::changed, this, [this] {
        m_trial.cancel();
        m_tried.reset();
        forgetPause();
    });

    m_trialDue.setSingleShot(true);
    m_trialDue.setInterval(headStartOfANote);
    connect(this, &Feedback::changed, &m_trialDue, qOverload<>(&QTimer::start));
    connect(&m_trialDue, &QTimer::timeout, this, &Feedback::tryFix);
    connect(&m_trial, &FixTrial::finished, this, [this](bool works) {
        m_fixWorks = works;
        emit changed();
    });
}

void Feedback::tryFix() {
    const Problem* problem = firstProblem();
    if (!problem || !problem->fix || m_tried == *problem) return;
    m_tried = *problem;
    m_fixWorks = false;
    m_trial.start(m_document.text(), *problem, m_build.problems());
}

void Feedback::forgetPause() {
    if (!m_stoppedBeforeEnding && !m_botFault) return;
    m_stoppedBeforeEnding.reset();
    m_botFault.reset();
    emit changed();
}

void Feedback::noteTyping(int line, int caretLine) {
    m_typingLine = caretLine;
    m_lineIsFresh = caretLine > line;
    emit changed();
}

void Feedback::noteCaret(int line) {
    if (std::exchange(m_caretLine, line) != line && m_notes.warnings().size() > 1) emit changed();
    if (line != m_typingLine) stopHoldingBack();
}

void Feedback::stopHoldingBack() {
    if (std::exchange(m_typingLine, 0) != 0) emit changed();
}

bool Feedback::isHoldingBack() const {
    if (m_typingLine == 0) return false;
    // Enter finishes a line, but a block that it opens is still being typed.
    return !m_lineIsFresh ||
           (!m_build.problems().empty() && m_build.problems().front().is("unclosed-block"));
}

/// Among warnings, the one at the caret goes first, so that each can be fixed or dismissed.
const Problem* Feedback::firstProblem() const {
    if (isHoldingBack()) return nullptr;
    if (!m_build.problems().empty()) return &m_build.problems().front();
    const Problems& warnings = m_notes.warnings();
    if (warnings.empty()) return nullptr;
    const auto atCaret = std::ranges::find(warnings, m_caretLine, &Problem::line);
    const bool isShown = atCaret - warnings.begin() < std::ptrdiff_t(mostNotesShown);
    return atCaret != warnings.end() && isShown ? &*atCaret : &warnings.front();
}

void Feedback::onSessionChanged() {
    const bool hasFault = m_session.fault().has_value();
    if (std::exchange(m_hasFault, hasFault) == hasFault) return;
    emit changed();
    if (const int line = faultLine()) emit stoppedAt(line);
}

int Feedback::faultLine() const {
    const std::optional<Fault>& fault = m_session.fault();
    if (!fault || fault->line <= 0) return 0;
    const std::string& built = m_build.builtSource();
    const int line = lineAfterEdits(built, m_document.text(), fault->line);
    // Once the line is rewritten, the fault is about code that is no longer there.
    const bool isRewritten = m_build.state() != LiveBuild::State::Current &&
                             textOfLine(built, fault->line) != textOfLine(m_document.text(), line);
    return isRewritten ? 0 : line;
}

std::vector<Feedback::Note> Feedback::notes() const {
    std::vector<Note> notes;
    if (const int line = faultLine())
        notes.push_back({Tone::Error, line, std::nullopt, FaultText::explain(*m_session.fault())});
    if (!firstProblem()) return notes;
    Problems problems = m_build.problems();
    std::ranges::copy(m_notes.warnings(), std::back_inserter(problems));
    problems.resize(std::min(problems.size(), mostNotesShown));
    for (const Problem& problem : problems)
        notes.push_back(
            {toneOfProblem(problem), problem.line, problem.span, problem.explanation()});
    return notes;
}

Feedback::Headline Feedback::headline() const {
    using State = LiveBuild::State;
    const State state = m_build.state();
    if (const Failure& failure = m_build.failure())
        return {.tone = Tone::Error, .text = failure->message, .offersBuild = true};
    if (state == State::Edited && !m_build.isAutomatic())
        return {.text = tr("Out of date: the game does not have your changes yet."),
                .offersBuild = true};
    if (state == State::Edited || state == State::Building) return {.text = tr("Building…")};
    if (Headline run = runHeadline(); state == State::Current && !run.text.isEmpty()) return run;
    if (const Problem* problem = firstProblem())
        return {.tone = toneOfProblem(*problem),
                .text = problem->explanation(),
                .line = problem->line,
                .offset = problem->span.offset,
                .fixLabel = m_fixWorks && m_tried == *problem ? problem->fixLabel() : QString(),
                .compilerWords = problem->compilerWords,
                .offersDismissal = problem->severity == Problem::Severity::Warning};
    if (state == State::Broken) return {.text = tr("It does not build yet. Ctrl+Enter says why.")};
    return {};
}

Feedback::Headline Feedback::runHeadline() const {
    if (const std::optional<Fault>& fault = m_session.fault())
        return {.tone = Tone::Error, .text = FaultText::explain(*fault), .line = faultLine()};
    if (m_botFault) {
        const QString cause = FaultText::explain(*m_botFault);
        return {.tone = Tone::Warning,
                .text = m_botFault->line > 0 ? tr("The bot stopped, on line %1 of bot.cpp. %2")
                                                   .arg(QString::number(m_botFault->line), cause)
                                             : tr("The bot stopped. %1").arg(cause)};
    }
    if (!m_stoppedBeforeEnding) return {};
    return {.tone = Tone::Warning,
            .text = tr(
                "With your new code this run ends sooner, so it is paused just before the end.")};
}

bool Feedback::applyFix() {
    if (headline().fixLabel.isEmpty()) return false;
    m_document.setText(firstProblem()->fix->appliedTo(m_document.text()));
    m_build.buildNow();
    return true;
}

void Feedback::dismiss() {
    stopHoldingBack();
    if (headline().offersDismissal) m_notes.dismiss(*firstProblem());
}

} // namespace palanca
