#include "engine/render/GlRenderer.h"
#include "core/engine/render/Sketch.h"
#include "engine/render/GlDevice.h"
#include "engine/render/Painter.h"
#include "engine/render/PictureStore.h"
#include "support/Test.h"

#include <QOpenGLFramebufferObject>
#include <QPainter>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

namespace {

using ShapeKind = Shape::Kind;
constexpr Rgba seeThroughGold{255, 200, 40, 150};

void addBasicShapes(Sketch& sketch) {
    const Fill gold = Sketch::flat(seeThroughGold);
    sketch.add(ShapeKind::Rectangle, {4.3F, 4, 30, 20}, gold)
        .add(ShapeKind::Rectangle, {40, 4.4F, 30, 20}, Sketch::gradient(ink::white, ink::blue), 6)
        .add(ShapeKind::Outline, {74, 4, 22, 20}, gold, 2.3F)
        .add(ShapeKind::Ellipse, {4, 28, 26, 26}, gold)
        .add(ShapeKind::Ellipse, {20, 32, 40, 18}, Sketch::gradient(ink::red, ink::clear))
        .add(ShapeKind::Ring, {66, 30, 24, 24}, gold, 3)
        .line({8, 62}, {40, 90}, 5, seeThroughGold)
        .line({4, 96}, {60, 92}, 0.3F)
        .polygon({{50, 60}, {70, 70}, {95, 58}, {85, 78}, {96, 96}, {70, 84}, {48, 88}, {60, 76}},
                 gold);
}

/// Rays from a point, some stopped by a pillar and some slipping through a crack.
Sketch torchSketch(float degrees) {
    std::vector<Point> corners{{45, 50}};
    for (int i = 0; i <= 400; ++i) {
        const float angle = degrees * float(i) / 400 * std::numbers::pi_v<float> / 180;
        const float reach = i % 100 > 30 && i % 100 < 60 && i % 100 != 45 ? 17 : 46;
        corners.insert(corners.end(), i % 7 == 0 ? 2 : 1,
                       {45 + reach * std::cos(angle), 50 + reach * std::sin(angle)});
    }
    return Sketch().polygon(corners, Sketch::glow({45, 50}, 60, seeThroughGold, ink::clear));
}

std::map<QByteArray, Sketch> comparedScenes() {
    std::map<QByteArray, Sketch> scenes;
    addBasicShapes(scenes["shapes"]);
    addBasicShapes(scenes["turned shapes"].turn({30, -12}, 25));
    addBasicShapes(scenes["mirrored and squashed shapes"].transform({-1, 0, 0, 0.6F, 100, 20}));
    scenes["glows"]
        .add(ShapeKind::Rectangle, {0, 0, 100, 100},
             Sketch::glow({50, 50}, 60, ink::clear, ink::blue))
        .add(ShapeKind::Ellipse, {5, 5, 50, 50},
             Sketch::glow({30, 30}, 25, seeThroughGold, ink::clear))
        .add(ShapeKind::Ellipse, {50, 50, 40, 40},
             Sketch::glow({60, 60}, 30, ink::white, ink::red));
    scenes["torch"] = torchSketch(100);
    scenes["lantern"] = torchSketch(360);
    scenes["text"]
        .text("¿Año 1107?", {50, 12}, 14.3F)
        .text("♥ ← → ↑ ↓ ★", {3, 32}, 12, Shape::Anchor::Left, ink::red)
        .text("¡Pulsa ESPACIO!", {97, 48}, 7.5F, Shape::Anchor::Right, seeThroughGold)
        .turn({50, 76}, -15)
        .text("Fin", {0, 0}, 30);
    scenes["a huge letter"].text("ñ", {50, 30}, 170);
    const std::vector pixels{ink::red, ink::clear, ink::white, seeThroughGold, ink::blue, ink::red};
    scenes["images"]
        .bitmap(pixels, 3, {3.3F, 4, 41, 29})
        .bitmap(pixels, 2, {30, 20, 21, 31}, 128)
        .picture("flag.png", {60, 5, 35, 27})
        .picture("none.png", {5, 60, 30, 30})
        .turn({70, 70}, 20)
        .bitmap(pixels, 3, {-18, -12, 36, 24});
    scenes["shapes far larger than the screen"]
        .add(ShapeKind::Rectangle, {-1e9F, 80, 2e9F, 1e9F}, Sketch::flat(ink::blue))
        .add(ShapeKind::Outline, {10, 10, 1e7F, 1e7F}, Sketch::flat(seeThroughGold), 4)
        .polygon({{50, 50}, {1e8F, 0}, {1e8F, -1e8F}})
        .line({20, 30}, {1e6F, 1e6F}, 4, ink::red);
    return scenes;
}

/// The largest difference in any channel, between the averages of two squares of pixels.
/// Edges may be smoothed a little differently; a shifted or missing one shows in full.
int worstDifference(const QImage& a, const QImage& b, int side) {
    const int step = (side + 1) / 2;
    int worst = 0;
    for (int y = 0; y + side <= a.height(); y += step) {
        for (int x = 0; x + side <= a.width(); x += step) {
            for (const int shift : {0, 8, 16}) {
                int sum = 0;
                for (int i = 0; i < side * side; ++i) {
                    const QPoint at(x + i % side, y + i / side);
                    sum += qBlue(a.pixel(at) >> shift) - qBlue(b.pixel(at) >> shift);
                }
                worst = std::max(worst, std::abs(sum) / (side * side));
            }
        }
    }
    return worst;
}

} // namespace

