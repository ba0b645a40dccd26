#include "engine/render/TextureCache.h"

namespace palanca {
namespace {

constexpr qsizetype textureCacheBytes = qsizetype(96) << 20;
/// Counted for each texture beside its pixels, so that a sprite that changes in every frame
/// leaves no more than a thousand behind.
constexpr qsizetype textureOverheadBytes = textureCacheBytes / 1000;

} // namespace

class TextureCache::Texture {
public:
    explicit Texture(QOpenGLFunctions& gl) : m_gl(gl), m_id(makeCrispTexture(gl)) {}
    ~Texture() { m_gl.glDeleteTextures(1, &m_id); }
    Q_DISABLE_COPY_MOVE(Texture)

    GLuint id() const { return m_id; }

private:
    QOpenGLFunctions& m_gl;
    GLuint m_id;
};

TextureCache::TextureCache(QOpenGLFunctions& gl, GlBatch& batch)
    : m_gl(gl), m_batch(batch), m_textures(textureCacheBytes) {
    gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &m_maxSide);
}

TextureCache::~TextureCache() = default;

GLuint TextureCache::ofBitmap(std::span<const Rgba> pixels, QSize size) {
    const auto* bytes = reinterpret_cast<const char*>(pixels.data());
    const auto length = qsizetype(pixels.size_bytes());
    if (const Texture* known =
            m_textures.object({QByteArray::fromRawData(bytes, length), size.width()}))
        return known->id();
    return upload({QByteArray(bytes, length), size.width()},
                  QImage(reinterpret_cast<const uchar*>(bytes), size.width(), size.height(),
                         QImage::Format_RGBA8888));
}

GLuint TextureCache::ofPicture(const QImage& picture) {
    const Key key{{}, picture.cacheKey()};
    const Texture* known = m_textures.object(key);
    return known ? known->id() : upload(key, picture);
}

GLuint TextureCache::upload(const Key& key, const QImage& image) {
    m_batch.flush(); // making room may delete the texture that it waits to draw
    const QImage pixels = image.scaled(image.size().boundedTo({m_maxSide, m_maxSide}))
                              .convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    auto* texture = new Texture(m_gl);
    m_gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, pixels.width(), pixels.height(), 0, GL_RGBA,
                      GL_UNSIGNED_BYTE, pixels.constBits());
    const bool kept = m_textures.insert(key, texture, pixels.sizeInBytes() + textureOverheadBytes);
    return kept ? texture->id() : 0;
}

} // namespace palanca
