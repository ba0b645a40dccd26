#include "panes/playtest/GraphPicture.h"

#include "kit/look/Theme.h"

#include <QPainter>

namespace palanca {
namespace {

QFont axisFont() { return readingFont(11); }
int axisGap() { return zoomed(12); }

QString axisLabel(const Graph::Scale& scale, double value) {
    return QLocale().toString(value, 'f', scale.decimals) + scale.unit;
}

int widestLabel(const Graph::Scale& scale) {
    const QFontMetrics metrics(axisFont());
    return std::max(metrics.horizontalAdvance(axisLabel(scale, scale.min)),
                    metrics.horizontalAdvance(axisLabel(scale, scale.max)));
}

/// An axis goes a little beyond its ends, so that a line along an edge is not cut in half.
double shareOfAxis(const Graph::Scale& scale, double value) {
    constexpr double margin = 0.02;
    return ((value - scale.min) / (scale.max - scale.min) + margin) / (1 + 2 * margin);
}

/// Those that would be closer than `labelRoom` along an axis of that length are thinned out.
QList<double> labelledValues(const Graph::Scale& scale, double length, double labelRoom) {
    const int stride = std::max(1, int(std::ceil(labelRoom * scale.steps / std::max(1.0, length))));
    QList<double> values;
    for (int step = 0; step <= scale.steps; step += stride)
        values << scale.min + (scale.max - scale.min) * step / scale.steps;
    return values;
}

} // namespace

GraphPicture::GraphPicture(const Graph& graph, QRect room) : m_graph(graph) {
    const int line = QFontMetrics(axisFont()).height();
    m_area = room.marginsRemoved({widestLabel(graph.y) + axisGap(), line / 2 + 2,
                                  widestLabel(graph.x) / 2 + 2, line + axisGap() - 2});
}

QPointF GraphPicture::positionOf(QPointF point) const {
    const double along = shareOfAxis(m_graph.y, point.y()) * m_area.height();
    return {m_area.left() + shareOfAxis(m_graph.x, point.x()) * m_area.width(),
            m_graph.isMap ? m_area.top() + along : m_area.bottom() - along};
}

void GraphPicture::paint(QPainter& painter) const {
    const Theme& theme = Theme::present();
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLine(painter, m_graph.guide, QPen(theme.text, 1.5, Qt::DotLine));
    paintLine(painter, m_graph.originalLine, QPen(theme.muted, 1.5, Qt::DashLine));
    painter.setPen(theme.muted);
    paintDots(painter, m_graph.originalDots, 6);
    paintLine(painter, m_graph.line, QPen(theme.accent, 2));
    painter.setPen(theme.accent);
    painter.setBrush(theme.accent);
    paintDots(painter, m_graph.dots, 6);
    painter.setPen(theme.error);
    painter.setBrush(theme.error);
    const double half = zoomed(6);
    for (const QPointF fault : m_graph.faults)
        painter.drawPolygon(
            QPolygonF({{0, -half}, {half, half}, {-half, half}}).translated(positionOf(fault)));
}

void GraphPicture::paintPointer(QPainter& painter, QPointF point) const {
    painter.setPen(QPen(Theme::present().text, 2));
    painter.setBrush(Qt::NoBrush);
    paintDots(painter, {point}, 13);
}

void GraphPicture::paintAxes(QPainter& painter) const {
    const Theme& theme = Theme::present();
    const auto mark = [&](QLineF line, QPointF place, int alignment, const QString& label) {
        painter.setPen(theme.border);
        painter.drawLine(line);
        painter.setPen(theme.muted);
        painter.drawText(QRectF(place, place), alignment | Qt::TextDontClip, label);
    };
    painter.setFont(axisFont());
    const double gap = axisGap() / 2.0;
    for (const double value :
         labelledValues(m_graph.x, m_area.width(), widestLabel(m_graph.x) + 2 * gap)) {
        const double x = positionOf({value, 0}).x();
        mark({x, m_area.top(), x, m_area.bottom()}, {x, m_area.bottom() + gap},
             Qt::AlignHCenter | Qt::AlignTop, axisLabel(m_graph.x, value));
    }
    for (const double value :
         labelledValues(m_graph.y, m_area.height(), painter.fontMetrics().height() + gap)) {
        const double y = positionOf({0, value}).y();
        mark({m_area.left(), y, m_area.right(), y}, {m_area.left() - gap, y},
             Qt::AlignRight | Qt::AlignVCenter, axisLabel(m_graph.y, value));
    }
}

void GraphPicture::paintLine(QPainter& painter, const QList<QPointF>& points,
                             const QPen& pen) const {
    QPolygonF line;
    for (const QPointF point : points) line << positionOf(point);
    painter.save();
    painter.setClipRect(m_area);
    painter.setPen(pen);
    painter.drawPolyline(line);
    painter.restore();
}

void GraphPicture::paintDots(QPainter& painter, const QList<QPointF>& points, int size) const {
    const double radius = zoomed(size) / 2.0;
    for (const QPointF point : points) painter.drawEllipse(positionOf(point), radius, radius);
}

} // namespace palanca
