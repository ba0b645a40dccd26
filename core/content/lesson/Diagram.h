#pragma once

#include <QByteArray>

namespace palanca {

/// Whether it is an SVG that names no other file. Qt would load a picture or a style sheet from
/// anywhere on the disk.
bool isSelfContainedSvg(const QByteArray& bytes);

} // namespace palanca
