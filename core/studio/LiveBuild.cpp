#include "studio/LiveBuild.h"

#include "syntax/source/LiveCopy.h"
#include "syntax/tree/Tokens.h"

namespace palanca {
namespace {

// A build starts almost at once, and the next key cancels it. Only its result waits for a pause, so
// the learner waits for the longer of the two, and not for their sum.
constexpr std::chrono::milliseconds waitBeforeBuilding{15};
constexpr std::chrono::milliseconds shortestTypingPause{250};
constexpr std::chrono::milliseconds longestTypingPause{600};

std::vector<std::string_view> codeWithoutComments(std::string_view source) {
    std::vector<std::string_view> code;
    for (const Token& token : tokenize(source))
        if (token.kind != Token::Kind::Comment) code.push_back(token.text);
    return code;
}

/// Apart from comments, spacing and live numbers.
bool haveSameCode(const std::string& one, const std::string& other) {
    return one == other ||
           codeWithoutComments(liveCopy(one)) == codeWithoutComments(liveCopy(other));
}

} // namespace

LiveBuild::LiveBuild(SourceDocument& document, Session& session, QObject* parent)
    : QObject(parent), m_document(document), m_session(session) {
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    m_headStart.setSingleShot(true);
    connect(&m_headStart, &QTimer::timeout, this, [this] { m_builder.build(m_document.text()); });
    connect(&m_pause, &QTimer::timeout, this, &LiveBuild::buildNow);
    connect(&m_document, &SourceDocument::changed, this, &LiveBuild::onEdit);
    connect(&m_builder, &Builder::finished, this, &LiveBuild::onBuilt);
    connect(&m_fallbackBuilder, &Builder::finished, this, [this](const BuildResult& result) {
        const auto* built = std::get_if<Built>(&result);
        if (built && !m_built) adopt(*built, m_fallback);
        emit changed();
    });
    connect(&m_session, &Session::frameChanged, this, [this] { m_hasPlayed = true; });
    connect(&m_session, &Session::stateChanged, this,
            [this] { m_hasFaulted |= m_session.fault().has_value(); });
    m_session.setValues(valuesOf(m_document.constants()));
}

void LiveBuild::setAutomatic(bool automatic) {
    if (std::exchange(m_automatic, automatic) == automatic) return;
    if (m_state == State::Edited) stopBuilding();
    if (automatic && m_state == State::Edited) buildNow();
    emit changed();
}

void LiveBuild::buildNow() {
    m_headStart.stop();
    m_pause.stop();
    if (m_state == State::Current || m_state == State::Building) return;
    m_failure.reset();
    setState(State::Building);
    if (const std::optional<BuildResult> early = std::exchange(m_early, std::nullopt))
        return onBuilt(*early);
    if (!m_builder.isBusy()) m_builder.build(m_document.text());
}

void LiveBuild::stopBuilding() {
    m_builder.cancel();
    m_headStart.stop();
    m_pause.stop();
    m_early.reset();
}

void LiveBuild::onEdit(const TextChange& change) {
    stopBuilding();
    m_failure.reset();
    const bool wasFlawless = m_state == State::Current && m_problems.empty();
    m_problems.clear();
    m_session.setValues(valuesOf(m_document.constants()));
    if (m_built && runsPresentCode()) {
        m_builtSource = m_document.text();
        // A new number brings no warning, and a dragged slider comes here at every move.
        if (!wasFlawless) m_problems = findProblems(m_document.text(), *m_built);
        return setState(State::Current);
    }
    if (m_state == State::Current && m_hasPlayed && !m_hasFaulted)
        emit worked(change.reversed().appliedTo(m_document.text()));
    if (m_automatic) waitForPause();
    setState(State::Edited);
}

/// A slow typist's pause is longer than a quick one's.
void LiveBuild::waitForPause() {
    const std::chrono::milliseconds gap{m_sinceEdit.isValid() ? m_sinceEdit.elapsed() : 0};
    m_sinceEdit.start();
    m_headStart.start(waitBeforeBuilding);
    m_pause.start(gap > longestTypingPause
                      ? shortestTypingPause
                      : std::clamp(gap * 3 / 2, shortestTypingPause, longestTypingPause));
}

void LiveBuild::onBuilt(const BuildResult& result) {
    if (m_state == State::Edited) {
        m_early = result;
        return;
    }
    const auto* error = std::get_if<Error>(&result);
    m_failure = error ? Failure(*error) : std::nullopt;
    const auto* built = std::get_if<Built>(&result);
    if (built) adopt(*built, m_document.text()); // first, so that the player replays meanwhile
    m_problems = findProblems(m_document.text(), result);
    setState(built ? State::Current : State::Broken);
    if (m_built) return;
    if (m_fallback.empty() || (error && !Builder::findBuilt(m_fallback)))
        m_fallback = m_document.original();
    m_fallbackBuilder.build(m_fallback);
}

void LiveBuild::adopt(const Built& built, const std::string& source) {
    m_built = built;
    m_builtSource = source;
    m_builtCopy = liveCopy(source, built.constants);
    m_builtOriginalCode = haveSameCode(source, m_document.original());
    m_hasPlayed = m_hasFaulted = false;
    m_session.load(built);
}

bool LiveBuild::runsPresentCode() const {
    std::vector<Constant> constants = m_document.constants();
    for (Constant& constant : constants) {
        const Constant* built = m_built ? findByName(m_built->constants, constant.name) : nullptr;
        constant.live = built && built->live;
    }
    return liveCopy(m_document.text(), constants) == m_builtCopy;
}

void LiveBuild::setState(State state) {
    m_state = state;
    emit changed();
}

} // namespace palanca
