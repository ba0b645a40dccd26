#include "engine/render/Picker.h"

#include "engine/render/Silhouette.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

constexpr double faintestPicked = 0.25;
constexpr double faintestPickedVeil = 0.9; // one over the whole screen would hide every other shape

QRectF wholeScreenOf(const DrawList& list) { return {0, 0, list.screen.x, list.screen.y}; }

Placement screenPlacementOf(const DrawList& list, const Shape& shape) {
    return {list.transforms[shape.transform], list.screen, wholeScreenOf(list)};
}

bool contourHolds(const Contour& contour, QPointF point) {
    return QPolygonF(QList<QPointF>(contour.begin(), contour.end()))
        .containsPoint(point, Qt::OddEvenFill);
}

/// `point` is in the shape's own coordinates.
double opacityOfShapeAt(const Shape& shape, QPointF point) {
    const Fill& fill = shape.fill;
    double towards = 0;
    if (fill.kind == Fill::Kind::Gradient && shape.box.height > 0)
        towards = (point.y() - shape.box.y) / shape.box.height;
    if (fill.kind == Fill::Kind::Glow)
        towards = std::pow(
            std::hypot(point.x() - fill.center.x, point.y() - fill.center.y) / fill.radius, 2);
    return std::lerp(double(fill.from.alpha), double(fill.to.alpha),
                     std::clamp(towards, 0.0, 1.0)) /
           255;
}

} // namespace

const Shape* Picker::shapeAt(const DrawList& list, QPointF point) {
    if (!wholeScreenOf(list).contains(point)) return nullptr;
    Silhouette silhouette;
    for (auto shape = list.shapes.rbegin(); shape != list.shapes.rend(); ++shape) {
        const Placement placement = screenPlacementOf(list, *shape);
        if (shape->line <= 0 || placement.isFlattened()) continue;
        const QRectF bounds = boundsOnScreen(list, *shape);
        if (!bounds.contains(point)) continue;
        const double opacity = opacityOfShapeAt(*shape, placement.toDevice.inverted().map(point));
        if (opacity < (bounds.contains(placement.view) ? faintestPickedVeil : faintestPicked))
            continue;
        if (shape->kind == Shape::Kind::Text) return &*shape;
        silhouette.trace(list, *shape, placement);
        if (contourHolds(silhouette.outer, point) && !contourHolds(silhouette.hole, point))
            return &*shape;
    }
    return nullptr;
}

QRectF Picker::boundsOnScreen(const DrawList& list, const Shape& shape) {
    if (shape.kind == Shape::Kind::Text) return textBounds(list, shape);
    const bool isStroke = shape.kind == Shape::Kind::Line || shape.kind == Shape::Kind::Ring;
    const double rim = isStroke ? std::max(1.0F, shape.size) / 2 : 0;
    return screenPlacementOf(list, shape)
        .toDevice.mapRect(toRectF(shape.box).adjusted(-rim, -rim, rim, rim));
}

QRectF Picker::textBounds(const DrawList& list, const Shape& shape) {
    const TextLine& line = m_typesetter.line(list.textOf(shape));
    return m_typesetter.place(line, shape, screenPlacementOf(list, shape))
        .mapRect(QRectF(0, -0.85, line.width, 1.05));
}

} // namespace palanca
