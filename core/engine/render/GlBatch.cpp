#include "engine/render/GlBatch.h"

#include <QOpenGLShaderProgram>
#include <QRegion>

namespace palanca {
namespace {

/// Mesa cuts a longer call in the middle of a pair of triangles, and then fills boxes slowly.
constexpr std::size_t trianglesPerCall = 340;

/// It does the same with a call in which anything must be clipped. So OpenGL's viewport reaches
/// this far past the framebuffer, and the scissor does the cutting.
constexpr int guardBand = 512;

struct VertexAttribute {
    const char* name;
    GLint size;
    GLenum type;
    std::size_t offset;
};

constexpr std::array<VertexAttribute, 5> vertexAttributes{{
    {"position", 2, GL_FLOAT, offsetof(Vertex, position)},
    {"vertexColor", 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color)},
    {"vertexOuterColor", 4, GL_UNSIGNED_BYTE, offsetof(Vertex, outerColor)},
    {"vertexUv", 2, GL_FLOAT, offsetof(Vertex, uv)},
    {"vertexRounding", 3, GL_FLOAT, offsetof(Vertex, core)}, // and its sharpness
}};

constexpr auto shaderVaryings = R"(
    varying lowp vec4 color;
    varying lowp vec4 outerColor;
    varying highp vec2 uv;
    varying highp vec3 rounding;
)";

constexpr auto vertexShaderBody = R"(
    uniform highp vec2 pixelSize;
    uniform highp vec2 center;
    attribute highp vec2 position;
    attribute lowp vec4 vertexColor;
    attribute lowp vec4 vertexOuterColor;
    attribute highp vec2 vertexUv;
    attribute highp vec3 vertexRounding;
    void main() {
        gl_Position = vec4((position - center) * pixelSize, 0.0, 1.0);
        color = vertexColor;
        outerColor = vertexOuterColor;
        uv = vertexUv;
        rounding = vertexRounding;
    }
)";

QByteArray fragmentShader(Material material) {
    static constexpr std::array<const char*, materialCount> bodies{
        "gl_FragColor = color;",
        "highp vec2 d = max(abs(uv) - rounding.xy, 0.0);"
        "gl_FragColor = color * clamp(rounding.z * (1.0 - dot(d, d)), 0.0, 1.0);",
        "gl_FragColor = mix(color, outerColor, min(dot(uv, uv), 1.0));",
        "gl_FragColor = color * texture2D(image, uv).a;",
        "gl_FragColor = color * texture2D(image, uv);",
    };
    return QByteArray(shaderVaryings) + "uniform sampler2D image;\nvoid main() {" +
           bodies[std::size_t(material)] + "}\n";
}

} // namespace

GlBatch::GlBatch(QOpenGLFunctions& gl) : m_gl(gl) {
    for (int material = 0; material < materialCount; ++material) {
        auto& program = m_programs[material] = std::make_unique<QOpenGLShaderProgram>();
        program->addShaderFromSourceCode(QOpenGLShader::Vertex,
                                         QByteArray(shaderVaryings) + vertexShaderBody);
        program->addShaderFromSourceCode(QOpenGLShader::Fragment,
                                         fragmentShader(Material(material)));
        for (int i = 0; const VertexAttribute& attribute : vertexAttributes)
            program->bindAttributeLocation(attribute.name, i++);
        m_valid = m_valid && program->shaders().size() == 2 && program->link();
    }
}

GlBatch::~GlBatch() = default;

void GlBatch::begin(QSize size, QRect view, Rgba background) {
    std::array<GLint, 2> widest{};
    m_gl.glGetIntegerv(GL_MAX_VIEWPORT_DIMS, widest.data());
    const int band =
        std::clamp(std::min(widest[0] - size.width(), widest[1] - size.height()) / 2, 0, guardBand);
    m_center = QPointF(size.width(), size.height()) / 2;
    m_viewport = size + QSize(2 * band, 2 * band);
    m_material = Material::Flat;
    for (const GLenum test :
         {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_DITHER})
        m_gl.glDisable(test);
    m_gl.glViewport(-band, -band, m_viewport.width(), m_viewport.height());
    const auto cutTo = [this, size](QRect part) {
        m_gl.glScissor(part.x(), size.height() - part.y() - part.height(), part.width(),
                       part.height());
    };
    // Only a whole framebuffer clears quickly, so the bars are blackened afterwards.
    m_gl.glClearColor(background.red / 255.0F, background.green / 255.0F, background.blue / 255.0F,
                      1);
    m_gl.glClear(GL_COLOR_BUFFER_BIT);
    m_gl.glEnable(GL_SCISSOR_TEST);
    m_gl.glClearColor(0, 0, 0, 1);
    if (background != Rgba())
        for (const QRect& bar : QRegion(QRect(QPoint(), size)) - view) {
            cutTo(bar);
            m_gl.glClear(GL_COLOR_BUFFER_BIT);
        }
    cutTo(view);
    m_gl.glEnable(GL_BLEND);
    m_gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    m_gl.glActiveTexture(GL_TEXTURE0);
    m_gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
    m_gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    for (GLuint i = 0; i < vertexAttributes.size(); ++i) m_gl.glEnableVertexAttribArray(i);
}

Mesh& GlBatch::meshFor(Material material, std::size_t vertices, GLuint texture) {
    if (material != m_material || texture != m_texture ||
        m_mesh.vertices.size() + vertices > Mesh::maxVertices)
        flush();
    m_material = material;
    m_texture = texture;
    return m_mesh;
}

void GlBatch::flush() {
    m_mesh.completePair();
    QOpenGLShaderProgram& program = *m_programs[std::size_t(m_material)];
    if (!m_mesh.triangles.empty() && m_valid && program.bind()) {
        program.setUniformValue("pixelSize", 2.0F / float(m_viewport.width()),
                                -2.0F / float(m_viewport.height()));
        program.setUniformValue("center", m_center);
        m_gl.glBindTexture(GL_TEXTURE_2D, m_texture);
        // Straight from our memory: software OpenGL would only copy a buffer object once more.
        const auto* bytes = reinterpret_cast<const char*>(m_mesh.vertices.data());
        for (GLuint i = 0; const auto& [name, size, type, offset] : vertexAttributes)
            m_gl.glVertexAttribPointer(i++, size, type, type != GL_FLOAT, sizeof(Vertex),
                                       bytes + offset);
        for (std::size_t i = 0; i < m_mesh.triangles.size(); i += trianglesPerCall) {
            const std::size_t count = std::min(trianglesPerCall, m_mesh.triangles.size() - i);
            m_gl.glDrawElements(GL_TRIANGLES, GLsizei(3 * count), GL_UNSIGNED_SHORT,
                                &m_mesh.triangles[i]);
        }
    }
    m_mesh.vertices.clear();
    m_mesh.triangles.clear();
}

void GlBatch::end() {
    flush();
    for (GLuint i = 0; i < vertexAttributes.size(); ++i) m_gl.glDisableVertexAttribArray(i);
    m_gl.glDisable(GL_SCISSOR_TEST);
    m_gl.glDisable(GL_BLEND);
}

GLuint makeCrispTexture(QOpenGLFunctions& gl) {
    GLuint texture = 0;
    gl.glGenTextures(1, &texture);
    gl.glBindTexture(GL_TEXTURE_2D, texture);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

} // namespace palanca
