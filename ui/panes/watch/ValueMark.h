#pragma once

#include "engine/trace/Value.h"
#include "kit/viewport/Sketch.h"

namespace palanca {

inline const QColor valueMarkInk(255, 64, 255);

/// Marks a Vec or a Box of the game's world over the picture, with its name. One that is out of
/// sight has its name at the nearest edge. Any other value draws nothing.
void drawValueMark(Sketch& sketch, const trace::Value& value, Point camera);

} // namespace palanca
