#pragma once

#include "engine/render/GlBatch.h"

#include <QCache>
#include <QImage>

namespace palanca {

/// The textures of the bitmaps and pictures that were drawn most recently.
class TextureCache {
public:
    TextureCache(QOpenGLFunctions& gl, GlBatch& batch);
    ~TextureCache();

    /// Each returns 0 for an image too large to keep. A side too long for this OpenGL is squeezed.
    GLuint ofBitmap(std::span<const Rgba> pixels, QSize size);
    GLuint ofPicture(const QImage& picture);

private:
    class Texture;
    /// A bitmap's pixels and width, or nothing and a picture's QImage::cacheKey().
    using Key = std::pair<QByteArray, qint64>;

    GLuint upload(const Key& key, const QImage& image);

    QOpenGLFunctions& m_gl;
    GlBatch& m_batch;
    GLint m_maxSide = 0;
    QCache<Key, Texture> m_textures;
};

} // namespace palanca
