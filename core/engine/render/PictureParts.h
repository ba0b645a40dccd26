#pragma once

#include "engine/render/Placement.h"

#include <QCache>
#include <QImage>

#include <mutex>

namespace palanca {

/// The frames that were lately cut out of pictures. Each is an image of its own, so that no
/// renderer can sample its neighbour. Any thread may ask.
class PictureParts {
public:
    PictureParts();

    /// The frame that `shape` shows. One that lands on far fewer pixels than it has is averaged
    /// down, since picking among a photo's pixels makes it sparkle.
    QImage frameOf(const QImage& picture, const Shape& shape, const Placement& placement);
    /// Multiplied by a colour, whose alpha is left out.
    QImage tinted(const QImage& image, Rgba tint);

private:
    /// The source's QImage::cacheKey(), and the numbers that say what was made of it.
    using Key = std::pair<qint64, QList<int>>;
    template <class Make> QImage remembered(const Key& key, Make make);

    std::mutex m_mutex;
    QCache<Key, QImage> m_parts;
};

} // namespace palanca
