#include "engine/render/Tessellation.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

/// For each corner, the step that moves both of its edges half a pixel outwards.
std::vector<QPointF> halfPixelOutwards(const Contour& contour) {
    const double sign = signedArea(contour) < 0 ? -1 : 1;
    const auto normal = [&](QPointF from, QPointF to) {
        const QPointF edge = to - from;
        const double length = std::sqrt(QPointF::dotProduct(edge, edge));
        return length > 1e-6 ? QPointF(edge.y(), -edge.x()) * (sign / length) : QPointF();
    };
    std::vector<QPointF> steps;
    steps.reserve(contour.size());
    QPointF before = normal(contour.back(), contour.front());
    for (std::size_t i = 0; i < contour.size(); ++i) {
        const QPointF after = normal(contour[i], contour[(i + 1) % contour.size()]);
        const QPointF sum = before + after;
        constexpr double sharpest = 0.25; // or a needle's point would reach across the screen
        const double mitre = before.isNull() || after.isNull() ? 2 : QPointF::dotProduct(sum, sum);
        steps.push_back(sum * (1 / std::max(mitre, sharpest)));
        before = after;
    }
    return steps;
}

/// Whether the triangles still lie side by side once their corners have moved inwards.
bool survivesShrinking(const Contour& contour, const std::vector<QPointF>& outwards,
                       const std::vector<Corners>& triangles) {
    double clockwise = 0;
    double anticlockwise = 0;
    for (const Corners& triangle : triangles) {
        const auto corner = [&](int i) { return contour[triangle[i]] - outwards[triangle[i]]; };
        const double area = crossProduct(corner(1) - corner(0), corner(2) - corner(0)) / 2;
        (area > 0 ? clockwise : anticlockwise) += std::abs(area);
    }
    return (signedArea(contour) > 0 ? anticlockwise : clockwise) < 0.25;
}

class Tessellator {
public:
    Tessellator(const Shading& shading, Mesh& mesh) : m_shading(shading), m_mesh(mesh) {}

    /// Mesa fills two triangles that make a box much faster, unless it has to clip them.
    void sharpBox(const QRectF& box) {
        m_mesh.addQuad({m_shading.at(box.topLeft()), m_shading.at(box.topRight()),
                        m_shading.at(box.bottomRight()), m_shading.at(box.bottomLeft())});
    }

    void sharpConvex(const Contour& contour) { addFan(addLoop(contour), contour.size()); }

    void sharpFrame(const QRectF& outer, const QRectF& hole) {
        sharpBox({outer.topLeft(), QPointF(outer.right(), hole.top())});
        sharpBox({QPointF(outer.left(), hole.top()), hole.bottomLeft()});
        sharpBox({hole.topRight(), QPointF(outer.right(), hole.bottom())});
        sharpBox({QPointF(outer.left(), hole.bottom()), outer.bottomRight()});
    }

    void smoothConvex(const Contour& contour) {
        addFan(addFringe(contour, halfPixelOutwards(contour), 1), contour.size());
    }

    void smoothFrame(const Contour& outer, const Contour& hole) {
        const std::size_t inner = addFringe(hole, halfPixelOutwards(hole), -1);
        m_mesh.addBand(inner, addFringe(outer, halfPixelOutwards(outer), 1), hole.size());
    }

    void polygon(const Contour& contour) {
        const Contour edge = withoutSpikes(contour);
        if (edge.size() < 3) return;
        const std::vector<Corners> triangles = triangulate(contour);
        const std::vector<QPointF> outwards = halfPixelOutwards(edge);
        if (edge.size() == contour.size() && survivesShrinking(edge, outwards, triangles))
            return addTriangles(addFringe(edge, outwards, 1), triangles);

        // Slivers would overlap as streaks. Fill to the very edge, and fade only outside it.
        addTriangles(addLoop(contour), triangles);
        const std::size_t onEdge = addLoop(edge, outwards, 0, 0.5F);
        m_mesh.addBand(onEdge, addLoop(edge, outwards, 1, 0), edge.size());
    }

private:
    /// Each of these three returns where its loop of solid vertices begins.
    std::size_t addLoop(const Contour& contour) {
        for (const QPointF& corner : contour) m_mesh.vertices.push_back(m_shading.at(corner));
        return m_mesh.vertices.size() - contour.size();
    }

    std::size_t addLoop(const Contour& contour, const std::vector<QPointF>& outwards, double steps,
                        float coverage) {
        for (std::size_t i = 0; i < contour.size(); ++i)
            m_mesh.vertices.push_back(m_shading.at(contour[i] + outwards[i] * steps, coverage));
        return m_mesh.vertices.size() - contour.size();
    }

    std::size_t addFringe(const Contour& contour, const std::vector<QPointF>& outwards,
                          double towardsEmpty) {
        const std::size_t solid = addLoop(contour, outwards, -towardsEmpty, 1);
        m_mesh.addBand(solid, addLoop(contour, outwards, towardsEmpty, 0), contour.size());
        return solid;
    }

    /// Cuts off every other corner, round after round: slivers from one corner are slow to fill.
    void addFan(std::size_t first, std::size_t count) {
        for (std::size_t step = 1; 2 * step < count; step *= 2)
            for (std::size_t i = 0; i + step < count; i += 2 * step)
                m_mesh.addTriangle(first + i, first + i + step,
                                   first + (i + 2 * step < count ? i + 2 * step : 0));
    }

    void addTriangles(std::size_t first, const std::vector<Corners>& triangles) {
        for (const auto& [a, b, c] : triangles) m_mesh.addTriangle(first + a, first + b, first + c);
    }

    const Shading& m_shading;
    Mesh& m_mesh;
};

/// A frame far larger than the view, piece by piece.
void addHugeFrame(const Silhouette& frame, const QRectF& view, Tessellator& tessellator) {
    for (std::size_t i = 0, before = frame.hole.size() - 1; i < frame.hole.size(); before = i++) {
        const Contour piece{frame.hole[before], frame.outer[before], frame.outer[i], frame.hole[i]};
        tessellator.sharpConvex(clipContour(piece, view));
    }
}

} // namespace

void tessellate(const Silhouette& silhouette, const Shading& shading, const QRectF& view,
                Mesh& mesh) {
    Tessellator tessellator(shading, mesh);
    const bool isHuge = !isWithinReach(silhouette.outer);
    if (!silhouette.hole.empty()) {
        if (isHuge) return addHugeFrame(silhouette, view, tessellator);
        if (silhouette.snapped)
            return tessellator.sharpFrame(boundsOf(silhouette.outer), boundsOf(silhouette.hole));
        return tessellator.smoothFrame(silhouette.outer, silhouette.hole);
    }

    if (silhouette.snapped) return tessellator.sharpBox(boundsOf(silhouette.outer) & view);

    const Contour clipped =
        isHuge ? clipContour(silhouette.outer, view.adjusted(-2, -2, 2, 2)) : Contour();
    const Contour& contour = isHuge ? clipped : silhouette.outer;
    if (contour.size() < 3) return;
    if (silhouette.convex) return tessellator.smoothConvex(contour);
    tessellator.polygon(simplified(contour, 0.1));
}

} // namespace palanca
