#include "engine/render/PictureParts.h"

#include <algorithm>
#include <span>

namespace palanca {
namespace {

constexpr qsizetype partsCacheBytes = qsizetype(96) << 20;
constexpr qsizetype partOverheadBytes = 4096; // so that tiny frames cannot pile up by the million

/// Its first pixel and how many. A pixel that two frames share goes to neither.
std::pair<int, int> stretchOfFrame(qint64 index, qint64 count, qint64 pixels) {
    const qint64 first = (index * pixels + count - 1) / count;
    const qint64 end = (index + 1) * pixels / count;
    if (first >= end) return {int(index * pixels / count), 1};
    return {int(first), int(end - first)};
}

QRect placeOfFrame(const Shape& shape, QSize picture) {
    const qint64 columns = std::max<qint64>(shape.sheet.columns, 1);
    const qint64 rows = std::max<qint64>(shape.sheet.rows, 1);
    const qint64 frames = columns * rows;
    const qint64 frame = (shape.sheet.frame % frames + frames) % frames;
    const auto [left, width] = stretchOfFrame(frame % columns, columns, picture.width());
    const qint64 row = frame / columns;
    const auto [top, height] = stretchOfFrame(row, rows, picture.height());
    return {left, top, width, height};
}

/// By halves, so that a picture that grows or shrinks needs only a few sizes.
int halvedTowards(int pixels, double shown) {
    for (int half = pixels / 2; half >= std::max(shown, 1.0); half /= 2) pixels = half;
    return pixels;
}

} // namespace

PictureParts::PictureParts() : m_parts(partsCacheBytes) {}

template <class Make> QImage PictureParts::remembered(const Key& key, Make make) {
    const std::scoped_lock lock(m_mutex);
    if (const QImage* known = m_parts.object(key)) return *known;
    QImage part = make();
    m_parts.insert(key, new QImage(part), part.sizeInBytes() + partOverheadBytes);
    return part;
}

QImage PictureParts::frameOf(const QImage& picture, const Shape& shape,
                             const Placement& placement) {
    const QRect place = placeOfFrame(shape, picture.size());
    const QSize size(halvedTowards(place.width(), shape.box.width * placement.scaleX),
                     halvedTowards(place.height(), shape.box.height * placement.scaleY));
    if (size == picture.size()) return picture;
    const QList<int> numbers{place.left(),   place.top(),  place.width(),
                             place.height(), size.width(), size.height()};
    return remembered({picture.cacheKey(), numbers}, [&] {
        return picture.copy(place).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    });
}

QImage PictureParts::tinted(const QImage& image, Rgba tint) {
    if (tint.red == 255 && tint.green == 255 && tint.blue == 255) return image;
    return remembered({image.cacheKey(), {tint.red, tint.green, tint.blue}}, [&] {
        const auto times = [](int channel, int by) { return (channel * by + 127) / 255; };
        QImage result = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(result.bits()),
                                     std::size_t(result.sizeInBytes()) / sizeof(QRgb)))
            pixel = qRgba(times(qRed(pixel), tint.red), times(qGreen(pixel), tint.green),
                          times(qBlue(pixel), tint.blue), qAlpha(pixel));
        return result;
    });
}

} // namespace palanca
