#pragma once

#include "engine/render/Mesh.h"
#include "engine/render/Placement.h"

namespace palanca {

/// A shape's fill as it lies over the device's pixels. One too small, too large or too far away
/// for a rasteriser's arithmetic becomes the flat colour that it has in the middle of the view.
class Shading {
public:
    Shading(const Shape& shape, const Placement& placement, double opacity = 1);

    const Fill& fill() const { return m_fill; }
    bool isGlow() const { return m_fill.kind == Fill::Kind::Glow; }
    /// From pixels to where a gradient runs from y = 0 to 1, or a glow has a radius of 1.
    const QTransform& toFill() const { return m_toFill; }
    /// `coverage` is how much of a pixel there the shape would cover.
    Vertex at(QPointF pixel, float coverage = 1) const;

private:
    void flattenAt(QPointF pixel);

    Fill m_fill;
    float m_opacity;
    Premultiplied m_flat;
    QTransform m_toFill;
};

/// Mixes premultiplied, so that an invisible end lends no colour.
Rgba mixColors(Rgba from, Rgba to, float amount);

} // namespace palanca
