#include "engine/run/Replay.h"

#include "runtime/run/BestScores.h"

namespace palanca {
namespace {

constexpr std::uint32_t largestRegionCopied = 8 << 20;

} // namespace

BuildResult Replay::build(const std::string& source, const Recording& recording) {
    return Builder::buildAndWait(withValues(source, recording.valuesAt(0)));
}

Replay::Replay(const Built& built, Recording recording, View view)
    : m_player(PlayerProcess::start({built.library}, this)), m_recording(std::move(recording)),
      m_view(view) {
    const auto receive = [this](const auto& reply) {
        if (!m_reply) m_reply = reply; // the record of a crash has its fault at its heels
        m_loop.quit();
    };
    connect(m_player.get(), &PlayerProcess::frameReady, this,
            [receive](const Frame& frame) { receive(frame); });
    connect(m_player.get(), &PlayerProcess::faulted, this,
            [receive](const Fault& fault) { receive(fault); });
    connect(m_player.get(), &PlayerProcess::traced, this,
            [receive](const trace::Answer& answer) { receive(answer); });
    connect(m_player.get(), &PlayerProcess::printed, this, &Replay::printed);
    m_recording.fillStartingValues(valuesOf(built.constants));
    m_player->begin(m_recording);
}

void Replay::add(Event event) {
    const Tick tick = event.tick -= m_runStart;
    m_recording.add(std::move(event));
    m_player->update(m_recording, tick);
}

Reply Replay::goTo(Tick tick, bool draw) {
    Outputs outputs;
    while (!m_reply) {
        if (m_runEnd && tick > m_runStart + *m_runEnd) startNextRun();
        m_player->show(
            {.tick = std::max(0, tick - m_runStart), .live = true, .draw = draw, .view = m_view});
        m_loop.exec();
        Frame* played = m_reply ? std::get_if<Frame>(&*m_reply) : nullptr;
        if (!played) break;

        Frame frame = std::move(*played);
        m_reply.reset();
        m_tick = frame.tick;
        m_runEnd = frame.playAgain ? std::optional(frame.tick) : std::nullopt;
        if (frame.outputs.score) m_score = outputs.score = frame.outputs.score;
        std::ranges::move(frame.outputs.sounds, std::back_inserter(outputs.sounds));
        std::ranges::move(frame.outputs.marks, std::back_inserter(outputs.marks));
        std::ranges::move(frame.outputs.growth, std::back_inserter(outputs.growth));
        frame.tick += m_runStart;
        if (frame.tick < tick) continue;
        frame.outputs = std::move(outputs);
        return frame;
    }
    Fault fault = m_reply ? std::get<Fault>(*m_reply) : Fault{};
    fault.tick += m_runStart;
    return fault;
}

Reply Replay::copyMemory() {
    return ask(trace::Cover{.from = m_tick, .to = m_tick, .regionBytes = largestRegionCopied});
}

Reply Replay::recordNextUpdate() {
    if (m_runEnd) startNextRun();
    return ask(trace::RecordPart{.tick = m_tick + 1});
}

Reply Replay::ask(const trace::Question& question) {
    m_player->ask(question);
    while (!m_reply) m_loop.exec();
    if (auto* answer = std::get_if<trace::Answer>(&*m_reply)) {
        Reply reply = std::move(*answer);
        m_reply.reset();
        return reply;
    }
    return *m_reply;
}

void Replay::startNextRun() {
    m_tick = 0;
    const Tick end = std::exchange(m_runEnd, std::nullopt).value_or(0);
    enterScore(m_view.best, std::exchange(m_score, std::nullopt).value_or(0));
    m_recording = m_recording.nextRun(end);
    m_runStart += end;
    m_player->begin(m_recording);
}

} // namespace palanca
