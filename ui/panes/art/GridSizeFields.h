#pragma once

#include <QWidget>

class QLabel;
class QSpinBox;

namespace palanca {

class GridCanvas;

/// The columns and the rows of the grid that is being painted, or of each frame of its sheet.
class GridSizeFields : public QWidget {
    Q_OBJECT

public:
    GridSizeFields(GridCanvas& canvas, QWidget* parent);

private:
    void showSize();

    GridCanvas& m_canvas;
    QLabel* m_label;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
};

} // namespace palanca
