#pragma once

#include "bot.h"
#include "runtime/player/IndexedReport.h"
#include "runtime/player/Simulation.h"

struct Sight::State {
    palanca::IndexedReport& seen;
    const palanca::Simulation& simulation;
};

struct Controls::State {
    palanca::Simulation& simulation;
    std::uint64_t keysDown = 0; ///< as they will be once the events so far have been seen
    int wait = 1;
    int events = 0;
};

namespace palanca {

/// The skill of the bot whose code is running: the API's free functions carry no context.
extern BotSkill skillInPlay;

} // namespace palanca
