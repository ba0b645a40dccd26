#pragma once

#include "runtime/wire/DrawList.h"

#include <QColor>
#include <QRectF>

namespace palanca {

/// Draws the IDE's own marks over a game's frame, in the game's screen pixels. They go into the
/// draw list because no widget can lie over an OpenGL window.
class Sketch {
public:
    /// `pixel` is the size of one pixel of the window, in the game's.
    Sketch(DrawList& list, double pixel) : m_list(list), m_pixel(pixel) {}

    QSizeF screen() const { return {m_list.screen.x, m_list.screen.y}; }
    double pixel() const { return m_pixel; }

    void box(const QRectF& box, double radius, const QColor& color);
    // Thicknesses are in pixels of the window.
    void outline(const QRectF& box, double thickness, const QColor& color);
    void line(QPointF from, QPointF to, double thickness, const QColor& color);
    void dot(QPointF center, double thickness, const QColor& color);
    void text(const QString& text, QPointF center, double size, const QColor& color);
    /// Words on a rounded plate, at the interface's text size whatever the game's scale.
    QRectF badge(const QString& text, QPointF center,
                 const QColor& plate = QColor(16, 17, 22, 215));
    QSizeF badgeSize(const QString& text) const;
    /// Small words on a plate, standing on `foot`. It keeps on the screen, and climbs to keep clear
    /// of the tags before it.
    void tag(const QString& text, QPointF foot, const QColor& plate, const QColor& ink);

private:
    Shape& add(Shape::Kind kind, const QRectF& box, double size, const QColor& color);

    DrawList& m_list;
    double m_pixel;
    std::vector<QRectF> m_tags;
};

} // namespace palanca
