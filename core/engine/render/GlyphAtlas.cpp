#include "engine/render/GlyphAtlas.h"

#include <QPainter>

#include <cmath>

namespace palanca {
namespace {

constexpr int glyphAtlasSide = 1536;
constexpr int glyphTileSide = 256;

} // namespace

QTransform GlyphAtlas::Key::transform() const {
    const auto [m11, m12, m21, m22, dx, dy] = quarters;
    return {
        m11 / 4.0, m12 / 4.0, m21 / 4.0, m22 / 4.0, dx / 4.0 - corner.x(), dy / 4.0 - corner.y()};
}

GlyphAtlas::GlyphAtlas(QOpenGLFunctions& gl, GlBatch& batch)
    : m_gl(gl), m_batch(batch), m_texture(makeCrispTexture(gl)) {
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, glyphAtlasSide, glyphAtlasSide, 0, GL_ALPHA,
                    GL_UNSIGNED_BYTE, nullptr);
}

GlyphAtlas::~GlyphAtlas() { m_gl.glDeleteTextures(1, &m_texture); }

void GlyphAtlas::draw(const Glyph& glyph, const QTransform& t, Premultiplied color,
                      const QRectF& view) {
    if (!glyph.shows(t, view)) return;
    const QPoint origin(int(std::floor(t.dx() + 0.125)), int(std::floor(t.dy() + 0.125)));
    const auto quarters = [](double pixels) { return qRound(4 * pixels); };
    Key key{&glyph,
            {quarters(t.m11()), quarters(t.m12()), quarters(t.m21()), quarters(t.m22()),
             quarters(t.dx() - origin.x()), quarters(t.dy() - origin.y())},
            {}};
    const QRect whole = key.transform().mapRect(glyph.bounds).toAlignedRect();
    for (int y = whole.top(); y <= whole.bottom(); y += glyphTileSide) {
        for (int x = whole.left(); x <= whole.right(); x += glyphTileSide) {
            key.corner = {x, y};
            const QRect tile =
                (QRect(x, y, glyphTileSide, glyphTileSide) & whole).translated(origin);
            if (view.intersects(tile)) drawTile(key, tile, color);
        }
    }
}

void GlyphAtlas::drawTile(const Key& key, QRect onScreen, Premultiplied color) {
    const auto known = m_tiles.constFind(key);
    const QPoint inAtlas = known != m_tiles.cend() ? *known : paintTile(key, onScreen.size());
    const auto corner = [&](int right, int down) {
        const QPoint offset(right * onScreen.width(), down * onScreen.height());
        return Vertex{.position = toPoint(onScreen.topLeft() + offset),
                      .color = color,
                      .uv = toPoint(QPointF(inAtlas + offset) / glyphAtlasSide)};
    };
    m_batch.meshFor(Material::Glyphs, 4, m_texture)
        .addQuad({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
}

QPoint GlyphAtlas::paintTile(const Key& key, QSize size) {
    QImage image(size, QImage::Format_Alpha8);
    image.fill(0);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(key.transform().map(key.glyph->path), Qt::black);
    painter.end();

    const QPoint place = reserve(size);
    m_gl.glBindTexture(GL_TEXTURE_2D, m_texture);
    m_gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 4); // as QImage pads its rows
    m_gl.glTexSubImage2D(GL_TEXTURE_2D, 0, place.x(), place.y(), size.width(), size.height(),
                         GL_ALPHA, GL_UNSIGNED_BYTE, image.constBits());
    m_tiles.insert(key, place);
    return place;
}

QPoint GlyphAtlas::reserve(QSize size) {
    if (m_free.x() + size.width() > glyphAtlasSide)
        m_free = {0, m_free.y() + std::exchange(m_rowHeight, 0)};
    constexpr qsizetype maxTiles = 16384; // specks would fill the table long before the texture
    if (m_free.y() + size.height() > glyphAtlasSide || m_tiles.size() >= maxTiles) {
        m_batch.flush();
        m_tiles.clear();
        m_free = {};
        m_rowHeight = 0;
    }
    m_rowHeight = std::max(m_rowHeight, size.height());
    return std::exchange(m_free, m_free + QPoint(size.width(), 0));
}

} // namespace palanca
