#include "studio/LiveSearch.h"

namespace palanca {
namespace {

constexpr std::chrono::milliseconds changeSettles{300}; // a drag asks once, when it rests
constexpr Tick ticksOfALastStretch = 5 * ticksPerSecond;

} // namespace

LiveSearch::LiveSearch(OpenGame& game, Quest::Goal goal, QObject* parent)
    : QObject(parent), m_game(game), m_goal(goal) {
    m_settle.setSingleShot(true);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        m_solver.start({.source = m_game.document().text(),
                        .goal = m_goal,
                        .seed = m_game.session().recording().seed});
        emit changed();
    });
    connect(&game.build(), &LiveBuild::changed, this, &LiveSearch::follow);
    connect(&game.document(), &SourceDocument::changed, this, [this] { m_isAwaited = false; });
    connect(&game.session(), &Session::advancing, this, [this] { m_isAwaited = false; });
    connect(&m_solver, &Solver::progressed, this, &LiveSearch::changed);
    connect(&m_solver, &Solver::finished, this, &LiveSearch::onFinished);
}

void LiveSearch::setActive(bool active) {
    m_active = active;
    follow();
}

void LiveSearch::ask() {
    m_game.session().pause();
    m_isAsked = m_isAwaited = true;
    m_isAnswered = false;
    follow();
}

void LiveSearch::stop() {
    m_isAsked = m_isAnswered = false;
    follow();
}

bool LiveSearch::isAboutPresentCode() const {
    return m_solver.quest().source == m_game.document().text();
}

void LiveSearch::follow() {
    if (!isAboutPresentCode()) m_isAnswered = false;
    const bool searches =
        m_active && isBusy() && m_game.build().state() == LiveBuild::State::Current;
    if (!searches || !m_solver.isBusy() || !isAboutPresentCode()) {
        m_solver.cancel();
        m_settle.stop();
        if (searches) m_settle.start(m_isAwaited ? std::chrono::milliseconds() : changeSettles);
    }
    emit changed();
}

void LiveSearch::onFinished(const Failure& failure) {
    m_failure = failure;
    m_isAnswered = true;
    const bool isWorthSeeing =
        m_goal == Quest::Goal::Win || m_solver.solution().found != Solution::Found::Nothing;
    if (std::exchange(m_isAwaited, false) && isWorthSeeing) openRun();
    emit changed();
}

const Solution* LiveSearch::solution() const {
    const bool holds = m_isAnswered ? !m_failure : m_solver.isBusy();
    return holds && isAboutPresentCode() ? &m_solver.solution() : nullptr;
}

QString LiveSearch::sentence() const {
    if (!m_isAsked) return {};
    if (m_isAnswered)
        return m_failure ? m_failure->message : m_solver.solution().sentence(m_solver.quest());
    if (m_game.build().state() == LiveBuild::State::Broken)
        return tr("The bot will look when the code builds again.");
    return tr("The bot is looking… %1%")
        .arg(m_solver.isBusy() ? qRound(m_solver.progress() * 100) : 0);
}

void LiveSearch::openRun() {
    if (!hasRun()) return;
    const Solution& found = m_solver.solution();
    using Found = Solution::Found;
    const bool isToWatch = found.found == Found::Win || found.found == Found::Nothing;
    const Tick watched = found.found == Found::Win ? found.lastTick : ticksOfALastStretch;
    const Tick from = isToWatch ? std::max(found.lastTick - watched, 0) : found.lastTick;
    m_game.session().open(found.recording, from, found.lastTick);
    if (isToWatch) emit playbackWanted();
}

} // namespace palanca
