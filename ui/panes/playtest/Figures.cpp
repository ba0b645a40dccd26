#include "panes/playtest/Figures.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QGridLayout>

namespace palanca {
namespace {

enum FigureColumn { FigureName, OwnFigure, OriginalFigure };
constexpr int longestFigureName = 48; // a game words its own causes

} // namespace

Figures::Figures(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this)) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(5);
    m_grid->setRowStretch(mostRows + 1, 1);
    for (int row = 0; row <= mostRows; row++) {
        m_grid->addWidget(plainLabel("muted", this), row, FigureName);
        cell(row, FigureName)->setWordWrap(true);
        m_grid->addWidget(plainLabel(row == 0 ? "legend" : "figure", this), row, OwnFigure,
                          Qt::AlignRight);
        m_grid->addWidget(plainLabel("muted", this), row, OriginalFigure, Qt::AlignRight);
    }
    followTheme(this, [this] {
        for (int row = 0; row <= mostRows; row++) cell(row, FigureName)->setFixedWidth(zoomed(98));
    });
}

QLabel* Figures::cell(int row, int column) const {
    return static_cast<QLabel*>(m_grid->itemAtPosition(row, column)->widget());
}

void Figures::setRows(const std::vector<Row>& rows, bool compared, bool dotted) {
    const Row heading{
        {}, (dotted ? "● " : "— ") + tr("Yours"), (dotted ? "○ " : "-- ") + tr("Original")};
    for (int row = 0; row <= mostRows; row++) {
        const Row shown = row == 0                  ? heading
                          : row <= std::ssize(rows) ? rows[std::size_t(row - 1)]
                                                    : Row{};
        cell(row, FigureName)->setText(shown.name.left(longestFigureName));
        for (const int column : {FigureName, OwnFigure})
            cell(row, column)->setVisible(row <= std::ssize(rows));
        cell(row, OwnFigure)->setText(shown.own);
        cell(row, OriginalFigure)->setText(shown.original);
        cell(row, OriginalFigure)->setVisible(compared && row <= std::ssize(rows));
    }
}

} // namespace palanca
