#pragma once

#include <QString>
#include <QStringConverter>

#include <optional>
#include <string>

namespace palanca {

/// UTF-16 or UTF-32, if a byte-order mark or the zeros around the first letter say so.
std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView bytes);

/// Text from what an editor saved: a wide encoding, UTF-8, or failing those Windows-1252.
QString decodeText(QByteArrayView bytes);

/// The same text as UTF-8, with \n for any kind of line end.
std::string normalizedText(QByteArrayView bytes);

} // namespace palanca
