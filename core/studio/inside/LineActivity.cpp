#include "studio/inside/LineActivity.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr Tick updatesIndexedAtOnce = 30 * ticksPerSecond;
constexpr Tick looksIndexedAtOnce = ticksPerSecond;
/// In play, the tracer is always a little behind, and will fill that in itself.
constexpr Tick usualLag = ticksPerSecond / 2;

} // namespace

LineActivity::LineActivity(Tracer& tracer, Stepper& stepper)
    : m_tracer(tracer), m_stepper(stepper), m_session(tracer.session()) {
    connect(&tracer, &Tracer::restarted, this, &LineActivity::restart);
    connect(&tracer, &Tracer::covered, this, &LineActivity::onCovered);
    connect(&tracer, &Tracer::moved, this, &LineActivity::indexMore);
    connect(&tracer, &Tracer::discarded, this, [this](Tick from) {
        m_indexer.forgetFrom(from);
        std::erase_if(m_ahead, [from](const auto& early) { return early.first.to >= from; });
        if (m_index) m_index->forgetFrom(from);
        if (m_faultsAt >= from) m_faultsAt.reset();
    });
    connect(&m_session, &Session::stateChanged, this, [this] {
        m_pausesAfter = m_session.tick();
        setJustRan(m_justRan);
    });
    connect(&m_session, &Session::runStarted, this, [this] {
        m_pausesAfter = 0;
        m_hasLeftTitle = false;
    });
    connect(&m_session, &Session::frameChanged, this,
            [this](const Frame& frame) { m_hasLeftTitle |= frame.report.scene != "title"; });
}

void LineActivity::setActive(bool active) {
    if (std::exchange(m_isActive, active) == active) return;
    m_tracer.need(Tracer::Need::Lines, active);
    restart();
}

void LineActivity::restart() {
    const trace::SharedProgram program = m_isActive ? m_tracer.program() : nullptr;
    m_indexer.reset(program ? program->library() : Library());
    m_isAsking = false;
    m_faultsAt.reset();
    m_index.reset();
    m_ahead.clear();
    if (program) m_index.emplace(program);
    m_justRan.clear();
    emit justRanChanged();
    emit indexChanged();
}

void LineActivity::onCovered(const trace::Cover& asked, const trace::Covered& answer,
                             bool isWhatIf) {
    if (!m_index) return;
    const trace::Program& program = *m_tracer.program();
    std::vector<bool> ran(std::size_t(program.statements().size()));
    for (const trace::Covered::Stretch& stretch : answer.ran)
        if (stretch.site < program.sites().size() && program.sites()[stretch.site].statement >= 0)
            ran[std::size_t(program.sites()[stretch.site].statement)] = true;
    std::map<int, Ran> lines;
    for (const int line : program.linesWithCode()) {
        const std::vector<int>& statements = program.statementsOn(line);
        const auto count =
            std::ranges::count_if(statements, [&](int i) { return ran[std::size_t(i)]; });
        if (count > 0) lines[line] = count == std::ssize(statements) ? Ran::Wholly : Ran::Partly;
    }
    setJustRan(std::move(lines));
    if (isWhatIf || !m_index) return;
    addToIndex(asked, answer);
    emit indexChanged();
    pauseIfDue(answer);
}

/// At a crash, the lines that are known are those of the tick before the one in view.
void LineActivity::setJustRan(std::map<int, Ran> lines) {
    const std::optional<Fault>& fault = m_session.fault();
    if (fault && m_session.tick() >= fault->tick - 1) lines.clear();
    if (lines == m_justRan) return;
    m_justRan = std::move(lines);
    emit justRanChanged();
}

/// The game is a tick or two further on by now, and goes back.
void LineActivity::pauseIfDue(const trace::Covered& answer) {
    if (m_pauseLine == 0 || !m_session.isPlaying() || !m_tracer.isReady()) return;
    const std::vector<trace::Site>& sites = m_tracer.program()->sites();
    const std::vector<int> statements = statementsOf(m_pauseLine, m_pauseExtent);
    std::optional<Tick> first;
    for (const trace::Covered::Stretch& stretch : answer.ran) {
        if (stretch.last <= m_pausesAfter || stretch.site >= sites.size() ||
            std::ranges::count(statements, sites[stretch.site].statement) == 0)
            continue;
        const Tick tick = std::max(stretch.first, m_pausesAfter + 1);
        first = std::min(tick, first.value_or(tick));
    }
    if (first) m_stepper.goToStatements(*first, statements);
}

void LineActivity::setPauseLine(int line, Extent extent) {
    m_pauseLine = line;
    m_pauseExtent = extent;
    m_pausesAfter = m_session.tick();
    if (line != 0) setActive(true);
}

