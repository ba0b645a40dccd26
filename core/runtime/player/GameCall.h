#pragma once

#include "palanca/text.h"
#include "runtime/player/RandomNumbers.h"
#include "runtime/wire/Messages.h"

namespace palanca {

/// Two sequences, so that `rand` and `srand` do not disturb the API's luck.
struct RandomSources {
    constexpr explicit RandomSources(std::uint64_t seed = 0) : api(seed), standard(~seed * 3) {}

    RandomNumbers api;
    RandomNumbers standard;
    std::uint64_t salt = 0; ///< for `srand`, or a bot's copy could seed itself as the run will
};

/// What the API's free functions reach while the game's code is running.
struct GameCall {
    RandomSources luck{};
    Seed seed = 0;
    Tick tick = 0;
    bool playingAgain = false;
    bool askedToPlayAgain = false;
    Outputs* outputs = nullptr; ///< null unless a live `update` is running
    bool isLooking = false;
    int staticsMade = 0; ///< in this look
};

/// There is one game in a process, and its calls carry no context of their own.
extern GameCall gameCall;

std::string spell(const Text& text, Language language);

inline int bestAt(const View& view, int place) {
    return place >= 0 && place < int(view.best.size()) ? view.best[place] : 0;
}

} // namespace palanca
