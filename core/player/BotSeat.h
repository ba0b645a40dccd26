#pragma once

#include "player/Pilot.h"

namespace palanca {

/// Answers the requests that need the game's bot.
class BotSeat {
public:
    explicit BotSeat(Simulation& simulation) : m_simulation(simulation) {}

    void load(const UseBot& request);
    const BotModule* module() const { return m_module; }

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
    const BotModule* m_module = nullptr;
    Glance m_glance;
    std::optional<Pilot> m_pilot;
    Tick m_drivenTo = 0;
};

} // namespace palanca
