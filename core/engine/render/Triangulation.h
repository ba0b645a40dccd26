#pragma once

#include "engine/render/Contour.h"

#include <array>
#include <cstdint>

namespace palanca {

/// Three places in a list of corners.
using Corners = std::array<std::uint16_t, 3>;

/// Without the corners that lie within `tolerance` of an edge. The first corner stays first.
Contour simplified(const Contour& contour, double tolerance);
/// Without repeated corners, or edges that run out and straight back.
Contour withoutSpikes(const Contour& contour);

/// Triangles that cover, once, a contour of fewer than 65,536 corners that does not cross itself.
/// One that does cross gets some triangles between its corners, in bounded time.
std::vector<Corners> triangulate(const Contour& contour);

} // namespace palanca
