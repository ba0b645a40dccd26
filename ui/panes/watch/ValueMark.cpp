#include "panes/watch/ValueMark.h"

#include "engine/render/Placement.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

const QColor valueMarkEdge(16, 17, 22); // so that it shows on any picture
constexpr double crossArm = 9;          // in pixels of the window

void drawValueCross(Sketch& sketch, QPointF center, double thickness, const QColor& color) {
    const double arm = crossArm * sketch.pixel();
    for (const QPointF reach : {QPointF(arm, 0), QPointF(0, arm)})
        sketch.line(center - reach, center + reach, thickness, color);
}

/// Towards a place that is off the screen, or else nothing.
QString arrowTowards(const QRectF& place, QSizeF screen) {
    if (place.right() < 0) return " ←";
    if (place.left() > screen.width()) return " →";
    if (place.bottom() < 0) return " ↑";
    return place.top() > screen.height() ? " ↓" : "";
}

} // namespace

void drawValueMark(Sketch& sketch, const trace::Value& value, Point camera) {
    const std::optional<Point> point = value.point();
    const std::optional<Rect> box = point ? Rect{point->x, point->y, 0, 0} : value.box();
    if (!box) return;
    const QRectF place = toRectF(*box).normalized().translated(-camera.x, -camera.y);
    if (!std::isfinite(place.right() + place.bottom())) return;

    const QString arrow = arrowTowards(place, sketch.screen());
    for (const auto& [thickness, color] : {std::pair(6, valueMarkEdge), {3, valueMarkInk}}) {
        if (!arrow.isEmpty()) break;
        if (point)
            drawValueCross(sketch, place.topLeft(), thickness, color);
        else
            sketch.outline(place, thickness, color);
    }
    const double lift = (point ? crossArm + 4 : 4) * sketch.pixel();
    sketch.tag(value.path() + arrow, {place.center().x(), place.top() - lift}, valueMarkEdge,
               Qt::white);
}

} // namespace palanca
