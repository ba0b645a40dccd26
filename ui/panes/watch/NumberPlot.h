#pragma once

#include <QWidget>

namespace palanca {

/// A number over a run, with a dot at the tick in view.
class NumberPlot : public QWidget {
    Q_OBJECT

public:
    explicit NumberPlot(QWidget* parent, int height = 22);

    /// Points are (tick, value). A value that is not finite is a gap in the line.
    void setTrace(std::vector<QPointF> points, QPointF inView, double lastTick);
    const std::vector<QPointF>& points() const { return m_points; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_height; ///< at no zoom
    std::vector<QPointF> m_points;
    QPointF m_inView;
    double m_lastTick = 1;
    double m_lowest = 0;
    double m_highest = 0;
};

} // namespace palanca
