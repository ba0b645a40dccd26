#pragma once

#include "runtime/player/general/Acquaintance.h"

namespace palanca::general {

/// Whether the copy's player is outside the world, and no way of playing that was tried brings it
/// nearer or ends the run. It leaves the copy anywhere.
bool isLostForGood(Acquaintance& game);

} // namespace palanca::general
