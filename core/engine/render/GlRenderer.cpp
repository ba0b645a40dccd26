#include "engine/render/GlRenderer.h"

#include "engine/render/GlyphAtlas.h"
#include "engine/render/Letterbox.h"
#include "engine/render/PictureStore.h"
#include "engine/render/RoundedQuad.h"
#include "engine/render/Tessellation.h"
#include "engine/render/TextureCache.h"

#include <algorithm>
#include <optional>

namespace palanca {

class GlRenderer::Private {
public:
    explicit Private(QOpenGLFunctions& gl)
        : m_gl(gl), m_batch(gl), m_atlas(gl, m_batch), m_textures(gl, m_batch) {}

    bool isValid() const { return m_batch.isValid(); }

    void warmUp() {
        constexpr QSize spriteSize{3, 3}; // drivers tell sides that are powers of two from the rest
        const GLuint sprite = m_textures.ofBitmap(std::array<Rgba, 9>(), spriteSize);
        m_batch.begin({1, 1}, {0, 0, 1, 1}, {});
        for (int i = 0; i < materialCount; ++i) {
            const GLuint texture = Material(i) == Material::Glyphs ? m_atlas.texture() : sprite;
            m_batch.meshFor(Material(i), 4, texture)
                .addQuad({{{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}}});
        }
        m_batch.end();
        m_gl.glFinish();
    }

    void render(const DrawList& list, QSize size, PictureStore& pictures,
                const std::stop_token& stop) {
        m_pictures = &pictures;
        m_stop = stop;
        m_screensQueued = 0;
        const QRectF view = snapToPixels(letterbox(list.screen, size));
        const bool clears = beginsByClearing(list);
        m_batch.begin(size, view.toRect(), clears ? list.shapes.front().fill.from : Rgba());
        if (!view.isEmpty())
            for (const Shape& shape : std::span(list.shapes).subspan(clears ? 1 : 0))
                draw(list, shape, Placement(list.transforms[shape.transform], list.screen, view));
        m_batch.end();
    }

private:
    /// With one colour all over, which is far quicker to clear to than to fill with.
    static bool beginsByClearing(const DrawList& list) {
        if (list.shapes.empty()) return false;
        const Shape& first = list.shapes.front();
        return first.kind == Shape::Kind::Rectangle && first.size == 0 &&
               first.fill.kind == Fill::Kind::Flat && first.fill.from.alpha == 255 &&
               list.transforms[first.transform] == Transform() &&
               first.box == Rect{0, 0, list.screen.x, list.screen.y};
    }

    void draw(const DrawList& list, const Shape& shape, const Placement& placement) {
        const bool invisible = shape.fill.from.alpha == 0 &&
                               (shape.fill.kind == Fill::Kind::Flat || shape.fill.to.alpha == 0);
        if (invisible || placement.isFlattened() || m_stop.stop_requested()) return;
        keepQueueShort(shape, placement);
        switch (shape.kind) {
        case Shape::Kind::Text: return text(list, shape, placement);
        case Shape::Kind::Bitmap: return bitmap(list, shape, placement);
        case Shape::Kind::Picture: return picture(list, shape, placement);
        default: return fill(list, shape, placement);
        }
    }

    /// What the driver has been given cannot be taken back, and whoever stops a frame waits for it.
    void keepQueueShort(const Shape& shape, const Placement& placement) {
        constexpr double mostScreensQueued = 50;
        const QSizeF view = placement.view.size();
        m_screensQueued += std::min(1.0, shape.box.width * placement.scaleX / view.width()) *
                           std::min(1.0, shape.box.height * placement.scaleY / view.height());
        if (m_screensQueued < mostScreensQueued) return;
        m_screensQueued = 0;
        m_batch.flush();
        m_gl.glFinish();
    }

    void fill(const DrawList& list, const Shape& shape, const Placement& placement) {
        if (const auto quad = roundedQuad(list, shape, placement))
            return m_batch.meshFor(Material::Rounded, 4).addQuad(*quad);
        m_silhouette.trace(list, shape, placement);
        if (m_silhouette.outer.empty()) return;
        const Shading shading(shape, placement, m_silhouette.opacity);
        const Material material = shading.isGlow() ? Material::Glow : plainMaterial();
        tessellate(m_silhouette, shading, placement.view,
                   m_batch.meshFor(material, maxVerticesPerShape));
    }

