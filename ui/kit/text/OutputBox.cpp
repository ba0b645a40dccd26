#include "kit/text/OutputBox.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

namespace palanca {

QPlainTextEdit* outputBox(int rows, QWidget* parent) {
    auto* box = withRole(new QPlainTextEdit(parent), "output");
    box->setReadOnly(true);
    box->setUndoRedoEnabled(false);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    box->setTabChangesFocus(true);
    box->setLineWrapMode(QPlainTextEdit::NoWrap);
    if (rows == 0) return box;
    followTheme(box, [box, rows] {
        box->setFixedHeight(rows * QFontMetrics(codeFont(12)).lineSpacing() + 12);
    });
    return box;
}

} // namespace palanca
