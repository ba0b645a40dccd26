#pragma once

#include "content/game/SourceDocument.h"
#include "syntax/source/Grids.h"

#include <QWidget>

namespace palanca {

/// The cells of one grid constant, to paint by mouse or by keyboard. A stroke is one undo step.
class GridCanvas : public QWidget {
    Q_OBJECT

public:
    GridCanvas(SourceDocument& document, std::string name, QWidget* parent);

    /// Nothing while the source has no such grid.
    const std::optional<GridConstant>& grid() const { return m_grid; }
    char brush() const { return m_brush; }
    void setBrush(char symbol);
    GridCell cursorCell() const { return m_cursor; }
    QRect placeOf(GridCell cell) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// The grid, the brush or the cursor.
    void changed();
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
    void moveCursor(GridCell cell);
    void stepCursor(int columns, int rows, bool paints);
    void paint(const std::vector<GridCell>& cells, char symbol);
    void paintAtCursor(char symbol);
    void endStroke();

    SourceDocument& m_document;
    const std::string m_name;
    std::optional<GridConstant> m_grid;
    char m_brush = '#';
    GridCell m_cursor;
    GridCell m_underMouse; ///< may be outside the grid
    std::optional<SourceDocument::Gesture> m_stroke;
};

} // namespace palanca
