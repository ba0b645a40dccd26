#pragma once

#include <QRectF>

#include <vector>

namespace palanca {

/// The corners of a closed outline.
using Contour = std::vector<QPointF>;

inline double crossProduct(QPointF a, QPointF b) { return a.x() * b.y() - a.y() * b.x(); }

/// Positive for corners that run clockwise on screen.
double signedArea(const Contour& contour);
QRectF boundsOf(const Contour& contour);
/// Whether it is so near the screen that floats and rasterisers hold it exactly.
bool isWithinReach(QPointF pixel);
bool isWithinReach(const Contour& contour);
/// The part inside `rect`. Separate pieces stay joined by edges along its sides.
Contour clipContour(Contour contour, const QRectF& rect);

} // namespace palanca
