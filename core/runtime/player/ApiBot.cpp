#include "runtime/player/BotState.h"
#include "runtime/player/GameCall.h"

#include <cmath>

using palanca::BotSkill;
using palanca::Event;

static_assert(int(BotSkill::Expert) == int(Skill::Expert));

BotSkill palanca::skillInPlay = BotSkill::Average;

namespace {

/// Enough to tap every key twice. A bot in a loop must not fill the memory.
constexpr int mostEventsInALook = 4 * palanca::gameKeyCount;

bool hasRoom(Controls::State& state) { return ++state.events <= mostEventsInALook; }

} // namespace

Skill skill() { return Skill(palanca::skillInPlay); }

float bySkill(float novice, float average, float expert) {
    return std::array{novice, average, expert}[std::size_t(palanca::skillInPlay)];
}

/// Twelve even draws add up to a bell with a spread of 1, and need no logarithm from libm.
float randomAround(float middle, float spread) {
    float sum = -6;
    for (int i = 0; i < 12; i++) sum += palanca::gameCall.luck.api.fraction();
    return middle + spread * sum;
}

int ticksIn(float seconds) { return roundDown(double(seconds) * palanca::ticksPerSecond + 0.5); }

void Controls::hold(Key key, bool down) {
    if (unsigned(key) >= palanca::gameKeyCount) palanca::failIndex(key, palanca::gameKeyCount);
    const std::uint64_t bit = std::uint64_t(1) << key;
    if (((m_state.keysDown & bit) != 0) == down || !hasRoom(m_state)) return;
    m_state.keysDown ^= bit;
    m_state.simulation.addNext(Event::keyAt(0, palanca::GameKey(key), down));
}

void Controls::tap(Key key) {
    release(key);
    hold(key);
    release(key);
}

void Controls::steer(Vec way) {
    hold(LEFT, way.x < 0);
    hold(RIGHT, way.x > 0);
    hold(UP, way.y < 0);
    hold(DOWN, way.y > 0);
}

/// Whole pixels of the screen, so that a saved recording holds them exactly.
void Controls::mouse(Vec where) {
    const Vec screen = m_state.simulation.screen();
    const auto pixel = [](float value, float size) {
        return float(clamp(roundDown(value + 0.5), 0, roundDown(size)));
    };
    if (hasRoom(m_state))
        m_state.simulation.addNext(
            Event::mouseAt(0, {pixel(where.x, screen.x), pixel(where.y, screen.y)}));
}

void Controls::wait(int ticks) { m_state.wait = clamp(ticks, 1, 1 << 20); }
