#pragma once

#include <QImage>

namespace palanca {

/// Scaled to `size`. Null for a damaged file.
QImage decodePng(const QByteArray& bytes, QSize size);

} // namespace palanca
