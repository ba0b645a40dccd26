// What a built bot offers to the player process. Bots never include this themselves.
#pragma once

#include "../bot.h"

namespace palanca {

struct BotModule {
    void* (*make)();
    void (*destroy)(void* bot);
    void (*play)(void* bot, const Sight& sight, Controls& controls);
};

} // namespace palanca

extern "C" const palanca::BotModule palanca_bot;
