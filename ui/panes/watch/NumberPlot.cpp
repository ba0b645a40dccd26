#include "panes/watch/NumberPlot.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "runtime/numbers/Numbers.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace palanca {

NumberPlot::NumberPlot(QWidget* parent, int height) : QWidget(parent), m_height(height) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    followTheme(this, [this] { updateGeometry(); });
}

void NumberPlot::setTrace(std::vector<QPointF> points, QPointF inView, double lastTick) {
    m_points = std::move(points);
    m_inView = inView;
    m_lastTick = std::max({1.0, lastTick, inView.x()});
    // The samples skip ticks, and the line must go through the dot.
    if (std::isfinite(inView.y()))
        m_points.insert(std::ranges::upper_bound(m_points, inView.x(), {}, &QPointF::x), inView);
    std::vector<double> values;
    for (const QPointF point : m_points)
        if (std::isfinite(point.y())) values.push_back(point.y());
    m_lowest = values.empty() ? 0 : std::ranges::min(values);
    m_highest = values.empty() ? 0 : std::ranges::max(values);
    const auto rounded = [](double value) {
        return QString::fromStdString(formatGameNumber(std::round(value * 100) / 100));
    };
    setToolTip(tr("From %1 to %2 in this run").arg(rounded(m_lowest), rounded(m_highest)));
    setAccessibleName(toolTip());
    update();
}

QSize NumberPlot::sizeHint() const { return {zoomed(80), zoomed(m_height)}; }

void NumberPlot::paintEvent(QPaintEvent* /*event*/) {
    const QRectF area = QRectF(rect()).adjusted(4, 4, -4, -4);
    const auto place = [&](QPointF point) {
        const double height = (point.y() - m_lowest) / (m_highest - m_lowest);
        return QPointF(area.left() + area.width() * point.x() / m_lastTick,
                       area.bottom() - area.height() * (std::isfinite(height) ? height : 0.5));
    };
    QList<QPolygonF> lines(1);
    for (const QPointF point : m_points) {
        if (std::isfinite(point.y()))
            lines.last() << place(point);
        else if (!lines.last().isEmpty())
            lines.emplace_back();
    }

    const Theme& theme = Theme::present();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.raised);
    painter.drawRoundedRect(rect(), 4, 4);
    painter.setPen(QPen(theme.muted, 0)); // a hairline is many times faster to draw
    for (const QPolygonF& line : lines) painter.drawPolyline(line);
    if (!std::isfinite(m_inView.y())) return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    painter.drawEllipse(place(m_inView), 3.5, 3.5);
}

} // namespace palanca
