#pragma once

#include "runtime/player/Pages.h"
#include "runtime/player/RandomNumbers.h"

namespace palanca::general {

/// Gives other luck to each `std::mt19937` in that part of a copy's memory.
void stirTwisters(pages::Bytes memory, RandomNumbers& luck);

} // namespace palanca::general
