#include "panes/art/ColorPicker.h"

#include "panes/art/Swatches.h"

namespace palanca {

ColorPicker::ColorPicker(SourceDocument& document, const ColorConstant& constant, QWidget* parent)
    : QColorDialog(parent), m_document(document), m_name(constant.name),
      m_gesture(document.newGesture()), m_before(document.text()), m_written(m_before) {
    setWindowTitle(tr("Choose the colour %1").arg(QString::fromStdString(m_name)));
    setModal(true);
    setOption(DontUseNativeDialog); // some say nothing until they close
    setOption(ShowAlphaChannel, constant.hasAlpha());
    setCurrentColor(toQColor(constant.value));
    connect(this, &QColorDialog::currentColorChanged, this, &ColorPicker::write);
    connect(this, &QDialog::rejected, this, [this] {
        if (m_document.text() == m_written) m_document.setText(m_before, m_gesture);
    });
}

void ColorPicker::write(const QColor& color) {
    const std::vector<ColorConstant> colors = findColors(m_document.text());
    const ColorConstant* constant = findByName(colors, m_name);
    if (!constant) return;
    if (m_document.text() != m_written) m_before = m_document.text(); // saved by another editor
    m_written = withColor(m_document.text(), *constant, toRgba(color));
    m_document.setText(m_written, m_gesture);
}

} // namespace palanca
