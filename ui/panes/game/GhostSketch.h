#pragma once

#include "engine/run/Forecast.h"
#include "kit/viewport/Sketch.h"

namespace palanca {

/// Draws one forecast over a frame. The present one is a solid line and the old one is dotted, each
/// with a dark rim, so that both show on any game's colours.
class GhostSketch {
public:
    enum class Age { Now, Before };
    static constexpr QColor presentInk{125, 235, 255};

    /// `shift` takes the forecast's screen to the frame's.
    GhostSketch(Sketch& sketch, Age age, QPointF shift = {})
        : m_sketch(sketch), m_age(age), m_shift(shift) {}

    void drawTrails(const Forecast& forecast);
    /// What happens on the way, and how it ends.
    void drawEvents(const Forecast& forecast, Language language);
    /// Also the legend's sample.
    void drawPath(const std::vector<QPointF>& corners);

private:
    void drawTrail(const Forecast::Trail& trail, bool hasEchoes);
    void drawRoute(const Forecast::Trail& route);
    void drawInCrowd(const Forecast::Trail& trail);
    void drawLastBox(const QRectF& box);
    void drawDots(const std::vector<QPointF>& corners, double spacing, double thickness);
    void drawEnd(const Forecast& forecast);
    std::vector<QPointF> cornersOf(const Forecast::Trail& trail) const;
    QRectF placeOf(const Rect& box) const;
    QColor ink(int alpha = 255) const;

    Sketch& m_sketch;
    Age m_age;
    QPointF m_shift;
};

} // namespace palanca
