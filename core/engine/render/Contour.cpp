#include "engine/render/Contour.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

/// Keeps the side where `sign * (coordinate - limit)` is not negative.
Contour clipToHalfPlane(const Contour& contour, Qt::Axis axis, double limit, double sign) {
    const auto depth = [&](QPointF p) {
        return sign * ((axis == Qt::XAxis ? p.x() : p.y()) - limit);
    };
    Contour kept;
    for (std::size_t i = 0; i < contour.size(); ++i) {
        QPointF start = contour[i];
        QPointF finish = contour[(i + 1) % contour.size()];
        if (depth(start) >= 0) kept.push_back(start);
        if ((depth(start) >= 0) == (depth(finish) >= 0)) continue;
        // Measuring from the nearer end keeps its digits when the other is absurdly far.
        if (std::abs(depth(start)) > std::abs(depth(finish))) std::swap(start, finish);
        QPointF crossing =
            start + (finish - start) * (depth(start) / (depth(start) - depth(finish)));
        (axis == Qt::XAxis ? crossing.rx() : crossing.ry()) = limit;
        kept.push_back(crossing);
    }
    return kept;
}

} // namespace

double signedArea(const Contour& contour) {
    double twice = 0;
    for (std::size_t i = 2; i < contour.size(); ++i)
        twice += crossProduct(contour[i - 1] - contour[0], contour[i] - contour[0]);
    return twice / 2;
}

QRectF boundsOf(const Contour& contour) {
    if (contour.empty()) return {};
    QPointF low = contour.front();
    QPointF high = low;
    for (const QPointF& p : contour) {
        low = {std::min(low.x(), p.x()), std::min(low.y(), p.y())};
        high = {std::max(high.x(), p.x()), std::max(high.y(), p.y())};
    }
    return {low, high};
}

bool isWithinReach(QPointF pixel) {
    constexpr double reach = 16000; // QPainter counts pixels in 16 bits
    return std::abs(pixel.x()) < reach && std::abs(pixel.y()) < reach;
}

bool isWithinReach(const Contour& contour) {
    return std::ranges::all_of(contour, [](QPointF corner) { return isWithinReach(corner); });
}

Contour clipContour(Contour contour, const QRectF& rect) {
    contour = clipToHalfPlane(contour, Qt::XAxis, rect.left(), 1);
    contour = clipToHalfPlane(contour, Qt::XAxis, rect.right(), -1);
    contour = clipToHalfPlane(contour, Qt::YAxis, rect.top(), 1);
    return clipToHalfPlane(contour, Qt::YAxis, rect.bottom(), -1);
}

} // namespace palanca
