// What a built game offers to the player process. Games never include this themselves.
#pragma once

#include "../palanca.h"
#include "place.h"

namespace palanca {

struct LiveConstant {
    const char* name = nullptr; // null ends the table
    void* variable = nullptr;
    void (*assign)(void* variable, double value) = nullptr;
};

struct GameModule {
    unsigned long long gameBytes;
    Vec (*screen)();
    void (*make)(void* place);
    void (*update)(void* game, const Input& input);
    void (*draw)(const void* game, Canvas& canvas);
    void (*inspect)(const void* game, Inspector& show);
};

} // namespace palanca

extern "C" const palanca::GameModule palanca_game;
extern "C" const palanca::LiveConstant palanca_constants[];
