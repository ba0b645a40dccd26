#include "runtime/player/BotDriver.h"

#include "runtime/player/BotState.h"
#include "runtime/player/GameCall.h"

#include <utility>

namespace palanca {
namespace {

constexpr Tick longestBlink = ticksPerSecond / 4;
constexpr Tick pauseBetweenEnters = ticksPerSecond;

} // namespace

BotDriver::BotDriver(LoadedBot& bot, BotSkill skill, Simulation& simulation, IndexedReport& seen)
    : m_bot(bot), m_skill(skill), m_simulation(simulation), m_seen(seen),
      m_luck(seedOfLuck(simulation.seed(), simulation.tick())), m_nextLook(simulation.tick()),
      m_nextMove(m_nextLook) {}

void BotDriver::act() {
    const Tick now = m_simulation.tick();
    const Report& report = m_seen.report;
    const bool playing = isPlay(report);
    Controls::State hands{m_simulation, m_simulation.keysDown()};
    Controls controls(hands);

    if (!std::exchange(m_hasLooked, true) || report.scene != m_scene) {
        m_scene = report.scene;
        m_botIsMade = false;
        for (int key = 0; key < gameKeyCount; key++) controls.release(Key(key));
        m_nextMove = now + (playing ? 0 : report.ended() ? pauseAtAnEnding : pauseBeforeEnter);
    }
    if (now >= m_nextMove) {
        if (playing) {
            callBot(controls);
        } else {
            controls.tap(ENTER);
            controls.wait(pauseBetweenEnters);
        }
        m_nextMove = now + hands.wait;
    }
    m_nextLook = playing ? std::min(m_nextMove, now + longestBlink) : now + 1;
}

void BotDriver::callBot(Controls& controls) {
    skillInPlay = m_skill;
    gameCall.luck = m_luck;
    if (!std::exchange(m_botIsMade, true)) {
        m_bot.memory.reset();
        m_bot.memory.construct(m_bot.module.make);
    }
    Sight::State eyes{m_seen, m_simulation};
    m_bot.memory.run([&] { m_bot.module.play(m_bot.memory.root(), Sight(eyes), controls); });
    m_luck = gameCall.luck;
}

} // namespace palanca
