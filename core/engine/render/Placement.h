#pragma once

#include "runtime/wire/DrawList.h"

#include <QRectF>
#include <QTransform>

namespace palanca {

/// Rounds to a pixel's edge. Two tiles that share an edge, give or take a float's last digit,
/// get the same answer.
double snapToPixel(double coordinate);
QRectF snapToPixels(const QRectF& rect);

inline QRectF toRectF(const Rect& box) { return {box.x, box.y, box.width, box.height}; }

/// Where a shape's own coordinates land among the device's pixels.
struct Placement {
    /// `pixels` are the whole pixels that show the game's `screen`.
    Placement(const Transform& transform, Point screen, const QRectF& pixels);

    Placement(const QTransform& toPixels, const QRectF& pixels);

    /// Boxes stay level, though perhaps mirrored or turned by a quarter.
    bool keepsAxes() const;
    /// No area is left, as after a scale of zero.
    bool isFlattened() const;
    /// Whether a rasteriser can step through a gradient or an image that pixels map to in this
    /// way. QPainter reads outside its tables where it cannot.
    bool canSample(const QTransform& fromDevice) const;
    /// The transform that takes the unit square to `box`, on whole pixels if it is level.
    QTransform ofImage(const Rect& box) const;

    QTransform toDevice;
    QRectF view;
    double scaleX = 1; ///< pixels to one unit along the shape's own x
    double scaleY = 1;
};

} // namespace palanca
