#include "runtime/player/general/Acquaintance.h"

#include <cmath>

namespace palanca::general {
namespace {

constexpr int runsInAStudy = 6;
constexpr std::int64_t stepsInAStudy = 9000;
constexpr Tick longestStudiedRun = 45 * ticksPerSecond;
constexpr Tick longestSurveyGap = 8 * ticksPerSecond;

std::int32_t cellAlong(float place, float side) {
    const float cell = std::floor(place / side);
    return std::abs(cell) < 1e9F ? std::int32_t(cell) : 0;
}

} // namespace

Acquaintance::Acquaintance(Simulation& simulation, std::size_t mostBytes, std::uint64_t seed)
    : dice(seed), copies(simulation, mostBytes) {}

void Acquaintance::study(const Snapshot& start) {
    m_earliest = start.memory.words;
    const std::int64_t end = copies.steps() + stepsInAStudy;
    for (int run = 0; run < runsInAStudy && copies.steps() < end; run++) playAtRandom(start);
}

void Acquaintance::playAtRandom(const Snapshot& start) {
    const std::int64_t end = copies.steps() + stepsInAStudy;
    Snapshot before;
    Snapshot after;
    copies.restore(start);
    copies.changeLuck(dice.bits());
    Glimpse seen = look(before);
    Tick nextSurvey = start.tick();
    while (!isDeadEnd(seen.stage) && copies.tick() < start.tick() + longestStudiedRun &&
           copies.steps() < end) {
        if (seen.stage == Stage::Playing && before.tick() >= nextSurvey) {
            survey(before);
            copies.restore(before);
            nextSurvey += std::min(before.tick() - start.tick() + 30, longestSurveyGap);
        }
        Moves moves;
        seen.stage == Stage::Playing ? repertoire.addGesture(moves) : repertoire.addKnock(moves);
        for (const Move& move : moves) {
            seen = play(move, after);
            if (isDeadEnd(seen.stage) || seen.stage == Stage::Won) return;
            learn(before, after, seen.stage);
            if (seen.stage == Stage::Lost) return;
            std::swap(before, after);
        }
    }
}

Survey Acquaintance::survey(const Snapshot& here) {
    const Survey found = repertoire.survey(here);
    copies.restore(here);
    const bool steers = (found.acting & arrowKeys) != 0;
    if (!m_steered && steers && !copies.look().player)
        m_steered = SteeredNumbers::find(copies, here);
    if (surroundings) return found;

    copies.restore(here);
    Snapshot same;
    const Glimpse seen = look(same);
    if (seen.stage != Stage::Playing || !seen.player) return found;
    if (const Lookahead::Picture* picture = copies.draw())
        surroundings.emplace(*picture, *seen.player);
    return found;
}

Glimpse Acquaintance::kept(Glimpse seen, Snapshot& into) {
    if (isDeadEnd(seen.stage)) return seen;
    copies.save(into);
    if (!seen.player && m_steered) seen.player = m_steered->boxIn(into.memory.words);
    return seen;
}

Glimpse Acquaintance::look(Snapshot& into) { return kept(copies.look(), into); }

Glimpse Acquaintance::play(const Move& move, Snapshot& after) {
    return kept(copies.play(move), after);
}

void Acquaintance::learn(const Snapshot& before, const Snapshot& after, Stage stage) {
    facts.learn(before.memory.words, after.memory.words);
    if (stage == Stage::Lost) vitals.noteLoss(m_earliest, before.memory.words, after.memory.words);
}

std::optional<Acquaintance::Cell> Acquaintance::cellOf(const Glimpse& seen, const Words& memory,
                                                       int across) const {
    if (!seen.player && !m_steered) return std::nullopt;
    const Point steered = seen.player ? Point{} : m_steered->placeIn(memory);
    const Vec place = seen.player ? seen.player->center() + Vec{seen.scrolled.x, seen.scrolled.y}
                                  : Vec{steered.x, steered.y};
    const float side =
        seen.player || m_steered->arePixels() ? copies.screen().x / float(across) : 1;
    return Cell{cellAlong(place.x, side), cellAlong(place.y, side)};
}

} // namespace palanca::general
