#include "engine/render/Triangulation.h"
#include "engine/render/Tessellation.h"
#include "support/Test.h"

#include <QLineF>

#include <rapidcheck.h>

using namespace palanca;

class TriangulationTest : public QObject {
    Q_OBJECT

    /// The sum of the triangles' areas, in which an overlap or a stray one would show.
    static double coveredArea(const Contour& contour) {
        double sum = 0;
        for (const auto& [a, b, c] : triangulate(contour))
            sum += std::abs(signedArea({contour[a], contour[b], contour[c]}));
        return sum;
    }

    /// The same outline from any corner, in either direction, with some corners repeated.
    static Contour restated(const Contour& contour) {
        Contour result;
        for (const QPointF& corner : contour)
            result.insert(result.end(), *rc::gen::element(1U, 1U, 1U, 2U), corner);
        std::rotate(result.begin(), result.begin() + *rc::gen::inRange(0, int(result.size())),
                    result.end());
        if (*rc::gen::arbitrary<bool>()) std::ranges::reverse(result);
        return result;
    }

    static std::vector<int> lengths(int count, int limit) {
        return *rc::gen::container<std::vector<int>>(
            count, rc::gen::resize(100, rc::gen::inRange(1, limit)));
    }

    /// Rays of any length around a centre, and their area by the sine rule.
    static std::pair<Contour, double> anyStar() {
        const int count = *rc::gen::inRange(3, 300);
        const std::vector<int> rays = lengths(count, 400);
        Contour star;
        double area = 0;
        for (int i = 0; i < count; ++i) {
            star.push_back(QLineF::fromPolar(rays[i], 360.0 * i / count).p2());
            area += rays[i] * rays[(i + 1) % count] * std::sin(2 * std::numbers::pi / count) / 2;
        }
        return {restated(star), area};
    }

private slots:
    void trianglesCoverAStarExactly() {
        QVERIFY(rc::check([] {
            const auto [star, area] = anyStar();
            RC_ASSERT(std::abs(coveredArea(star) - area) < 0.2);
        }));
    }

    void trianglesCoverASkylineWithItsCornersInLineExactly() {
        QVERIFY(rc::check([] {
            const std::vector<int> heights = lengths(*rc::gen::inRange(1, 60), 5);
            Contour skyline{{0, 0}};
            double x = 0;
            double area = 0;
            for (const int height : heights) {
                skyline.emplace_back(x, height * 10);
                skyline.emplace_back(x += 10, height * 10);
                area += height * 100;
            }
            skyline.emplace_back(x, 0);
            RC_ASSERT(coveredArea(restated(skyline)) == area);
        }));
    }

    void aFringeAddsAsMuchAsItTakesAway() {
        QVERIFY(rc::check([] {
            const int corners = *rc::gen::inRange(3, 100);
            const int radius = *rc::gen::inRange(10, 400);
            Silhouette shape;
            shape.convex = *rc::gen::arbitrary<bool>();
            for (int i = 0; i < corners; ++i)
                shape.outer.push_back(QLineF::fromPolar(radius, 360.0 * i / corners).p2());
            const QRectF view(0, 0, 100, 100);
            Mesh mesh;
            tessellate(shape, Shading({}, Placement({}, {100, 100}, view), 1), view, mesh);

            double weight = 0;
            for (const Corners& triangle : mesh.triangles) {
                Contour face;
                double alpha = 0;
                for (const auto index : triangle) {
                    const Vertex& vertex = mesh.vertices.at(index);
                    face.emplace_back(vertex.position.x, vertex.position.y);
                    alpha += vertex.color.alpha / 255.0 / 3;
                }
                weight += std::abs(signedArea(face)) * alpha;
            }
            const double area =
                corners * radius * radius * std::sin(2 * std::numbers::pi / corners) / 2;
            RC_ASSERT(std::abs(weight - area) < 0.5 * radius); // a twelfth of a pixel all round
        }));
    }

    void simplifyingKeepsOnlyTheRealCorners() {
        const Contour wall{{0, 0}, {0, 0}, {5, 0.01}, {10, 0}, {10, 5}, {10, 10}, {5, 5}};
        QCOMPARE(simplified(wall, 0.1), Contour({{0, 0}, {10, 0}, {10, 10}}));
    }

    void aFullCircleOfLightLosesItsSeam() {
        const Contour lantern{{0, 0}, {9, 0}, {0, 9}, {-9, 0}, {0, -9}, {9, 0}};
        QCOMPARE(withoutSpikes(lantern).size(), 4);
    }
};

PALANCA_TEST(TriangulationTest)
#include "TriangulationTest.moc"
