#pragma once

#include "palanca/bot-module.h"
#include "runtime/player/Driver.h"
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
class BotDriver : public Driver {
public:
    /// Takes over at the simulation's present tick.
    BotDriver(LoadedBot& bot, BotSkill skill, Simulation& simulation, IndexedReport& seen);

    BotSkill skill() const override { return m_skill; }
    bool isPlay(const Report& report) const override { return report.scene == "play"; }
    Tick nextLook() const override { return m_nextLook; }
    void act() override;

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
