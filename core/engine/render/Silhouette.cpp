#include "engine/render/Silhouette.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace palanca {
namespace {

/// Enough for an arc to stay within an eighth of a pixel of its circle.
int stepsPerQuarter(double pixelRadius) {
    return int(std::clamp(std::ceil(1.6 * std::sqrt(pixelRadius)), 2.0, 128.0));
}

/// Adds `steps` corners of an ellipse, clockwise from the direction `from`.
void addArc(Contour& contour, QPointF center, QSizeF radii, QPointF from, int steps,
            double radiansPerStep) {
    const double cosine = std::cos(radiansPerStep);
    const double sine = std::sin(radiansPerStep);
    for (int i = 0; i < steps; ++i) {
        contour.push_back(center + QPointF(from.x() * radii.width(), from.y() * radii.height()));
        from = {from.x() * cosine - from.y() * sine, from.x() * sine + from.y() * cosine};
    }
}

void addCorners(Contour& contour, const QRectF& box) {
    contour.assign({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()});
}

class SilhouetteTracer {
public:
    SilhouetteTracer(Silhouette& out, const Placement& placement)
        : m_out(out), m_placement(placement),
          m_scale(std::max(placement.scaleX, placement.scaleY)) {}

    void rectangle(QRectF box, double radius) {
        box = thickened(box);
        radius = std::min({radius, box.width() / 2, box.height() / 2});
        if (radius * m_scale >= 0.75) return roundedRectangle(box, radius);
        m_out.snapped = m_placement.keepsAxes();
        addCorners(m_out.outer, m_out.snapped ? snapped(box) : box);
    }

    void ellipse(QRectF box) {
        box = thickened(box);
        const int steps = stepsPerQuarter(std::max(box.width(), box.height()) / 2 * m_scale);
        addArc(m_out.outer, box.center(), box.size() / 2, {1, 0}, 4 * steps, quarter / steps);
    }

    void outline(const QRectF& box, double thickness) {
        if (2 * thickness >= std::min(box.width(), box.height())) return rectangle(box, 0);
        thickness = thickened(thickness, m_scale);
        m_out.snapped = m_placement.keepsAxes();
        // A whole number of pixels, so that the four sides are equally thick.
        if (m_out.snapped) thickness = std::round(thickness * m_scale);
        const QRectF outer = m_out.snapped ? snapped(box) : box;
        const QRectF hole = outer.adjusted(thickness, thickness, -thickness, -thickness);
        addCorners(m_out.outer, outer);
        if (hole.isValid()) addCorners(m_out.hole, hole);
    }

    void ring(const QRectF& box, double thickness) {
        const QSizeF half = QSizeF(1, 1) * thickened(thickness, m_scale) / 2;
        const QSizeF outer = box.size() / 2 + half;
        const QSizeF hole = box.size() / 2 - half;
        const int steps = stepsPerQuarter(outer.width() * m_scale);
        addArc(m_out.outer, box.center(), outer, {1, 0}, 4 * steps, quarter / steps);
        if (std::min(hole.width(), hole.height()) * m_scale > 0.5)
            addArc(m_out.hole, box.center(), hole, {1, 0}, 4 * steps, quarter / steps);
    }

    void line(QPointF from, QPointF to, double thickness) {
        const double length = std::hypot(to.x() - from.x(), to.y() - from.y());
        const QPointF along = length > 0 ? (to - from) * (1 / length) : QPointF(1, 0);
        const QTransform& t = m_placement.toDevice;
        const double scaleAlong = std::hypot(along.x() * t.m11() + along.y() * t.m21(),
                                             along.x() * t.m12() + along.y() * t.m22());
        const double radius = thickened(thickness, std::abs(t.determinant()) / scaleAlong) / 2;
        const QPointF left(along.y(), -along.x());
        const int steps = stepsPerQuarter(radius * m_scale);
        addArc(m_out.outer, to, {radius, radius}, left, 2 * steps + 1, quarter / steps);
        addArc(m_out.outer, from, {radius, radius}, -left, 2 * steps + 1, quarter / steps);
    }

