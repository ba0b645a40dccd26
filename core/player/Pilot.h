#pragma once

#include "palanca/bot-module.h"
#include "player/Glance.h"
#include "player/Simulation.h"

namespace palanca {

/// Sits a bot at the controls of a simulation. It calls the bot in the scene "play", and presses
/// Enter for it in any other.
class Pilot {
public:
    /// Takes over at the simulation's present tick.
    Pilot(const BotModule& module, BotSkill skill, Simulation& simulation, Glance& glance);

    BotSkill skill() const { return m_skill; }

    /// The scene is looked at now and then even while the bot waits, to notice an ending.
    Tick nextLook() const { return m_nextLook; }

    /// At nextLook(), with a glance at that tick: adds the events for the tick after it.
    void act();

private:
    void callBot(Controls& controls);

    const BotModule& m_module;
    BotSkill m_skill;
    Simulation& m_simulation;
    Glance& m_glance;
    Luck m_luck;
    std::unique_ptr<void, void (*)(void*)> m_bot; ///< null outside "play"
    std::string m_scene;
    Tick m_nextLook;
    Tick m_nextMove;
    bool m_hasLooked = false;
};

} // namespace palanca
