#pragma once

#include <QPlainTextEdit>

namespace palanca {

/// A few rows of a program's own output, to read and copy.
QPlainTextEdit* outputBox(int rows, QWidget* parent);

} // namespace palanca
