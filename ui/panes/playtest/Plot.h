#pragma once

#include "engine/playtest/Graph.h"

#include <QLabel>

class QSpacerItem;

namespace palanca {

/// Draws a Graph under a caption. The mouse or the arrows point at a mark, which the caption then
/// describes, and a click or Enter chooses it.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent);

    void setGraph(Graph graph);
    const Graph& graph() const { return m_graph; }
    void setCaption(const QString& caption);
    /// Where a point of the graph is in this widget.
    QPointF positionOf(QPointF point) const;

signals:
    void chosen(double key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int markNearest(QPointF position) const;
    void pointAt(int mark);

    Graph m_graph;
    int m_pointed = -1;
    QString m_captionText;
    QLabel* m_caption;
    QSpacerItem* m_room; ///< for the graph
};

} // namespace palanca
