#include "engine/render/Mesh.h"

namespace palanca {

Premultiplied premultiplied(Rgba from, Rgba to, float amount, float opacity) {
    const float first = float(from.alpha) / 255 * (1 - amount) * opacity;
    const float second = float(to.alpha) / 255 * amount * opacity;
    const auto mix = [&](float a, float b) {
        return std::uint8_t(a * first + b * second + 0.499F);
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue),
            mix(255, 255)};
}

void Mesh::completePair() {
    if (triangles.size() % 2 == 0) return;
    const std::size_t last = vertices.size() - 1;
    addTriangle(last, last, last);
}

void Mesh::addQuad(const std::array<Vertex, 4>& corners) {
    completePair();
    const std::size_t first = vertices.size();
    vertices.insert(vertices.end(), corners.begin(), corners.end());
    addTriangle(first, first + 1, first + 2);
    addTriangle(first, first + 2, first + 3);
}

void Mesh::addBand(std::size_t inner, std::size_t outer, std::size_t count) {
    for (std::size_t i = 0, before = count - 1; i < count; before = i++) {
        addTriangle(inner + before, outer + before, outer + i);
        addTriangle(inner + before, outer + i, inner + i);
    }
}

} // namespace palanca
