#pragma once

#include "runtime/wire/Messages.h"

namespace palanca {

/// The camera that the reported boxes are seen through. It is the one that `inspect` gives, or else
/// the one that `draw` used for the player: a game has others for its scenery and its score.
Point worldCameraOf(const Frame& frame);

/// Whether a shape of about its size is on the screen where that camera would put the box.
bool isDrawnThrough(const DrawList& picture, Rect box, Point camera);

} // namespace palanca
