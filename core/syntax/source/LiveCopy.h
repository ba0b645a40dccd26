#pragma once

#include "syntax/source/Constants.h"

namespace palanca {

/// What the name of each live constant's variable starts with.
inline constexpr std::string_view livePrefix = "palanca_live_";

/// The name under which the compiler and the debugger know a game's source.
inline constexpr std::string_view gameFileName = "game.cpp";

/// What is really compiled: the source, line for line, with each live constant turned into a
/// reference to a variable that the player can set, and then the glue that the player loads.
/// The live numbers themselves are left out, so equal copies can share one build.
std::string liveCopy(std::string_view source, const std::vector<Constant>& constants);

inline std::string liveCopy(std::string_view source) {
    return liveCopy(source, findConstants(source));
}

/// The part of such a copy that stands for the source, line for line.
std::string_view sourcePartOf(std::string_view liveCopy);

} // namespace palanca
