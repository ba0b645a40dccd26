#pragma once

#include "engine/render/Mesh.h"
#include "engine/render/Placement.h"

#include <optional>

namespace palanca {

/// A circle, a line, a rounded box or a spot of light as one quad of Material::Rounded, which
/// fades its own edge. Most small shapes are of these kinds, and as outlines with a fringe each
/// would take dozens of triangles. Nothing for any other shape.
std::optional<std::array<Vertex, 4>> roundedQuad(const DrawList& list, const Shape& shape,
                                                 const Placement& placement);

} // namespace palanca
