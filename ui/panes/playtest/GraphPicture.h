#pragma once

#include "engine/playtest/Graph.h"

#include <QRectF>

class QPainter;

namespace palanca {

/// A Graph laid out in a rectangle, in the present theme: its grid, its labels and its data.
class GraphPicture {
public:
    GraphPicture(const Graph& graph, QRect room);

    QPointF positionOf(QPointF point) const;
    void paint(QPainter& painter) const;
    /// A ring around a point of the graph.
    void paintPointer(QPainter& painter, QPointF point) const;

private:
    void paintAxes(QPainter& painter) const;
    void paintLine(QPainter& painter, const QList<QPointF>& points, const QPen& pen) const;
    void paintDots(QPainter& painter, const QList<QPointF>& points, int size) const;

    const Graph& m_graph;
    QRectF m_area; ///< inside the labels
};

} // namespace palanca
