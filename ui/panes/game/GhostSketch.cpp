#include "panes/game/GhostSketch.h"

#include "engine/render/Contour.h"
#include "engine/render/Placement.h"
#include "kit/look/Theme.h"
#include "system/Languages.h"

#include <QLineF>

#include <algorithm>

namespace palanca {
namespace {

constexpr std::size_t ghostCrowd = 8; // with more at once, only hairlines stay readable
constexpr std::size_t mostGhostTrails = 300;
constexpr std::size_t ticksBetweenEchoes = 5;
constexpr int mostDotsOnAStretch = 400;
const QColor ghostRim(10, 10, 18);

} // namespace

void GhostSketch::drawTrails(const Forecast& forecast) {
    if (m_age == Age::Now) drawRoute({forecast.from, forecast.route});
    std::vector<const Forecast::Trail*> moving;
    for (const Forecast::Trail& trail : forecast.trails)
        if (trail.moves() && moving.size() < mostGhostTrails) moving.push_back(&trail);
    const auto atOnce = std::size_t(
        std::ranges::count(moving, forecast.to, [](auto* trail) { return trail->lastTick(); }));
    for (const Forecast::Trail* trail : moving) {
        if (atOnce > ghostCrowd)
            drawInCrowd(*trail);
        else
            drawTrail(*trail, m_age == Age::Now && atOnce <= 2);
    }
}

/// The echoes are whole boxes, since it is a box's corner that clears an obstacle or does not.
void GhostSketch::drawTrail(const Forecast::Trail& trail, bool hasEchoes) {
    const QRectF last = placeOf(trail.boxes.back());
    QRectF previous = placeOf(trail.boxes.front());
    for (std::size_t i = 0; hasEchoes && i < trail.boxes.size(); i += ticksBetweenEchoes) {
        const QRectF echo = placeOf(trail.boxes[i]);
        const double room = 2 * m_sketch.pixel();
        if (echo.adjusted(-room, -room, room, room).intersects(previous) || echo.intersects(last))
            continue;
        m_sketch.box(echo, 0, ink(34));
        m_sketch.outline(echo, 1, ink(130));
        previous = echo;
    }
    drawPath(cornersOf(trail));
    drawLastBox(last);
}

/// Without it, what is followed would seem to chase or strike an empty place.
void GhostSketch::drawRoute(const Forecast::Trail& route) {
    if (!route.moves()) return;
    const QColor pale(255, 255, 255, 170);
    const std::vector<QPointF> corners = cornersOf(route);
    for (std::size_t i = 1; i < corners.size(); i++)
        m_sketch.line(corners[i - 1], corners[i], 1, pale);
    m_sketch.outline(placeOf(route.boxes.back()), 1, pale);
}

void GhostSketch::drawInCrowd(const Forecast::Trail& trail) {
    const bool isNow = m_age == Age::Now;
    m_sketch.outline(placeOf(trail.boxes.back()), isNow ? 1.5 : 1, ink(isNow ? 230 : 110));
    const std::vector<QPointF> corners = cornersOf(trail);
    for (std::size_t i = 1; isNow && i < corners.size(); i++)
        m_sketch.line(corners[i - 1], corners[i], 1, ink(60));
}

void GhostSketch::drawPath(const std::vector<QPointF>& corners) {
    if (m_age == Age::Before) return drawDots(corners, 7, 3);
    for (const auto& [thickness, color] : {std::pair(5.0, ghostRim), std::pair(2.5, ink())})
        for (std::size_t i = 1; i < corners.size(); i++)
            m_sketch.line(corners[i - 1], corners[i], thickness, color);
}

void GhostSketch::drawLastBox(const QRectF& box) {
    if (m_age == Age::Before)
        return drawDots(
            {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()}, 5,
            2);
    const double rim = m_sketch.pixel();
    m_sketch.box(box, 0, ink(70));
    m_sketch.outline(box.adjusted(-2 * rim, -2 * rim, 2 * rim, 2 * rim), 4, ghostRim);
    m_sketch.outline(box.adjusted(-rim, -rim, rim, rim), 2, ink());
}

void GhostSketch::drawDots(const std::vector<QPointF>& corners, double spacing, double thickness) {
    double along = 0;
    for (std::size_t i = 1; i < corners.size(); i++) {
        const QLineF stretch(corners[i - 1], corners[i]);
        const double length = stretch.length();
        const double step = std::max(spacing * m_sketch.pixel(), length / mostDotsOnAStretch);
        while (along < length) {
            const QPointF dot = stretch.pointAt(along / length);
            m_sketch.dot(dot, thickness + 2, QColor(10, 10, 18, 150));
            m_sketch.dot(dot, thickness, ink(220));
            along += step;
        }
        along -= length;
    }
}

void GhostSketch::drawEvents(const Forecast& forecast, Language language) {
    drawEnd(forecast);
    if (m_age == Age::Before) return;
    std::vector<std::pair<QString, QRectF>> drawn;
    for (const auto& [mark, box] : forecast.happenings) {
        if (!box) continue;
        const QRectF place = placeOf(*box);
        const Bilingual name{QString::fromStdString(mark.english),
                             QString::fromStdString(mark.spanish)};
        const QString text = name.in(language).left(24);
        const QRectF room(place.center(), m_sketch.badgeSize(text));
        // A tag would pile up on an earlier one that says the same about the same place.
        const auto repeats = [&](const auto& tag) {
            return tag.first == text && tag.second.intersects(room);
        };
        if (std::ranges::any_of(drawn, repeats)) continue;
        drawn.emplace_back(text, room);
        m_sketch.tag(text, {place.center().x(), place.top() - 5 * m_sketch.pixel()}, ink(),
                     ghostRim);
    }
}

/// A cross for a loss, a tick for a win and an exclamation mark for an error.
void GhostSketch::drawEnd(const Forecast& forecast) {
    if (forecast.end == Forecast::End::None || !forecast.protagonist) return;
    const bool isNow = m_age == Age::Now;
    const double size = zoomed(isNow ? 20 : 16);
    const double half = size / 2 * m_sketch.pixel();
    const QPointF wanted = placeOf(*forecast.protagonist).center();
    const QPointF center(std::max(half, std::min(wanted.x(), m_sketch.screen().width() - half)),
                         std::max(half, std::min(wanted.y(), m_sketch.screen().height() - half)));
    const bool won = forecast.end == Forecast::End::Won;
    m_sketch.dot(center, size + 3, isNow ? QColor(Qt::white) : ink());
    m_sketch.dot(center, size,
                 !isNow ? QColor(70, 72, 84)
                 : won  ? QColor(20, 130, 60)
                        : QColor(205, 30, 40));

    QList<QLineF> strokes{{-1, -1, 1, 1}, {-1, 1, 1, -1}};
    if (won) strokes = {{-1.2, 0.1, -0.4, 0.9}, {-0.4, 0.9, 1.2, -0.9}};
    if (forecast.end == Forecast::End::Fault) strokes = {{0, -1.4, 0, 0.2}, {0, 1.3, 0, 1.4}};
    for (const QLineF& stroke : strokes)
        m_sketch.line(center + stroke.p1() * half * 0.38, center + stroke.p2() * half * 0.38,
                      size / 8, Qt::white);
}

/// The middles of its boxes, without those that only go straight on.
std::vector<QPointF> GhostSketch::cornersOf(const Forecast::Trail& trail) const {
    std::vector<QPointF> corners;
    for (const Rect& box : trail.boxes) {
        const QPointF next = placeOf(box).center();
        if (!corners.empty() && next == corners.back()) continue;
        if (corners.size() >= 2) {
            const QPointF way = corners.back() - corners[corners.size() - 2];
            const QPointF onward = next - corners.back();
            if (std::abs(crossProduct(way, onward)) < 1e-3 * QPointF::dotProduct(way, onward))
                corners.pop_back();
        }
        corners.push_back(next);
    }
    return corners;
}

QRectF GhostSketch::placeOf(const Rect& box) const {
    return toRectF(box).normalized().translated(m_shift);
}

QColor GhostSketch::ink(int alpha) const {
    QColor color = m_age == Age::Now ? presentInk : QColor(222, 222, 230);
    color.setAlpha(alpha);
    return color;
}

} // namespace palanca
