#pragma once

#include "engine/render/Triangulation.h"
#include "runtime/wire/DrawList.h"

namespace palanca {

/// How the pixels of a triangle get their colour: one shader each, the cheapest first.
enum class Material {
    Flat,    ///< `color`
    Rounded, ///< `color`, times sharpness × (1 - d²), d being how far `uv` lies outside ±`core`
    Glow,    ///< `color` mixed towards `outerColor` by the squared length of `uv`
    Glyphs,  ///< `color`, times the texture's alpha at `uv`
    Image,   ///< `color`, times the texture at `uv`
};
constexpr int materialCount = int(Material::Image) + 1;

struct Premultiplied {
    std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;
};

/// `from` mixed towards `to` by `amount`, then faded to `opacity`.
Premultiplied premultiplied(Rgba from, Rgba to, float amount, float opacity);
inline Premultiplied premultiplied(Rgba color, float opacity = 1) {
    return premultiplied(color, color, 0, opacity);
}

struct Vertex {
    Point position; ///< in device pixels
    Premultiplied color;
    Premultiplied outerColor;
    Point uv;
    Point core;
    float sharpness = 1; ///< with the rest at zero, Material::Rounded gives plain `color`
};

inline Point toPoint(QPointF p) { return {float(p.x()), float(p.y())}; }

/// Triangles of one material.
struct Mesh {
    static constexpr std::size_t maxVertices = 65536; // OpenGL ES 2 counts them in 16 bits

    std::vector<Vertex> vertices;
    std::vector<Corners> triangles;

    void addTriangle(std::size_t a, std::size_t b, std::size_t c) {
        triangles.push_back({std::uint16_t(a), std::uint16_t(b), std::uint16_t(c)});
    }
    /// Adds an empty triangle to an odd number of them: Mesa looks for boxes only among pairs.
    void completePair();
    /// Four corners in order around it.
    void addQuad(const std::array<Vertex, 4>& corners);
    /// Joins two loops of `count` vertices, which begin at `inner` and at `outer`.
    void addBand(std::size_t inner, std::size_t outer, std::size_t count);
};

} // namespace palanca
