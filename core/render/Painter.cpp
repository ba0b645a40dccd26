#include "render/Painter.h"

#include "render/Letterbox.h"
#include "render/PictureStore.h"
#include "render/Silhouette.h"
#include "render/Typesetter.h"

#include <QPainter>

#include <optional>

namespace palanca {
namespace {

QColor toQColor(Rgba color) { return {color.red, color.green, color.blue, color.alpha}; }

/// Mixes premultiplied, as both renderers do, so that an invisible end lends no colour.
QColor mixedQColor(Rgba from, Rgba to, float amount) {
    const float first = float(from.alpha) * (1 - amount);
    const float second = float(to.alpha) * amount;
    if (first + second <= 0) return Qt::transparent;
    const auto mix = [&](float a, float b) {
        return qRound((a * first + b * second) / (first + second));
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue),
            qRound(first + second)};
}

QBrush gradientBrush(const Shape& shape, const QTransform& toDevice) {
    QLinearGradient gradient(0, 0, 0, 1);
    gradient.setStops({{0, toQColor(shape.fill.from)}, {1, toQColor(shape.fill.to)}});
    QBrush brush(gradient);
    brush.setTransform(QTransform(1, 0, 0, shape.box.height, 0, shape.box.y) * toDevice);
    return brush;
}

QBrush glowBrush(const Fill& fill, const QTransform& toDevice) {
    if (fill.radius <= 0) return toQColor(fill.to);
    constexpr int steps = 16;
    QRadialGradient gradient(0, 0, 1);
    for (int i = 0; i <= steps; ++i) {
        const float distance = float(i) / steps;
        gradient.setColorAt(distance, mixedQColor(fill.from, fill.to, distance * distance));
    }
    QBrush brush(gradient);
    brush.setTransform(QTransform(fill.radius, 0, 0, fill.radius, fill.center.x, fill.center.y) *
                       toDevice);
    return brush;
}

QBrush brushOf(const Shape& shape, const QTransform& toDevice) {
    if (shape.fill.kind == Fill::Kind::Glow) return glowBrush(shape.fill, toDevice);
    if (shape.fill.kind == Fill::Kind::Gradient && shape.box.height > 0)
        return gradientBrush(shape, toDevice);
    return toQColor(shape.fill.from);
}

/// Draws on a painter whose coordinates are device pixels.
class ShapePainter {
public:
    ShapePainter(QPainter& painter, const DrawList& list, PictureStore& pictures)
        : m_painter(painter), m_list(list), m_pictures(pictures), m_opacity(painter.opacity()) {}

    void paint(const Shape& shape, const Placement& placement) {
        if (placement.isFlattened()) return;
        switch (shape.kind) {
        case Shape::Kind::Text: return text(shape, placement);
        case Shape::Kind::Bitmap: return bitmap(shape, placement);
        case Shape::Kind::Picture: return picture(shape, placement);
        default: return fill(shape, placement, brushOf(shape, placement.toDevice), 1);
        }
    }

private:
    void fill(const Shape& shape, const Placement& placement, const QBrush& brush, double opacity) {
        m_silhouette.trace(m_list, shape, placement);
        if (m_silhouette.outer.empty()) return;
        QPainterPath path;
        for (Contour* contour : {&m_silhouette.outer, &m_silhouette.hole}) {
            if (!isWithinReach(*contour)) *contour = clipContour(*contour, placement.view);
            path.addPolygon(QList<QPointF>(contour->begin(), contour->end()));
            path.closeSubpath();
        }
        m_painter.setOpacity(m_opacity * opacity * m_silhouette.opacity);
        m_painter.setRenderHint(QPainter::Antialiasing, !m_silhouette.snapped);
        m_painter.fillPath(path, brush);
    }

    void text(const Shape& shape, const Placement& placement) {
        if (!m_typesetter) m_typesetter.emplace();
        const TextLine& line = m_typesetter->line(m_list.textOf(shape));
        const QTransform toDevice = m_typesetter->place(line, shape, placement);
        m_painter.setOpacity(m_opacity);
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [glyph, origin] : line.letters) {
            const QTransform place = QTransform::fromTranslate(origin.x(), origin.y()) * toDevice;
            const QRectF bounds = place.mapRect(glyph->bounds);
            if (bounds.intersects(placement.view) &&
                isWithinReach({bounds.topLeft(), bounds.bottomRight()}))
                m_painter.fillPath(place.map(glyph->path), toQColor(shape.fill.from));
        }
    }

    void bitmap(const Shape& shape, const Placement& placement) {
        const QSize size = bitmapSize(shape);
        if (size.isEmpty()) return;
        const auto* bytes = reinterpret_cast<const uchar*>(m_list.pixelsOf(shape).data());
        image(QImage(bytes, size.width(), size.height(), QImage::Format_RGBA8888), shape,
              placement);
    }

    void picture(const Shape& shape, const Placement& placement) {
        const QImage loaded =
            m_pictures.picture(QString::fromUtf8(QByteArrayView(m_list.textOf(shape))));
        if (loaded.isNull()) return paint(placeholderFor(shape), placement);
        image(loaded, shape, placement);
    }

    void image(const QImage& image, const Shape& shape, const Placement& placement) {
        const QTransform place = placement.ofImage(shape.box);
        const QRectF bounds = place.mapRect(QRectF(0, 0, 1, 1));
        if (!bounds.intersects(placement.view)) return;
        const QTransform fromPixels =
            QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()) * place;
        const double opacity = shape.fill.from.alpha / 255.0;
        if (!isWithinReach({bounds.topLeft(), bounds.bottomRight()})) {
            QBrush brush(image); // unlike drawImage(), it can be cut to the view
            brush.setTransform(fromPixels);
            return fill(shape, placement, brush, opacity);
        }
        const QTransform before = m_painter.worldTransform();
        m_painter.setOpacity(m_opacity * opacity);
        m_painter.setRenderHint(QPainter::Antialiasing); // this path samples at pixels' centres
        m_painter.setWorldTransform(fromPixels, true);
        m_painter.drawImage(image.rect(), image);
        m_painter.setWorldTransform(before);
    }

    QPainter& m_painter;
    const DrawList& m_list;
    PictureStore& m_pictures;
    double m_opacity;
    Silhouette m_silhouette;
    std::optional<Typesetter> m_typesetter; ///< a list without text needs no fonts
};

} // namespace

void paintDrawList(QPainter& painter, const DrawList& list, const QRectF& target,
                   PictureStore& pictures) {
    const QRectF view = snapToPixels(painter.deviceTransform().mapRect(target));
    if (view.isEmpty()) return;
    painter.save();
    painter.resetTransform();
    painter.setWorldTransform(painter.deviceTransform().inverted());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setClipRect(view, Qt::IntersectClip);
    painter.fillRect(view, Qt::black);
    if (list.screen.x > 0 && list.screen.y > 0) {
        ShapePainter shapes(painter, list, pictures);
        for (const Shape& shape : list.shapes)
            shapes.paint(shape, Placement(list.transforms[shape.transform], list.screen, view));
    }
    painter.restore();
}

QImage renderImage(const DrawList& list, QSize size, PictureStore& pictures) {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) return image;
    image.fill(Qt::black);
    QPainter painter(&image);
    paintDrawList(painter, list, letterbox(list.screen, size), pictures);
    return image;
}

} // namespace palanca
