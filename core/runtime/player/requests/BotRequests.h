#pragma once

#include "runtime/player/BotDriver.h"

#include <memory>

namespace palanca {

/// Answers the requests that need a bot.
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
    LoadedBot* m_bot; ///< null for the general bot
    IndexedReport m_seen;
    std::unique_ptr<Driver> m_driver;
    Tick m_drivenTo = 0;
};

} // namespace palanca
