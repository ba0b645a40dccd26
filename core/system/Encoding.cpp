#include "system/Encoding.h"

#include "system/OperatingSystem.h"

#include <QStringDecoder>

namespace palanca {

std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return std::nullopt;
    return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

QString decodeText(QByteArrayView bytes) {
    if (const auto wide = wideEncodingOf(bytes)) return QStringDecoder(*wide).decode(bytes);
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString text = utf8.decode(bytes);
    if (!utf8.hasError()) return text;
    return os::fromCodePage(1252, bytes);
}

std::string normalizedText(QByteArrayView bytes) {
    return decodeText(bytes).replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

} // namespace palanca
