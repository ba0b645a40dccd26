#pragma once

#include "engine/render/Shading.h"
#include "engine/render/Silhouette.h"

namespace palanca {

/// The most that one call of tessellate() adds: clipping can double a polygon's corners, and
/// each is used up to three times.
constexpr std::size_t maxVerticesPerShape = 3 * (2 * Silhouette::maxCorners + 8);

/// Adds triangles that fill the silhouette, with a fringe a pixel wide in which it fades out.
/// That smooths edges for much less than multisampling costs without a graphics card.
void tessellate(const Silhouette& silhouette, const Shading& shading, const QRectF& view,
                Mesh& mesh);

} // namespace palanca
