#include "game/Sketch.h"

#include "look/Theme.h"

#include <QFontMetricsF>

namespace palanca {

void Sketch::box(const QRectF& box, double radius, const QColor& color) {
    add(Shape::Kind::Rectangle, box, radius, color);
}

void Sketch::text(const QString& text, QPointF center, double size, const QColor& color) {
    const std::string words = text.toStdString();
    Shape& shape = add(Shape::Kind::Text, QRectF(center, QSizeF(0, 0)), size, color);
    shape.first = std::uint32_t(m_list.text.size());
    shape.count = std::uint32_t(words.size());
    m_list.text += words;
}

QRectF Sketch::badge(const QString& text, QPointF center, const QColor& plate) {
    QFont font = readingFont(12);
    font.setBold(true);
    const double width = QFontMetricsF(font).horizontalAdvance(text) + 2 * font.pixelSize();
    const double scale = std::min(m_pixel, screen().width() / width);
    QRectF place(0, 0, width * scale, 2 * font.pixelSize() * scale);
    place.moveCenter(center);
    box(place, place.height() / 2, plate);
    this->text(text, center, font.pixelSize() * scale, Qt::white);
    return place;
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
