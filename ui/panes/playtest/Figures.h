#pragma once

#include <QLabel>

class QGridLayout;

namespace palanca {

/// A few numbers of the learner's game, beside the original's. Its headings are a plot's legend.
class Figures : public QWidget {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QString own;
        QString original;
    };
    static constexpr int mostRows = 5;

    explicit Figures(QWidget* parent);

    /// The original's column shows only if `compared`. The legend is of dots if `dotted`.
    void setRows(const std::vector<Row>& rows, bool compared, bool dotted);

private:
    QLabel* cell(int row, int column) const;

    QGridLayout* m_grid;
};

} // namespace palanca
