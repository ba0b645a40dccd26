// What a built bot offers to the player process. Bots never include this themselves.
#pragma once

#include "../bot.h"
#include "place.h"

namespace palanca {

struct BotModule {
    unsigned long long botBytes;
    void (*make)(void* place);
    void (*play)(void* bot, const Sight& sight, Controls& controls);
};

} // namespace palanca

extern "C" const palanca::BotModule palanca_bot;