    void polygon(std::span<const Point> corners) {
        m_out.convex = false;
        const std::size_t stride = (corners.size() - 1) / Silhouette::maxCorners + 1;
        for (std::size_t i = 0; i < corners.size(); i += stride)
            m_out.outer.emplace_back(corners[i].x, corners[i].y);
    }

private:
    static constexpr double quarter = std::numbers::pi / 2;

    void roundedRectangle(const QRectF& box, double radius) {
        const QRectF centers = box.adjusted(radius, radius, -radius, -radius);
        const int steps = stepsPerQuarter(radius * m_scale);
        const auto corner = [&](QPointF center, QPointF from) {
            addArc(m_out.outer, center, {radius, radius}, from, steps + 1, quarter / steps);
        };
        corner(centers.topLeft(), {-1, 0});
        corner(centers.topRight(), {0, -1});
        corner(centers.bottomRight(), {1, 0});
        corner(centers.bottomLeft(), {0, 1});
    }

    QRectF snapped(const QRectF& box) const {
        // Clamped, or a far corner would cost the near one its digits.
        const QPointF a = m_placement.toDevice.map(box.topLeft());
        const QPointF b = m_placement.toDevice.map(box.bottomRight());
        const auto snapped = [](double value) { return std::clamp(snapToPixel(value), -1e9, 1e9); };
        return QRectF(QPointF(snapped(a.x()), snapped(a.y())),
                      QPointF(snapped(b.x()), snapped(b.y())))
            .normalized();
    }

    double thickened(double length, double scale) {
        if (length * scale >= 1) return length;
        m_out.opacity *= std::max(0.0, length * scale);
        return 1 / scale;
    }

    QRectF thickened(const QRectF& box) {
        const double x = (thickened(box.width(), m_placement.scaleX) - box.width()) / 2;
        const double y = (thickened(box.height(), m_placement.scaleY) - box.height()) / 2;
        return box.adjusted(-x, -y, x, y);
    }

    Silhouette& m_out;
    const Placement& m_placement;
    double m_scale;
};

void traceInOwnCoordinates(Silhouette& out, const DrawList& list, const Shape& shape,
                           const Placement& placement) {
    SilhouetteTracer tracer(out, placement);
    const QRectF box = toRectF(shape.box);
    switch (shape.kind) {
    case Shape::Kind::Rectangle: return tracer.rectangle(box, shape.size);
    case Shape::Kind::Ellipse: return tracer.ellipse(box);
    case Shape::Kind::Outline: return tracer.outline(box, shape.size);
    case Shape::Kind::Ring: return tracer.ring(box, shape.size);
    case Shape::Kind::Line:
        if (const auto ends = list.pointsOf(shape); ends.size() == 2)
            tracer.line({ends[0].x, ends[0].y}, {ends[1].x, ends[1].y}, shape.size);
        return;
    case Shape::Kind::Polygon: return tracer.polygon(list.pointsOf(shape));
    case Shape::Kind::Bitmap:
    case Shape::Kind::Picture: return tracer.rectangle(box, 0);
    case Shape::Kind::Text: return;
    }
}

} // namespace

void Silhouette::trace(const DrawList& list, const Shape& shape, const Placement& placement) {
    outer.clear();
    hole.clear();
    opacity = 1;
    convex = true;
    snapped = false;
    if (placement.isFlattened()) return;

    traceInOwnCoordinates(*this, list, shape, placement);
    if (!snapped) {
        for (QPointF& point : outer) point = placement.toDevice.map(point);
        for (QPointF& point : hole) point = placement.toDevice.map(point);
    }
    if (opacity <= 0 || outer.size() < 3 || !boundsOf(outer).intersects(placement.view)) {
        outer.clear();
        hole.clear();
    }
}

QSize bitmapSize(const Shape& bitmap) {
    if (!(bitmap.size >= 1 && bitmap.size <= float(bitmap.count))) return {};
    return {int(bitmap.size), int(bitmap.count / std::uint32_t(bitmap.size))};
}

Shape placeholderFor(const Shape& picture) {
    Shape outline = picture;
    outline.kind = Shape::Kind::Outline;
    outline.size = 1;
    outline.fill = {};
    outline.fill.from = {255, 0, 255, picture.fill.from.alpha}; // shows on light and on dark
    return outline;
}

} // namespace palanca
