#include "engine/run/Forecaster.h"

#include <algorithm>
#include <limits>

namespace palanca {

void Forecaster::ask(Question question) {
    if (question == m_question) return;
    if (m_player && question.library == m_question.library &&
        question.recording.seed == m_question.recording.seed &&
        question.recording.again == m_question.recording.again)
        sendChanges(question.recording);
    else
        startPlayer(question);
    m_question = std::move(question);
    m_builder = ForecastBuilder(m_question.kind, m_question.screen);

    const Tick from = m_question.from;
    const Tick last =
        m_question.crash ? std::clamp(*m_question.crash - 1, from, from + horizon) : from + horizon;
    m_framesDue = last - from + 1;
    m_player->foresee({from, last, m_question.view, m_question.kind});
}

void Forecaster::rest() {
    endPlayer();
    m_question = {};
}

void Forecaster::startPlayer(const Question& question) {
    if (m_player && question.library.differsOnlyInNumberFrom(m_question.library)) {
        m_player->setDraggedNumber(question.library.draggedNumber);
        return m_player->begin(question.recording);
    }
    endPlayer();
    m_player = PlayerProcess::start({question.library}, this);
    connect(m_player.get(), &PlayerProcess::frameReady, this, &Forecaster::onFrame);
    connect(m_player.get(), &PlayerProcess::faulted, this, &Forecaster::onFault);
    m_player->begin(question.recording);
}

void Forecaster::sendChanges(const Recording& recording) {
    const std::vector<Event>& sent = m_question.recording.events;
    const auto [stale, fresh] = std::ranges::mismatch(sent, recording.events);
    constexpr Tick never = std::numeric_limits<Tick>::max();
    const Tick from = std::min(stale == sent.end() ? never : stale->tick,
                               fresh == recording.events.end() ? never : fresh->tick);
    if (from != never) m_player->update(recording, from);
}

void Forecaster::onFrame(const Frame& frame) {
    // An old build may have asked to play again before the tick in question.
    if (frame.tick >= m_question.from) m_builder.add(frame);
    if (--m_framesDue > 0) return;
    if (m_question.crash == frame.tick + 1) m_builder.addFault();
    emit answered();
}

void Forecaster::onFault(const Fault& fault) {
    const bool wasBusy = isBusy();
    endPlayer();
    if (!wasBusy) return;
    if (fault.kind != Fault::Kind::ComputerFailed) m_builder.addFault();
    emit answered();
}

void Forecaster::endPlayer() {
    m_framesDue = 0;
    m_player.reset();
}

} // namespace palanca
