#pragma once

#include "runtime/player/BotDriver.h"

namespace palanca {

/// Answers the requests that need the game's bot.
class BotRequests {
public:
    BotRequests(Simulation& simulation, LoadedBot* bot) : m_simulation(simulation), m_bot(bot) {}

    /// The recording has changed from this tick on, so what the bot remembers may be untrue.
    void forgetFrom(Tick tick);

    /// A Show that has a Drive.
    Frame drive(const Show& request);

    Played playOut(const Playout& request);

private:
    void takeOver(BotSkill skill);
    void look(Language language = Language::English);
    Tick endOfPlayAfter(Tick from);
    Played endOfRun(const Playout& request, Tick playTicks);

    Simulation& m_simulation;
    LoadedBot* m_bot; ///< null if the player was given none, and then none is asked for
    IndexedReport m_seen;
    std::optional<BotDriver> m_driver;
    Tick m_drivenTo = 0;
};

} // namespace palanca
