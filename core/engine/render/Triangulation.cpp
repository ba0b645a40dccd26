#include "engine/render/Triangulation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace palanca {
namespace {

double squaredLength(QPointF p) { return QPointF::dotProduct(p, p); }

double squaredDistanceToEdge(QPointF point, QPointF from, QPointF to) {
    const double length = squaredLength(to - from);
    const double along = length > 0 ? QPointF::dotProduct(point - from, to - from) / length : 0;
    return squaredLength(point - from - (to - from) * std::clamp(along, 0.0, 1.0));
}

/// Whether the path from `a` through `tip` to `b` encloses nothing at its tip.
bool isSpike(QPointF a, QPointF tip, QPointF b) {
    constexpr double hair = 0.02 * 0.02;
    return squaredDistanceToEdge(a, tip, b) < hair || squaredDistanceToEdge(b, tip, a) < hair;
}

/// Cuts off one corner after another, each a triangle with no other corner in it.
class EarClipper {
public:
    explicit EarClipper(const Contour& contour)
        : m_contour(contour), m_sign(signedArea(contour) < 0 ? -1 : 1), m_left(contour.size()) {
        std::iota(m_left.begin(), m_left.end(), 0);
    }

    std::vector<Corners> run() {
        std::vector<Corners> triangles;
        if (!seesAllFromFirstCorner()) clipEars(triangles);
        for (std::size_t i = 2; i < m_left.size(); ++i)
            triangles.push_back({m_left[0], m_left[i - 1], m_left[i]});
        return triangles;
    }

private:
    static constexpr double flat = 1e-9;

    double turn(QPointF a, QPointF b, QPointF c) const {
        return m_sign * crossProduct(b - a, c - a);
    }

    /// Two corners on one ray may swap by a float's rounding, which is too thin to show.
    bool seesAllFromFirstCorner() const {
        for (std::size_t i = 2; i < m_contour.size(); ++i)
            if (turn(m_contour[0], m_contour[i - 1], m_contour[i]) < -0.1) return false;
        return true;
    }

    void clipEars(std::vector<Corners>& triangles) {
        qsizetype budget = 4'000'000; // of corners looked at
        std::size_t misses = 0;
        for (std::size_t i = 0; m_left.size() > 3 && misses < m_left.size() && budget > 0; ++i) {
            const std::size_t count = m_left.size();
            i %= count;
            const Corners ear{m_left[(i + count - 1) % count], m_left[i], m_left[(i + 1) % count]};
            if (!isEar(ear, budget)) {
                ++misses;
                continue;
            }
            triangles.push_back(ear);
            m_left.erase(m_left.begin() + qsizetype(i));
            misses = 0;
        }
    }

    bool isEar(Corners ear, qsizetype& budget) const {
        const QPointF a = m_contour[ear[0]], b = m_contour[ear[1]], c = m_contour[ear[2]];
        if (turn(a, b, c) < flat) return turn(a, b, c) > -flat;
        return std::ranges::none_of(m_left, [&](std::uint16_t index) {
            --budget;
            const QPointF p = m_contour[index];
            return turn(c, a, p) > -flat && turn(a, b, p) > -flat && turn(b, c, p) > -flat &&
                   p != a && p != b && p != c;
        });
    }

    const Contour& m_contour;
    double m_sign;
    std::vector<std::uint16_t> m_left;
};

} // namespace

// Douglas and Peucker's method: split each stretch at the corner farthest from its chord.
Contour simplified(const Contour& contour, double tolerance) {
    if (contour.size() <= 3) return contour;
    Contour kept;
    std::size_t from = 0;
    std::vector<std::size_t> ends{contour.size()};
    while (!ends.empty()) {
        const QPointF end = contour[ends.back() % contour.size()];
        std::size_t farthest = from;
        double distance = tolerance * tolerance;
        for (std::size_t i = from + 1; i < ends.back(); ++i) {
            const double here = squaredDistanceToEdge(contour[i], contour[from], end);
            if (here > distance) std::tie(farthest, distance) = std::pair(i, here);
        }
        if (farthest != from) {
            ends.push_back(farthest);
            continue;
        }
        kept.push_back(contour[from]);
        from = ends.back();
        ends.pop_back();
    }
    return kept;
}

Contour withoutSpikes(const Contour& contour) {
    Contour kept;
    for (const QPointF& point : contour) {
        while (kept.size() >= 2 && isSpike(kept[kept.size() - 2], kept.back(), point))
            kept.pop_back();
        kept.push_back(point);
    }
    while (kept.size() >= 3) {
        if (isSpike(kept[kept.size() - 2], kept.back(), kept[0]))
            kept.pop_back();
        else if (isSpike(kept.back(), kept[0], kept[1]))
            kept.erase(kept.begin());
        else
            break;
    }
    return kept;
}

std::vector<Corners> triangulate(const Contour& contour) { return EarClipper(contour).run(); }

} // namespace palanca
