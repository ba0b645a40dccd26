#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace palanca {

/// A live copy as two files that link into the same game, so that two cores can compile it. Each
/// has every line in its place, and half of the functions without their bodies.
///
/// Nothing if the game is too short to gain, or has anything that might then exist twice: a
/// variable that is not `const`, a `static`, a namespace, a macro or another header.
std::optional<std::array<std::string, 2>> halvesOf(std::string_view liveCopy);

} // namespace palanca
