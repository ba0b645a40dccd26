#include "engine/render/Shading.h"

#include <algorithm>

namespace palanca {
namespace {

QTransform fillSpaceOf(const Shape& shape) {
    const bool isGlow = shape.fill.kind == Fill::Kind::Glow;
    const Point origin = isGlow ? shape.fill.center : Point{shape.box.x, shape.box.y};
    const double scale = 1 / std::max(1e-9, double(isGlow ? shape.fill.radius : shape.box.height));
    return {scale, 0, 0, scale, -origin.x * scale, -origin.y * scale};
}

} // namespace

Shading::Shading(const Shape& shape, const Placement& placement, double opacity)
    : m_fill(shape.fill), m_opacity(float(opacity)) {
    if (m_fill.kind != Fill::Kind::Flat) {
        m_toFill = placement.toDevice.inverted() * fillSpaceOf(shape);
        if (!placement.canSample(m_toFill)) flattenAt(placement.view.center());
    }
    m_flat = premultiplied(m_fill.from, m_opacity);
}

void Shading::flattenAt(QPointF pixel) {
    const QPointF at = m_toFill.map(pixel);
    const double amount = isGlow() ? QPointF::dotProduct(at, at) : at.y();
    m_fill.from = mixColors(m_fill.from, m_fill.to, amount < 1 ? float(std::max(amount, 0.0)) : 1);
    m_fill.kind = Fill::Kind::Flat;
}

Vertex Shading::at(QPointF pixel, float coverage) const {
    Vertex vertex{.position = toPoint(pixel)};
    const float opacity = coverage * m_opacity;
    switch (m_fill.kind) {
    case Fill::Kind::Flat:
        vertex.color = coverage == 1 ? m_flat : premultiplied(m_fill.from, opacity);
        break;
    case Fill::Kind::Gradient:
        vertex.color = premultiplied(m_fill.from, m_fill.to,
                                     float(std::clamp(m_toFill.map(pixel).y(), 0.0, 1.0)), opacity);
        break;
    case Fill::Kind::Glow:
        vertex.color = premultiplied(m_fill.from, opacity);
        vertex.outerColor = premultiplied(m_fill.to, opacity);
        vertex.uv = toPoint(m_toFill.map(pixel));
        break;
    }
    return vertex;
}

Rgba mixColors(Rgba from, Rgba to, float amount) {
    const float first = float(from.alpha) * (1 - amount);
    const float second = float(to.alpha) * amount;
    if (first + second <= 0) return {0, 0, 0, 0};
    const auto mix = [&](float a, float b) {
        return std::uint8_t(qRound((a * first + b * second) / (first + second)));
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue),
            std::uint8_t(qRound(first + second))};
}

} // namespace palanca
