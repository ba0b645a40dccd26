#include "panes/art/GridSizeFields.h"

#include "kit/look/Widgets.h"
#include "panes/art/GridCanvas.h"
#include "syntax/source/GridResize.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace palanca {

GridSizeFields::GridSizeFields(GridCanvas& canvas, QWidget* parent)
    : QWidget(parent), m_canvas(canvas), m_label(plainLabel("muted", this)),
      m_columns(new QSpinBox(this)), m_rows(new QSpinBox(this)) {
    m_columns->setObjectName("columns");
    m_rows->setObjectName("rows");
    QLabel* times = plainLabel("muted", this);
    times->setText("×");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_label, m_columns, times, m_rows})
        layout->addWidget(part);
    for (QSpinBox* field : {m_columns, m_rows}) {
        field->setKeyboardTracking(false); // or typing 12 would first cut it down to 1
        connect(field, &QSpinBox::valueChanged, this, [this] {
            m_canvas.resizeFrames({m_columns->value(), m_rows->value()});
        });
    }
    connect(&canvas, &GridCanvas::drawingChanged, this, &GridSizeFields::showSize);
    followLanguage(this, [this] { showSize(); });
}

void GridSizeFields::showSize() {
    const std::optional<Drawing>& drawing = m_canvas.drawing();
    setEnabled(drawing.has_value());
    m_label->setText(drawing && drawing->sheet != GridSize{1, 1} ? tr("Each frame") : tr("Size"));
    m_columns->setAccessibleName(tr("Columns"));
    m_rows->setAccessibleName(tr("Rows"));
    if (!drawing) return;
    const auto showCount = [](QSpinBox* field, int count, int most) {
        const QSignalBlocker blocker(field);
        field->setRange(1, std::max(count, most));
        field->setValue(count);
        field->setToolTip(plainToolTip(field->accessibleName()));
    };
    showCount(m_columns, drawing->frameSize().columns,
              largestGrid.columns / drawing->sheet.columns);
    showCount(m_rows, drawing->frameSize().rows, largestGrid.rows / drawing->sheet.rows);
}

} // namespace palanca
