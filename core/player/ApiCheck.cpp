#include "player/CheckSeat.h"

namespace {

constexpr int ticksBeforeEnter = 29;
constexpr int mostSecondsBeforePlay = 10; // room for a countdown

} // namespace

void Check::pin(const char* constant, double value) { m_seat.pin(constant, value); }
void Check::open(unsigned seed) { m_seat.open(seed); }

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

void Check::hold(Key key, bool down) { m_seat.controls().hold(key, down); }
void Check::tap(Key key) { m_seat.controls().tap(key); }
void Check::steer(Vec way) { m_seat.controls().steer(way); }
void Check::mouse(Vec where) { m_seat.controls().mouse(where); }

void Check::botPlays(Skill skill) { m_seat.giveToBot(palanca::BotSkill(skill)); }

void Check::botStops() {
    m_seat.giveToBot(std::nullopt);
    for (int key = 0; key < palanca::gameKeyCount; key++) release(Key(key));
}

void Check::wait(int ticks) { m_seat.wait(ticks); }
void Check::rewind(int toTick) { m_seat.rewind(toTick); }
void Check::fail(const Text& whatHappened) { m_seat.fail(whatHappened); }
