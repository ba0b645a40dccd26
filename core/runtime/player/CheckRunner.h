#pragma once

#include "check.h"
#include "runtime/player/BotDriver.h"
#include "runtime/player/BotState.h"
#include "runtime/player/CheckPicture.h"

#include <map>

/// Plays the game as one script of checks.cpp says. Whatever ends the script early sends the
/// reply itself and ends the process, so nothing has to unwind through the script.
struct Check::Runner {
public:
    /// `bot` is null for a game that has none.
    Runner(palanca::Simulation& simulation, palanca::LoadedBot* bot, palanca::RunCheck request);

    /// `checks` may be null for the long run.
    [[noreturn]] void run(const palanca::LoadedLibrary* checks);

    void pin(const char* name, double value);
    void open(palanca::Seed seed);
    void wait(palanca::Tick ticks);
    void rewind(palanca::Tick tick);
    void giveToBot(std::optional<palanca::BotSkill> skill);
    Controls controls();
    void addNext(palanca::Event event) { m_simulation.addNext(std::move(event)); }
    int soundsPlayed() const { return int(m_soundTicks.size()); }
    /// Of the present tick. It lasts until time moves.
    palanca::CheckPicture& picture(palanca::Language language = palanca::Language::English);
    [[noreturn]] void fail(const Text& whatHappened);

private:
    void runScript(const palanca::LoadedLibrary& checks);
    // These three are in CheckLongRun.cpp.
    void runLong();
    void playFor(int minutes, bool byBot, palanca::RandomNumbers& luck);
    void pressAnything(palanca::RandomNumbers& luck);

    void step();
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
    std::map<palanca::Language, palanca::CheckPicture> m_pictures;
    std::vector<palanca::Tick> m_soundTicks; ///< one for each sound of this run
    std::int32_t m_moves = 0;
};
