#pragma once

#include "content/game/SourceDocument.h"
#include "panes/art/GridPalette.h"

#include <QWidget>

namespace palanca {

/// The cells of one grid constant, to paint by mouse or by keyboard. A stroke is one undo step.
class GridCanvas : public QWidget {
    Q_OBJECT

public:
    GridCanvas(SourceDocument& document, std::string name, QWidget* parent);

    /// Nothing while the source has no such grid.
    const std::optional<Drawing>& drawing() const { return m_drawing; }
    const GridConstant* grid() const { return m_drawing ? &m_drawing->grid : nullptr; }
    const GridPalette& colors() const { return m_colors; }
    /// Of the animation that it is part of, as painted so far. None for a map.
    std::vector<QImage> frames() const;
    /// One undo step.
    void resizeFrames(GridSize frame);
    char brush() const { return m_brush; }
    void setBrush(char symbol);
    GridCell cursorCell() const { return m_cursor; }
    QRect placeOf(GridCell cell) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// The grid, the brush or the cursor.
    void changed();
    void drawingChanged();
    void cursorMoved(QPoint place);
    void strokeEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void showDocument();
    QSize cellCounts() const;
    int cellSide() const;
    GridCell cellAt(QPointF place) const;
    void paintFrameEdges(QPainter& painter) const;
    void moveCursor(GridCell cell);
    void stepCursor(int columns, int rows, bool paints);
    void paint(const std::vector<GridCell>& cells, char symbol);
    void paintAtCursor(char symbol);
    void endStroke();

    SourceDocument& m_document;
    const std::string m_name;
    std::optional<Drawing> m_drawing;
    std::vector<Drawing> m_poses;
    GridPalette m_colors;
    char m_brush = '#';
    GridCell m_cursor;
    GridCell m_underMouse; ///< may be outside the grid
    std::optional<SourceDocument::Gesture> m_stroke;
};

} // namespace palanca
