#include "engine/render/Png.h"

#include <QtEndian>

#include <optional>

namespace palanca {
namespace {

constexpr qsizetype pngSignatureBytes = 8;
constexpr qsizetype pngDepthPlace = 24;
constexpr qsizetype pngChunkHead = 8;   // its length and its type
constexpr qsizetype pngChunkFrame = 12; // those and its checksum

/// Takes the transparent colour out of a 16-bit file, if it has one.
std::optional<QRgba64> takeDeepTransparentColor(QByteArray& png) {
    if (png.size() <= pngDepthPlace || png.at(pngDepthPlace) != 16) return std::nullopt;
    for (qsizetype place = pngSignatureBytes; place + pngChunkFrame <= png.size();) {
        const qsizetype length = qFromBigEndian<quint32>(png.constData() + place);
        if (png.mid(place + 4, 4) == "tRNS") {
            const QByteArray samples = png.mid(place + pngChunkHead, length);
            png.remove(place, length + pngChunkFrame);
            if (samples.size() != 2 && samples.size() != 6) break; // a grey, or red, green and blue
            const auto sample = [&samples](int index) {
                return qFromBigEndian<quint16>(samples.constData() + index * 2 % samples.size());
            };
            return qRgba64(sample(0), sample(1), sample(2), 0xffff);
        }
        place += length + pngChunkFrame;
    }
    return std::nullopt;
}

void clearPixelsOf(QRgba64 color, QImage& image) {
    image.convertTo(QImage::Format_RGBA64);
    for (int y = 0; y < image.height(); y++) {
        auto* row = reinterpret_cast<QRgba64*>(image.scanLine(y));
        for (int x = 0; x < image.width(); x++)
            if (row[x] == color) row[x] = qRgba64(0);
    }
}

} // namespace

/// Qt 6.4 reads the rows of a 16-bit file with a transparent colour as if they had an alpha
/// channel.
QImage decodePng(const QByteArray& bytes, QSize size) {
    QByteArray plain = bytes;
    const std::optional<QRgba64> transparent = takeDeepTransparentColor(plain);
    QImage image = QImage::fromData(plain, "png");
    if (transparent) clearPixelsOf(*transparent, image);
    return image.isNull() ? image
                          : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace palanca