class GlRendererTest : public QObject {
    Q_OBJECT

    QImage render(const Sketch& sketch, QSize size) {
        QOpenGLFramebufferObject framebuffer(size);
        framebuffer.bind();
        GlDevice::instance().renderer().render(sketch.list, size, m_pictures);
        return framebuffer.toImage();
    }

    void compareWithPainter(const Sketch& sketch, QSize size) {
        const QImage drawn = render(sketch, size);
        const QImage painted = renderImage(sketch.list, size, m_pictures);
        const int edges = worstDifference(drawn, painted, 3);
        const int areas = worstDifference(drawn, painted, 12);
        QVERIFY2(edges <= 40 && areas <= 10,
                 qPrintable(QString("%1 and %2").arg(edges).arg(areas)));
    }

    QTemporaryDir m_folder;
    PictureStore m_pictures;

private slots:
    void initTestCase() {
        QVERIFY(GlDevice::instance().waitUntilOpen());
        QVERIFY(GlDevice::instance().makeCurrent());

        QImage flag(3, 2, QImage::Format_ARGB32);
        flag.fill(qRgba(0, 200, 90, 180));
        flag.setPixelColor(0, 0, Qt::white);
        QVERIFY(flag.save(m_folder.filePath("flag.png")));
        m_pictures.setFolder(m_folder.path());
    }

    void itDrawsWhatThePainterPaints_data() {
        QTest::addColumn<QByteArray>("scene");
        QTest::addColumn<QSize>("size");
        for (const auto& [name, sketch] : comparedScenes()) {
            QTest::newRow(name.data()) << name << QSize(173, 140);
            QTest::addRow("%s at double density", name.data()) << name << QSize(280, 346);
        }
    }

    void itDrawsWhatThePainterPaints() {
        QFETCH(QByteArray, scene);
        QFETCH(QSize, size);
        compareWithPainter(comparedScenes().at(scene), size);
    }

    void bothDrawOneTintedFrameWithNothingOfItsNeighbours() {
        for (const auto& [size, frame] : {std::pair{QSize(12, 8), QRect(4, 4, 4, 4)},
                                          {QSize(900, 600), QRect(300, 300, 300, 300)},
                                          {QSize(100, 51), QRect(34, 26, 32, 25)}}) {
            QImage sheet(size, QImage::Format_RGB32);
            sheet.fill(Qt::green);
            QPainter(&sheet).fillRect(frame, QColor(200, 0, 100));
            const std::string name = std::to_string(size.width()) + ".png";
            QVERIFY(sheet.save(m_folder.filePath(QString::fromStdString(name))));
            for (const float degrees : {0.F, 17.F, 180.F}) {
                Sketch sketch;
                sketch.turn({50.3F, 49.6F}, degrees).picture(name, {-30.4F, -20.2F, 61.7F, 40.9F});
                sketch.list.shapes.back().sheet = {.frame = 4, .columns = 3, .rows = 2};
                sketch.list.shapes.back().fill.from = {51, 255, 255};
                for (const QImage& image : {render(sketch, {137, 137}),
                                            renderImage(sketch.list, {137, 137}, m_pictures)}) {
                    QCOMPARE(image.pixel(68, 68), qRgb(40, 0, 100));
                    for (int i = 0; i < 137 * 137; i++)
                        QCOMPARE(qGreen(image.pixel(i % 137, i / 137)), 0);
                }
            }
        }
    }

    void textSurvivesAnAtlasThatFillsWithinAFrame() {
        Sketch sketch;
        sketch.text("Año", {50, 8}, 12);
        for (int i = 0; i < 300; ++i) { // about two atlases of different letters
            sketch.add(ShapeKind::Rectangle, {0, 16, 100, 84}, Sketch::flat(ink::blue));
            sketch.text("W", {50, 58}, 60 + float(i) / 10);
        }
        compareWithPainter(sketch.text("Año", {50, 92}, 12), {256, 256});
    }

    void moreShapesAndSpritesThanFitAtOnceAreAllDrawn() {
        Sketch sketch({150, 150});
        for (int i = 0; i < 150 * 150; ++i) {
            const int row = i / 150;
            const Rect cell{float(i % 150), float(row), 1, 1};
            const Rgba color{std::uint8_t(i), std::uint8_t(i / 256), 200};
            if (i < 1500)
                sketch.bitmap({color}, 1, cell);
            else
                sketch.add(ShapeKind::Rectangle, cell, Sketch::flat(color));
        }
        const QImage painted = renderImage(sketch.list, {150, 150}, m_pictures);
        QCOMPARE(worstDifference(render(sketch, {150, 150}), painted, 1), 0);
    }

    void absurdNumbersLeaveLaterShapesUnharmed() {
        Sketch sketch = absurdSketch();
        std::vector<Point> scribble;
        for (int i = 0; i < 70'000; ++i)
            scribble.push_back({float(i * 37 % 101), float(i * 59 % 103)});
        sketch.polygon(scribble);
        sketch.add(ShapeKind::Ellipse, {-1e30F, -1e30F, 2e30F, 2e30F}, Sketch::flat(ink::blue));
        addBasicShapes(sketch);
        compareWithPainter(sketch, {140, 140});
    }
};

PALANCA_TEST(GlRendererTest)
#include "GlRendererTest.moc"
