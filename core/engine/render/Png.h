#pragma once

#include <QImage>

namespace palanca {

/// From its header alone. Invalid for what is not a PNG file.
QSize sizeOfPng(const QByteArray& bytes);
/// Null for a damaged file.
QImage decodePng(const QByteArray& bytes);

} // namespace palanca
