#pragma once

// How a draw call becomes a Shape of the DrawList, within a frame's limits.

#include "runtime/player/ApiState.h"

#include <cmath>

namespace palanca {

constexpr std::size_t longestFileName = 255;

bool allFinite(auto... numbers) { return (std::isfinite(numbers) && ...); }
Rgba toRgba(Color color, float opacity = 1);

/// Null for a shape that cannot be seen, so that renderers never meet one.
Shape* addShape(Canvas::State& state, Shape::Kind kind, Box box, float size, Paint paint, int line);
void attachText(DrawList& list, Shape& shape, std::string_view text);
void countPaint(Canvas::State& state, const Shape& shape);
/// Notes that a shape was left out, for a number that is not finite.
void loseShape(Canvas::State& state, int line);

} // namespace palanca
