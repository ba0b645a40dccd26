#pragma once

#include "palanca/bot-module.h"
#include "runtime/player/IndexedReport.h"
#include "runtime/player/Simulation.h"

namespace palanca {

/// A built bot in this process.
struct LoadedBot {
    explicit LoadedBot(std::string file)
        : library(host::Role::Bot, std::move(file)),
          module(*static_cast<const BotModule*>(library.symbol("palanca_bot"))),
          memory(library, module.botBytes) {}

    LoadedLibrary library;
    const BotModule& module;
    ProgramMemory memory;
};

/// Sits a bot at the controls of a simulation. It calls the bot in the scene "play", and presses
/// Enter for it in any other.
class BotDriver {
public:
    /// Takes over at the simulation's present tick.
    BotDriver(LoadedBot& bot, BotSkill skill, Simulation& simulation, IndexedReport& seen);

    BotSkill skill() const { return m_skill; }

    /// The scene is looked at now and then even while the bot waits, to notice an ending.
    Tick nextLook() const { return m_nextLook; }

    /// At nextLook(), having looked at that tick: adds the events for the tick after it.
    void act();

private:
    void callBot(Controls& controls);

    LoadedBot& m_bot;
    BotSkill m_skill;
    Simulation& m_simulation;
    IndexedReport& m_seen;
    RandomSources m_luck;
    bool m_botIsMade = false; ///< afresh for each stretch of "play"
    std::string m_scene;
    Tick m_nextLook;
    Tick m_nextMove;
    bool m_hasLooked = false;
};

} // namespace palanca
