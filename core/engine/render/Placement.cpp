#include "engine/render/Placement.h"

#include <cmath>

namespace palanca {
namespace {

QTransform onPixels(const Transform& t, Point screen, const QRectF& view) {
    const double x = view.width() / screen.x;
    const double y = view.height() / screen.y;
    return {t.m11 * x, t.m12 * y, t.m21 * x, t.m22 * y, t.dx * x + view.x(), t.dy * y + view.y()};
}

} // namespace

double snapToPixel(double coordinate) {
    constexpr double nearlyHalf = 0.4871; // edges often lie on exact halves, and seldom here
    return std::floor(coordinate + nearlyHalf);
}

QRectF snapToPixels(const QRectF& rect) {
    return {QPointF(snapToPixel(rect.left()), snapToPixel(rect.top())),
            QPointF(snapToPixel(rect.right()), snapToPixel(rect.bottom()))};
}

Placement::Placement(const Transform& t, Point screen, const QRectF& pixels)
    : Placement(onPixels(t, screen, pixels), pixels) {}

Placement::Placement(const QTransform& toPixels, const QRectF& pixels)
    : toDevice(toPixels), view(pixels),
      scaleX(std::sqrt(toDevice.m11() * toDevice.m11() + toDevice.m12() * toDevice.m12())),
      scaleY(std::sqrt(toDevice.m21() * toDevice.m21() + toDevice.m22() * toDevice.m22())) {}

bool Placement::keepsAxes() const {
    const double straight = std::abs(toDevice.m11()) + std::abs(toDevice.m22());
    const double crossed = std::abs(toDevice.m12()) + std::abs(toDevice.m21());
    return std::min(straight, crossed) <= 1e-6 * std::max(straight, crossed);
}

bool Placement::isFlattened() const { return !(std::abs(toDevice.determinant()) > 1e-12); }

bool Placement::canSample(const QTransform& fromDevice) const {
    const auto isNear = [&](QPointF pixel) {
        return fromDevice.map(pixel).manhattanLength() < 3e4;
    };
    return std::abs(fromDevice.determinant()) > 1e-11 && isNear(view.topLeft()) &&
           isNear(view.topRight()) && isNear(view.bottomLeft()) && isNear(view.bottomRight());
}

QTransform Placement::ofImage(const Rect& box) const {
    const auto corner = [&](double right, double down) {
        const QPointF at = toDevice.map(QPointF(box.x + right, box.y + down));
        return keepsAxes() ? QPointF(snapToPixel(at.x()), snapToPixel(at.y())) : at;
    };
    const QPointF origin = corner(0, 0);
    const QPointF across = corner(box.width, 0) - origin;
    const QPointF down = corner(0, box.height) - origin;
    return {across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()};
}

} // namespace palanca
