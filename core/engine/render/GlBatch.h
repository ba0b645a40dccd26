#pragma once

#include "engine/render/Mesh.h"

#include <QOpenGLFunctions>

#include <memory>

class QOpenGLShaderProgram;

namespace palanca {

/// Gathers triangles, and draws them in one call whenever the material changes.
class GlBatch {
public:
    explicit GlBatch(QOpenGLFunctions& gl);
    ~GlBatch();

    /// False if a shader failed to build.
    bool isValid() const { return m_valid; }
    Material material() const { return m_material; }

    /// Clears a framebuffer of `size`, to black outside `view`. What follows shows only inside it.
    void begin(QSize size, QRect view, Rgba background);
    /// Where to add up to `vertices` more.
    Mesh& meshFor(Material material, std::size_t vertices, GLuint texture = 0);
    /// Draws what has gathered. It must be called before a texture in use changes.
    void flush();
    void end();

private:
    QOpenGLFunctions& m_gl;
    std::array<std::unique_ptr<QOpenGLShaderProgram>, materialCount> m_programs;
    bool m_valid = true;
    Mesh m_mesh;
    Material m_material = Material::Flat;
    GLuint m_texture = 0;
    QSize m_viewport;
    QPointF m_center;
};

/// A bound texture with no pixels yet, sampled without smoothing.
GLuint makeCrispTexture(QOpenGLFunctions& gl);

} // namespace palanca