    /// Software OpenGL takes as long to change shaders and back as the dearer one adds to this
    /// area.
    Material plainMaterial() const {
        if (m_batch.material() != Material::Rounded) return Material::Flat;
        const QSizeF size = boundsOf(m_silhouette.outer).size();
        return size.width() * size.height() < 128 * 128 ? Material::Rounded : Material::Flat;
    }

    void text(const DrawList& list, const Shape& shape, const Placement& placement) {
        if (!m_typesetter) m_typesetter.emplace();
        const TextLine& line = m_typesetter->line(list.textOf(shape));
        const QTransform toDevice = m_typesetter->place(line, shape, placement);
        const Premultiplied color = premultiplied(shape.fill.from);
        for (const auto& [glyph, origin] : line.letters) {
            if (m_stop.stop_requested()) return;
            const QTransform place = QTransform::fromTranslate(origin.x(), origin.y()) * toDevice;
            if (glyph->picture.isNull())
                m_atlas.draw(*glyph, place, color, placement.view);
            else if (glyph->shows(place, placement.view))
                frame(glyph->picture, glyph->asPicture(shape), {place, placement.view});
        }
    }

    void bitmap(const DrawList& list, const Shape& shape, const Placement& placement) {
        if (const QSize size = bitmapSize(shape); !size.isEmpty())
            image(m_textures.ofBitmap(list.pixelsOf(shape), size),
                  {255, 255, 255, shape.fill.from.alpha}, shape, placement);
    }

    void picture(const DrawList& list, const Shape& shape, const Placement& placement) {
        const QImage loaded =
            m_pictures->picture(QString::fromUtf8(QByteArrayView(list.textOf(shape))));
        if (loaded.isNull()) return fill(list, placeholderFor(shape), placement);
        frame(loaded, shape, placement);
    }

    void frame(const QImage& loaded, const Shape& shape, const Placement& placement) {
        const QImage part = m_pictures->parts().frameOf(loaded, shape, placement);
        image(m_textures.ofPicture(part), shape.fill.from, shape, placement);
    }

    void image(GLuint texture, Rgba tint, const Shape& shape, const Placement& placement) {
        const QTransform place = placement.ofImage(shape.box);
        bool invertible = false;
        const QTransform toImage = place.inverted(&invertible);
        if (texture == 0 || !invertible) return;
        Contour corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
        for (QPointF& corner : corners) corner = place.map(corner);
        if (!isWithinReach(corners)) corners = clipContour(corners, placement.view);

        Mesh& mesh = m_batch.meshFor(Material::Image, corners.size(), texture);
        const std::size_t first = mesh.vertices.size();
        const Premultiplied color = premultiplied(tint);
        for (const QPointF& corner : corners)
            mesh.vertices.push_back({.position = toPoint(corner),
                                     .color = color,
                                     .uv = toPoint(toImage.map(corner + imageSamplingBias))});
        for (std::size_t i = 2; i < corners.size(); ++i)
            mesh.addTriangle(first, first + i - 1, first + i);
    }

    /// Settles the tie where a pixel's centre lies between two of an image's, the same way in
    /// every row and wherever the image moves.
    static constexpr QPointF imageSamplingBias{-1.0 / 128, -1.0 / 128};

    QOpenGLFunctions& m_gl;
    PictureStore* m_pictures = nullptr; ///< of the list being drawn
    std::stop_token m_stop;             ///< likewise
    double m_screensQueued = 0;
    GlBatch m_batch;
    std::optional<Typesetter> m_typesetter; ///< its fonts belong to the thread that makes it
    GlyphAtlas m_atlas;
    TextureCache m_textures;
    Silhouette m_silhouette;
};

GlRenderer::GlRenderer(QOpenGLFunctions& gl) : m_private(std::make_unique<Private>(gl)) {}

GlRenderer::~GlRenderer() = default;

void GlRenderer::warmUp() { m_private->warmUp(); }

bool GlRenderer::isValid() const { return m_private->isValid(); }

void GlRenderer::render(const DrawList& list, QSize devicePixels, PictureStore& pictures,
                        const std::stop_token& stop) {
    if (isValid() && !devicePixels.isEmpty()) m_private->render(list, devicePixels, pictures, stop);
}

} // namespace palanca
