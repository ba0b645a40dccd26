#include "runtime/player/CheckRunner.h"

namespace {

constexpr int ticksBeforeEnter = 29;
constexpr int mostSecondsBeforePlay = 10; // room for a countdown

} // namespace

void Check::pin(const char* constant, double value) { m_runner.pin(constant, value); }
void Check::open(unsigned seed) { m_runner.open(seed); }

void Check::start(unsigned seed) {
    open(seed);
    wait(ticksBeforeEnter);
    if (!inScene("play")) tap(ENTER);
    wait();
    expect(waitUntil([this] { return inScene("play"); }, ticksIn(mostSecondsBeforePlay)),
           say("{} s after Enter, inspect() still did not report the scene “play”.",
               "{} s después de Enter, inspect() seguía sin informar de la escena «play».",
               mostSecondsBeforePlay));
}

void Check::hold(Key key, bool down) { m_runner.controls().hold(key, down); }
void Check::tap(Key key) { m_runner.controls().tap(key); }
void Check::steer(Vec way) { m_runner.controls().steer(way); }
void Check::mouse(Vec where) { m_runner.controls().mouse(where); }

void Check::botPlays(Skill skill) { m_runner.giveToBot(palanca::BotSkill(skill)); }

void Check::botStops() {
    m_runner.giveToBot(std::nullopt);
    for (int key = 0; key < palanca::gameKeyCount; key++) release(Key(key));
}

void Check::wait(int ticks) { m_runner.wait(ticks); }
void Check::rewind(int toTick) { m_runner.rewind(toTick); }
void Check::fail(const Text& whatHappened) { m_runner.fail(whatHappened); }
