#pragma once

#include <QPlainTextEdit>

namespace palanca {

/// A program's own output, to read and copy: that many rows high, or with 0 as high as it can be.
QPlainTextEdit* outputBox(int rows, QWidget* parent);

} // namespace palanca
