#pragma once

#include "engine/render/Contour.h"
#include "engine/render/Placement.h"

namespace palanca {

/// What a shape covers, in device pixels. Both renderers fill it, so they agree on its edges.
struct Silhouette {
    static constexpr std::size_t maxCorners = 4096; ///< a polygon with more skips some

    Contour outer;        ///< empty if nothing shows
    Contour hole;         ///< empty, or one corner facing each of `outer`
    double opacity = 1;   ///< a shape thinner than a pixel is one pixel thick, and fainter
    bool convex = true;   ///< false where it is not known
    bool snapped = false; ///< every edge runs between pixels, and needs no smoothing

    /// Reuses the contours' memory. Text has no silhouette; an image has its box.
    void trace(const DrawList& list, const Shape& shape, const Placement& placement);
};

/// Columns and rows of a Bitmap; empty if it has no whole row.
QSize bitmapSize(const Shape& bitmap);

/// What stands for a picture that cannot be loaded: an outline of its box.
Shape placeholderFor(const Shape& picture);

} // namespace palanca
