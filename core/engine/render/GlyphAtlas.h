#pragma once

#include "engine/render/GlBatch.h"
#include "engine/render/Typesetter.h"

namespace palanca {

/// Letters painted at just the size and angle at which they show, and kept in one texture.
/// When that is full it starts afresh.
class GlyphAtlas {
public:
    GlyphAtlas(QOpenGLFunctions& gl, GlBatch& batch);
    ~GlyphAtlas();
    Q_DISABLE_COPY_MOVE(GlyphAtlas)

    GLuint texture() const { return m_texture; }
    /// `toDevice` takes the glyph's ems to pixels.
    void draw(const Glyph& glyph, const QTransform& toDevice, Premultiplied color,
              const QRectF& view);

private:
    /// All that decides a tile's pixels. A large letter takes several tiles.
    struct Key {
        const Glyph* glyph;
        std::array<int, 6> quarters; ///< its transform, in quarters of a pixel
        QPoint corner;               ///< the tile's, from the letter's origin

        QTransform transform() const;
        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed) {
            return qHashMulti(qHashBits(key.quarters.data(), sizeof key.quarters, seed), key.glyph,
                              key.corner);
        }
    };

    void drawTile(const Key& key, QRect onScreen, Premultiplied color);
    QPoint paintTile(const Key& key, QSize size);
    QPoint reserve(QSize size);

    QOpenGLFunctions& m_gl;
    GlBatch& m_batch;
    GLuint m_texture;
    QHash<Key, QPoint> m_tiles;
    QPoint m_free;
    int m_rowHeight = 0;
};

} // namespace palanca
