#pragma once

#include <QByteArray>

namespace palanca {

/// The glyph that a font's "tnum" feature puts in place of `glyph`, or `glyph` itself.
/// `table` is its OpenType GSUB table. QFont can ask for features only from Qt 6.7 on.
quint32 tabularFormOf(quint32 glyph, const QByteArray& table);

} // namespace palanca
