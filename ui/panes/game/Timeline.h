#pragma once

#include "engine/trace/LineIndex.h"
#include "studio/Moments.h"
#include "studio/TimeScale.h"

#include <QSlider>

namespace palanca {

/// The present run and the one before it as a slider, with their moments above the track.
class Timeline : public QSlider {
    Q_OBJECT

public:
    Timeline(Session& session, QWidget* parent);

    void showSession();
    const Moments& moments() const { return m_moments; }
    /// The ticks of the run in view in which a line of the code ran, to mark on the track.
    void setLineTicks(std::vector<trace::TickRange> ticks);
    const std::vector<trace::TickRange>& lineTicks() const { return m_lineTicks; }
    /// Where a moment at that place is drawn.
    QPointF pointOf(Session::Place place) const;
    QString toolTipAt(double x) const;
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF track() const;
    TimeScale scale() const;
    Session::Place placeAt(double x) const;
    /// Nearest first.
    std::vector<Moment> momentsNear(double x) const;
    void paintRuns(QPainter& painter) const;
    void paintLineTicks(QPainter& painter) const;
    void paintMoments(QPainter& painter) const;

    Session& m_session;
    Moments m_moments;
    std::vector<trace::TickRange> m_lineTicks;
    std::optional<double> m_snappedAt; ///< a click on a moment holds it until the pointer leaves
};

} // namespace palanca
