#include "runtime/player/general/Lookahead.h"

#include "runtime/player/general/Twisters.h"

#include <cmath>
#include <functional>

namespace palanca::general {
namespace {

// What other work counts as, in steps.
constexpr std::size_t bytesCopiedInAStep = 16 << 10;
constexpr std::size_t shapesDrawnInAStep = 8;
constexpr int stepsOfAFault = 20;
constexpr int stepsOfAHang = 100'000;

} // namespace

Stage stageOf(const Report& report) {
    const std::string& scene = report.scene;
    if (scene == "won") return Stage::Won;
    if (scene == "lost") return Stage::Lost;
    if (scene == "life_lost") return Stage::LifeLost;
    return scene == "title" || scene == "paused" ? Stage::Waiting : Stage::Playing;
}

Lookahead::Detour::Detour(Lookahead& copies) : m_copies(copies) { copies.save(copies.m_run); }

Lookahead::Detour::~Detour() { m_copies.restore(m_copies.m_run); }

Lookahead::Lookahead(Simulation& simulation, std::size_t mostBytes)
    : m_simulation(simulation), m_mostBytes(mostBytes) {}

void Lookahead::countCopy() {
    m_steps += std::int64_t(m_simulation.memory().size() / bytesCopiedInAStep);
}

void Lookahead::save(Snapshot& into) {
    m_simulation.save(into);
    countCopy();
}

void Lookahead::restore(const Snapshot& snapshot) {
    m_simulation.restore(snapshot);
    countCopy();
}

void Lookahead::changeLuck(std::uint64_t seed) {
    m_simulation.changeLuck(seed);
    RandomNumbers luck(seed);
    for (const pages::Bytes part : m_simulation.memory().parts()) stirTwisters(part, luck);
}

bool Lookahead::attempt(const auto& call) {
    const Fault* fault = host::attempt(call);
    if (!fault) return true;
    m_fault = *fault;
    // Filling the memory takes as long as a hang.
    const bool hung =
        fault->kind == Fault::Kind::EndlessLoop || fault->kind == Fault::Kind::OutOfMemory;
    m_hangs += hung ? 1 : 0;
    m_steps += hung ? stepsOfAHang : stepsOfAFault;
    return false;
}

Stage Lookahead::step(const Move& move) {
    m_events.clear();
    move.addEvents(m_simulation.keysDown(), tick() + 1, m_events);
    m_steps += move.ticks;
    if (!attempt([&] { m_simulation.stepAside(m_events, move.ticks); })) return Stage::Faulted;
    if (!fits()) return Stage::TooLarge;
    return m_simulation.isOver() ? Stage::Restarted : Stage::Playing;
}

Glimpse Lookahead::look() {
    m_steps++;
    countCopy();
    if (!attempt([this] { m_simulation.inspect(m_seen, {}); })) return {Stage::Faulted};
    const Report& report = m_seen.report;
    const double score = report.score.value_or(0);
    return {stageOf(report), std::isfinite(score) ? score : 0, m_seen.protagonist(),
            report.scrolled, report.camera};
}

Glimpse Lookahead::lookAfter(Stage stepped) {
    if (stepped != Stage::Restarted) return isDeadEnd(stepped) ? Glimpse{stepped} : look();
    return {.stage = look().stage == Stage::Won ? Stage::Won : stepped, .playsAgain = true};
}

Glimpse Lookahead::play(const Move& move) { return lookAfter(step(move)); }

Glimpse Lookahead::play(const Moves& moves) {
    for (const Move& move : moves)
        if (const Stage stage = step(move); isDeadEnd(stage)) return lookAfter(stage);
    return look();
}

std::size_t Lookahead::digest() {
    countCopy();
    std::size_t digest = 0;
    for (const pages::Bytes part : m_simulation.memory().parts())
        digest = digest * 31 + std::hash<std::string_view>()(
                                   {reinterpret_cast<const char*>(part.data()), part.size()});
    return digest;
}

const Lookahead::Picture* Lookahead::draw() {
    m_picture.list = {};
    if (!attempt([this] { m_simulation.draw(m_picture.list, {}); })) return nullptr;
    m_picture.camera = {};
    for (const Point camera : m_picture.list.cameras)
        if (camera != Point{}) m_picture.camera = camera;
    m_steps += 1 + std::int64_t(m_picture.list.shapes.size() / shapesDrawnInAStep);
    return &m_picture;
}

} // namespace palanca::general
