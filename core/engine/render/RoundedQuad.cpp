#include "engine/render/RoundedQuad.h"

#include "engine/render/Shading.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

/// All the points within `radius` of a box, in a shape's own coordinates.
struct RoundedBox {
    QPointF center;
    QPointF axis{1, 0};
    QSizeF core; ///< from the center to the box's sides
    double radius = 0;
};

std::optional<RoundedBox> asRoundedBox(const DrawList& list, const Shape& shape) {
    const QRectF box = toRectF(shape.box);
    const double widest = std::min(box.width(), box.height()) / 2;
    const bool isCircle = shape.kind == Shape::Kind::Ellipse && box.width() == box.height();
    if (isCircle || shape.kind == Shape::Kind::Rectangle) {
        const double radius = isCircle ? widest : std::min(double(shape.size), widest);
        return RoundedBox{box.center(), {1, 0}, box.size() / 2 - QSizeF(radius, radius), radius};
    }
    if (shape.kind != Shape::Kind::Line || shape.count != 2) return std::nullopt;
    const QPointF from(list.pointsOf(shape)[0].x, list.pointsOf(shape)[0].y);
    const QPointF along = QPointF(list.pointsOf(shape)[1].x, list.pointsOf(shape)[1].y) - from;
    const double length = std::sqrt(QPointF::dotProduct(along, along));
    return RoundedBox{from + along / 2,
                      length > 0 ? along * (1 / length) : QPointF(1, 0),
                      {length / 2, 0},
                      shape.size / 2.0};
}

bool keepsCirclesRound(const Placement& placement) {
    const double square = placement.scaleX * placement.scaleX;
    constexpr double slack = 0.005; // a view of whole pixels is stretched by up to one of them
    return std::abs(placement.scaleY - placement.scaleX) < slack * placement.scaleX &&
           std::abs(placement.toDevice.determinant()) > (1 - slack) * square;
}

/// A glow that has faded to nothing by the edge of its circle.
bool isSpotOfLight(const Fill& fill, const RoundedBox& box) {
    const QPointF offset = box.center - QPointF(fill.center.x, fill.center.y);
    return fill.to.alpha == 0 && box.core.isNull() && fill.radius > 0 &&
           offset.manhattanLength() + fill.radius <= box.radius * 1.001;
}

} // namespace

std::optional<std::array<Vertex, 4>> roundedQuad(const DrawList& list, const Shape& shape,
                                                 const Placement& placement) {
    auto box = asRoundedBox(list, shape);
    if (!box || box->radius * placement.scaleX < 0.75 || !keepsCirclesRound(placement))
        return std::nullopt;
    const bool isGlow = shape.fill.kind == Fill::Kind::Glow;
    if (isGlow && !isSpotOfLight(shape.fill, *box)) return std::nullopt;

    if (isGlow) box->center = {shape.fill.center.x, shape.fill.center.y};
    const double reach = isGlow ? shape.fill.radius : box->radius + 0.5 / placement.scaleX;
    // Takes 1 - d² from 0 to 1 across the pixel that the edge runs through.
    const double sharpness = reach * reach * placement.scaleX / (2 * box->radius);
    const QSizeF half = box->core + QSizeF(reach, reach);
    const Shading shading(shape, placement);
    const QPointF across(-box->axis.y(), box->axis.x());

    std::array<Vertex, 4> corners;
    for (int i = 0; i < 4; ++i) {
        const double x = i == 0 || i == 3 ? -half.width() : half.width();
        const double y = i < 2 ? -half.height() : half.height();
        const QPointF pixel = placement.toDevice.map(box->center + box->axis * x + across * y);
        if (!isWithinReach(pixel)) return std::nullopt;
        corners[i] = shading.at(pixel);
        corners[i].uv = toPoint(QPointF(x, y) * (1 / reach));
        corners[i].core = toPoint(QPointF(box->core.width(), box->core.height()) * (1 / reach));
        corners[i].sharpness = isGlow ? 1 : float(sharpness);
    }
    return corners;
}

} // namespace palanca
