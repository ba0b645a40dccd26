#pragma once

#include "check.h"
#include "runtime/player/BotDriver.h"
#include "runtime/player/BotState.h"

/// Plays the game as one script of checks.cpp says. Whatever ends the script early sends the
/// reply itself and ends the process, so nothing has to unwind through the script.
struct Check::Runner {
public:
    /// `bot` is null for a game that has none.
    Runner(palanca::Simulation& simulation, palanca::LoadedBot* bot, palanca::RunCheck request);

    [[noreturn]] void runScript(const palanca::LoadedLibrary& checks);

    void pin(const char* name, double value);
    void open(palanca::Seed seed);
    void wait(palanca::Tick ticks);
    void rewind(palanca::Tick tick);
    void giveToBot(std::optional<palanca::BotSkill> skill);
    Controls controls();
    [[noreturn]] void fail(const Text& whatHappened);

private:
    void needLivePins();
    void beginMove();
    void afterMove();
    void look();
    void paint();
    [[noreturn]] void end(palanca::Checked::Outcome outcome, const Text& text = {});

    palanca::Simulation& m_simulation;
    palanca::LoadedBot* m_bot;
    palanca::RunCheck m_request;
    std::vector<palanca::Event> m_frozenPins;
    palanca::IndexedReport m_seen;
    std::optional<Controls::State> m_hands; ///< for the next tick; empty before the first run
    std::optional<palanca::BotDriver> m_driver;
    std::int32_t m_moves = 0;
};
