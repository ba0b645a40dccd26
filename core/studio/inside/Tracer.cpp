#include "studio/inside/Tracer.h"

#include "engine/trace/Changes.h"

namespace palanca {
namespace {

constexpr Tick mostTicksCoveredAtOnce = 2 * ticksPerSecond;
constexpr std::uint32_t regionBytesInPlay = 256 << 10; // they are copied for every frame

} // namespace

Tracer::Tracer(Session& session) : m_session(session) {
    connect(&m_loader, &trace::ProgramLoader::finished, this, &Tracer::onLoaded);
    connect(&session, &Session::pastChanged, this, &Tracer::checkBuild);
    connect(&session, &Session::advancing, this, [this] {
        if (!m_program) return;
        const Tick from = m_session.tick() + 1;
        m_player.forgetFrom(from);
        if (m_asked && m_asked->tick >= from) m_asked.reset();
        if (m_faultsAt >= from) m_faultsAt.reset();
        emit discarded(from);
    });
    // Queued, so that the game's own frame is on its way to the screen first.
    connect(&session, &Session::frameChanged, this, [this] {
        if (!m_needs.empty())
            QMetaObject::invokeMethod(this, &Tracer::onSessionMoved, Qt::QueuedConnection);
    });
    connect(&session, &Session::settled, this, &Tracer::onSessionMoved);
    connect(&session, &Session::stateChanged, this, &Tracer::onSessionMoved, Qt::QueuedConnection);
}

void Tracer::need(Need need, bool isNeeded) {
    if (m_needs.contains(need) == isNeeded) return;
    isNeeded ? void(m_needs.insert(need)) : void(m_needs.erase(need));
    m_asked.reset();
    if (!m_needs.contains(Need::Values)) { // they would be out of date when next wanted
        m_values.reset();
        m_earlierValues.reset();
    }
    if (m_needs.empty()) restart(); // which lets the players go
    QMetaObject::invokeMethod(this, &Tracer::onSessionMoved, Qt::QueuedConnection);
    if (isNeeded && m_needs.size() == 1) restart(); // which takes them up again
}

void Tracer::setGivingWay(bool givingWay) {
    if (std::exchange(m_isGivingWay, givingWay) == givingWay) return;
    if (givingWay && !m_program && !m_failure) {
        m_loader.cancel();
        m_hasBegunLoading = false;
    }
    QMetaObject::invokeMethod(this, &Tracer::onSessionMoved, Qt::QueuedConnection);
}

bool Tracer::isReady() const { return m_program && m_runId == m_session.run().id; }

Tracer::Moment Tracer::moment() const {
    const Tick tick = std::min(m_session.tick(), m_session.end());
    const bool mayPreview = !m_session.isPlaying() && tick == m_session.tick();
    return {tick, mayPreview ? m_session.preview() : std::vector<Event>()};
}

bool Tracer::hasJustChanged(const trace::Value& value) const {
    if (!m_earlierValues) return false;
    const std::optional<trace::Value> earlier = m_earlierValues->find(value.path());
    return !earlier || (earlier->type() == value.type() && trace::differ(*earlier, value));
}

void Tracer::checkBuild() {
    if (m_session.built() && m_session.built()->library != m_game) {
        m_game = m_session.built()->library;
        m_loader.cancel();
        m_hasBegunLoading = false;
        m_program.reset();
        if (m_game.draggedNumber && std::exchange(m_values, std::nullopt)) emit valuesChanged();
    }
    restart();
}

/// A number that is being dragged makes a new build at every move, so the traced one waits for that
/// to rest.
void Tracer::onSessionMoved() {
    if (m_needs.empty() || !m_session.built()) return;
    if (m_game.isEmpty()) checkBuild();
    if (!m_session.isSettling() && !m_game.draggedNumber && !m_isGivingWay &&
        !std::exchange(m_hasBegunLoading, true))
        m_loader.load(m_game);
    if (!m_program) return;
    if (m_runId != m_session.run().id || m_view != m_session.view()) restart();
    follow();
    emit moved();
}

void Tracer::onLoaded(const trace::ProgramLoader::Outcome& outcome) {
    if (outcome) m_program = *outcome;
    restart();
    if (!outcome) setFailure(outcome.error());
    onSessionMoved();
}

void Tracer::restart() {
    m_runId = m_session.run().id;
    m_view = m_session.view();
    m_player.reset(m_program && !m_needs.empty() ? m_program->library() : Library());
    m_isAsking = false;
    m_asked.reset();
    m_faultsAt.reset();
    if (m_program || !m_hasBegunLoading) setFailure({});
    emit restarted();
}

void Tracer::setFailure(Failure failure) {
    if (!failure && !m_failure) return;
    m_failure = std::move(failure);
    if (m_failure) {
        m_values.reset();
        emit valuesChanged();
    }
    emit failureChanged();
}

/// With only steps needed it still keeps up, so that a pause has no long replay to wait for.
void Tracer::follow() {
    if (m_isAsking || !isReady() || m_needs.empty() || m_needs == std::set{Need::History}) return;
    const Moment now = moment();
    const bool isPlaying = m_session.isPlaying();
    const std::uint32_t regionBytes = !m_needs.contains(Need::Values) ? 0
                                      : isPlaying                     ? regionBytesInPlay
                                                                      : trace::recordedRegionBytes;
    if ((m_asked == now && m_askedBytes >= regionBytes) || (m_faultsAt && now.tick >= *m_faultsAt))
        return;
    const bool goesOn = isPlaying && m_asked && m_asked->tick < now.tick &&
                        now.tick - m_asked->tick <= mostTicksCoveredAtOnce;
    const trace::Cover cover{.from = goesOn ? m_asked->tick + 1 : now.tick,
                             .to = now.tick,
                             .looks = m_needs.contains(Need::Lines) && !m_session.fault(),
                             .regionBytes = regionBytes,
                             .view = m_view};
    m_asked = now;
    m_askedBytes = regionBytes;
    m_isAsking = true;
    m_player.ask(m_session.run(), now.tick, now.whatIf, cover,
                 [this, cover, isWhatIf = !now.whatIf.empty()](const auto& outcome) {
                     onCovered(cover, isWhatIf, outcome);
                 });
}

void Tracer::onCovered(const trace::Cover& asked, bool isWhatIf,
                       const trace::RunPlayer::Outcome& outcome) {
    m_isAsking = false;
    if (const auto* answer = outcome.as<trace::Covered>()) {
        setFailure({});
        if (asked.regionBytes > 0 && m_needs.contains(Need::Values)) takeValues(*answer);
        emit covered(asked, *answer, isWhatIf);
    } else if (outcome.fault) {
        if (!isWhatIf) m_faultsAt = std::min(outcome.fault->tick, asked.to);
        if (!m_session.fault()) setFailure(Error{explain(*outcome.fault)});
    } else {
        m_asked.reset();
    }
    follow();
}

void Tracer::takeValues(const trace::Covered& answer) {
    const auto scopeOf = [this](const trace::Image& image) {
        return trace::Scope(std::make_shared<const trace::Memory>(
            trace::Memory::of(m_program, image, m_view.language)));
    };
    m_values = scopeOf(answer.after);
    m_earlierValues.reset();
    if (!answer.before.regions.empty()) m_earlierValues = scopeOf(answer.before);
    emit valuesChanged();
}

QString Tracer::explain(const Fault& fault) {
    return fault.kind == Fault::Kind::EndlessLoop
               ? tr("Tick %1 does too much for Palanca to follow it line by line.").arg(fault.tick)
               : tr("Palanca could not follow tick %1 line by line.").arg(fault.tick);
}

} // namespace palanca
