#include "kit/viewport/Sketch.h"

#include "kit/look/Theme.h"

#include <QFontMetricsF>

#include <algorithm>

namespace palanca {
namespace {

constexpr int highestTagClimb = 3;

QFont sketchFont(double pixels) {
    QFont font = readingFont(pixels);
    font.setBold(true);
    return font;
}

} // namespace

void Sketch::box(const QRectF& box, double radius, const QColor& color) {
    add(Shape::Kind::Rectangle, box, radius, color);
}

void Sketch::outline(const QRectF& box, double thickness, const QColor& color) {
    add(Shape::Kind::Outline, box, thickness * m_pixel, color);
}

void Sketch::line(QPointF from, QPointF to, double thickness, const QColor& color) {
    Shape& shape =
        add(Shape::Kind::Line, QRectF(from, to).normalized(), thickness * m_pixel, color);
    shape.first = std::uint32_t(m_list.points.size());
    shape.count = 2;
    for (const QPointF end : {from, to}) m_list.points.push_back({float(end.x()), float(end.y())});
}

void Sketch::dot(QPointF center, double thickness, const QColor& color) {
    const QPointF corner = QPointF(0.5, 0.5) * thickness * m_pixel;
    add(Shape::Kind::Ellipse, QRectF(center - corner, center + corner), 0, color);
}

void Sketch::text(const QString& text, QPointF center, double size, const QColor& color) {
    const std::string words = text.toStdString();
    Shape& shape = add(Shape::Kind::Text, QRectF(center, QSizeF(0, 0)), size, color);
    shape.first = std::uint32_t(m_list.text.size());
    shape.count = std::uint32_t(words.size());
    m_list.text += words;
}

QRectF Sketch::badge(const QString& text, QPointF center, const QColor& plate) {
    QRectF place(QPointF(), badgeSize(text));
    place.moveCenter(center);
    box(place, place.height() / 2, plate);
    this->text(text, center, place.height() / 2, Qt::white);
    return place;
}

QSizeF Sketch::badgeSize(const QString& text) const {
    const QFont font = sketchFont(12);
    const double width = QFontMetricsF(font).horizontalAdvance(text) + 2 * font.pixelSize();
    return QSizeF(width, 2 * font.pixelSize()) * std::min(m_pixel, screen().width() / width);
}

void Sketch::tag(const QString& text, QPointF foot, const QColor& plate, const QColor& ink) {
    const QFont font = sketchFont(11);
    const QSizeF size =
        QSizeF(QFontMetricsF(font).horizontalAdvance(text) + 9, font.pixelSize() + 5) * m_pixel;
    QRectF place(
        {std::max(0.0, std::min(foot.x() - size.width() / 2, screen().width() - size.width())),
         std::max(0.0, std::min(foot.y(), screen().height()) - size.height())},
        size);
    const auto covers = [&place](const QRectF& other) { return other.intersects(place); };
    for (int climb = 0; std::ranges::any_of(m_tags, covers); climb++) {
        place.translate(0, -size.height() - m_pixel);
        if (climb == highestTagClimb || place.top() < 0) return;
    }
    m_tags.push_back(place);
    box(place, 4 * m_pixel, plate);
    this->text(text, place.center(), font.pixelSize() * m_pixel, ink);
}

Shape& Sketch::add(Shape::Kind kind, const QRectF& box, double size, const QColor& color) {
    const Rgba ink{std::uint8_t(color.red()), std::uint8_t(color.green()),
                   std::uint8_t(color.blue()), std::uint8_t(color.alpha())};
    return m_list.shapes.emplace_back(
        Shape{.kind = kind,
              .fill = {.from = ink, .to = ink},
              .box = {float(box.x()), float(box.y()), float(box.width()), float(box.height())},
              .size = float(size)});
}

} // namespace palanca