void LineActivity::addToIndex(const trace::Cover& asked, const trace::Covered& answer) {
    m_index->add(asked, answer);
    if (asked.looks && asked.from > m_index->looksUpTo() + 1) {
        if (std::ssize(m_ahead) >= looksIndexedAtOnce) m_ahead.pop_front();
        m_ahead.emplace_back(asked, trace::Covered{.ran = answer.ran});
    }
    for (; !m_ahead.empty() && m_ahead.front().first.from <= m_index->looksUpTo() + 1;
         m_ahead.pop_front())
        m_index->add(m_ahead.front().first, m_ahead.front().second);
}

void LineActivity::indexMore() {
    if (m_isAsking || !m_index || !m_tracer.isReady() || m_tracer.isGivingWay() || isIndexed())
        return;
    const Tick end = lastTick();
    const bool looks = m_index->updatesUpTo() + (m_session.isPlaying() ? usualLag : 0) >= end;
    const Tick from = (looks ? m_index->looksUpTo() : m_index->updatesUpTo()) + 1;
    const Tick to = std::min(end, from + (looks ? looksIndexedAtOnce : updatesIndexedAtOnce));
    const trace::Cover cover{from, to, looks, 0, m_session.view()};
    m_isAsking = true;
    m_indexer.ask(m_session.run(), to, {}, cover,
                  [this, cover](const trace::RunPlayer::Outcome& outcome) {
                      m_isAsking = false;
                      if (outcome.fault)
                          m_faultsAt = std::clamp(outcome.fault->tick, cover.from, cover.to);
                      if (const auto* answer = outcome.as<trace::Covered>()) {
                          addToIndex(cover, *answer);
                          pauseIfDue(*answer); // the tracer skips what it is too far behind for
                      }
                      indexMore();
                      emit indexChanged();
                  });
}

Tick LineActivity::lastTick() const {
    return m_faultsAt ? std::min(*m_faultsAt - 1, m_session.end()) : m_session.end();
}

bool LineActivity::isIndexed() const {
    const bool hasGap = m_index && m_index->looksUpTo() + usualLag < lastTick();
    return m_index && (m_index->looksUpTo() >= lastTick() || (m_session.isPlaying() && !hasGap));
}

double LineActivity::updateProgress() const {
    if (isIndexed()) return 1;
    return m_index ? std::min(1.0, (m_index->updatesUpTo() + 1.0) / (lastTick() + 1)) : 0;
}

double LineActivity::progress() const {
    if (isIndexed()) return 1;
    return m_index ? (m_index->looksUpTo() + 1.0) / (lastTick() + 1) : 0;
}

std::vector<int> LineActivity::statementsOf(int line, Extent extent) const {
    if (!m_tracer.program()) return {};
    const std::vector<int>& all = m_tracer.program()->statementsOn(line);
    return extent == Extent::Innermost && !all.empty() ? std::vector{all.back()} : all;
}

/// A tick that crashed is not indexed, so nothing is said then.
std::vector<int> LineActivity::neverRan() const {
    if (!isIndexed() || m_faultsAt || m_session.run().crash) return {};
    // Nearly every line would count, before the game has had its chance to run them.
    if (!m_hasLeftTitle && m_session.frame().report.scene == "title") return {};
    std::vector<int> lines = m_tracer.program()->linesWithCode();
    std::erase_if(lines, [this](int line) {
        return m_justRan.contains(line) ||
               std::ranges::any_of(m_tracer.program()->statementsOn(line),
                                   [this](int statement) { return m_index->hasRun(statement); });
    });
    return lines;
}

std::optional<trace::Hindrance> LineActivity::hindranceOf(int line) const {
    if (!isIndexed() || m_faultsAt) return std::nullopt;
    for (const int statement : statementsOf(line, Extent::AnyOfIt))
        if (!m_index->hasRun(statement)) return m_index->hindranceOf(statement);
    return std::nullopt;
}

std::vector<trace::TickRange> LineActivity::moments(int line, Extent extent) const {
    return m_index ? m_index->ticksOf(statementsOf(line, extent)) : std::vector<trace::TickRange>();
}

bool LineActivity::goToNext(int line, Extent extent) {
    const Tick now = m_session.destination().tick;
    const std::vector<trace::TickRange> all = moments(line, extent);
    const auto next = std::ranges::upper_bound(all, now, {}, &trace::TickRange::last);
    if (next == all.end()) return false;
    m_stepper.goToStatements(std::max(next->first, now + 1), statementsOf(line, extent));
    return true;
}

bool LineActivity::goToPrevious(int line, Extent extent) {
    const Tick now = m_session.destination().tick;
    const std::vector<trace::TickRange> all = moments(line, extent);
    const auto after = std::ranges::lower_bound(all, now, {}, &trace::TickRange::first);
    if (after == all.begin()) return false;
    m_stepper.goToStatements(std::min(std::prev(after)->last, now - 1), statementsOf(line, extent));
    return true;
}

} // namespace palanca
