// Palanca appends this to a bot's source, to hand its functions to the player process.
#pragma once

#include "bot-module.h"

const palanca::BotModule palanca_bot = {
    sizeof(Bot),
    [](void* place) { ::new (palanca::Place{place}) Bot{}; },
    [](void* bot, const Sight& sight, Controls& controls) {
        play(*static_cast<Bot*>(bot), sight, controls);
    },
};
