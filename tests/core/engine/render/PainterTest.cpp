#include "engine/render/Painter.h"
#include "core/engine/render/Sketch.h"
#include "engine/render/BackgroundPainter.h"
#include "engine/render/Letterbox.h"
#include "engine/render/PictureStore.h"
#include "support/Test.h"

#include <QPainter>
#include <QTemporaryDir>
#include <QThread>

using namespace palanca;
using namespace palanca::test;

class PainterTest : public QObject {
    Q_OBJECT

    using Kind = Shape::Kind;
    static constexpr double pi = std::numbers::pi;

    QImage paint(const Sketch& sketch, QSize size = {100, 100}) {
        return renderImage(sketch.list, size, m_pictures);
    }

    /// How many pixels' worth of red there is.
    static double inkIn(const QImage& image) {
        double sum = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x) sum += qRed(image.pixel(x, y)) / 255.0;
        return sum;
    }

    static QRect inkBounds(const QImage& image) {
        QRect bounds;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                if (qRed(image.pixel(x, y)) > 127) bounds |= QRect(x, y, 1, 1);
        return bounds;
    }

    PictureStore m_pictures;

private slots:
    void whatInterLacksComesFromAnotherFont() {
        const QImage unknown = paint(Sketch().text("\U0010FFFD", {50, 50}, 60));
        for (const char* letter : {"🍎", "🚀", "ש"}) {
            const QImage drawn = paint(Sketch().text(letter, {50, 50}, 60));
            QVERIFY2(inkIn(drawn) > 100 && drawn != unknown, letter);
        }
    }

    void aFinePictureDrawnSmallIsAveraged() {
        QImage stripes(400, 400, QImage::Format_RGB32);
        for (int i = 0; i < 400 * 400; i++)
            stripes.setPixelColor(i % 400, i / 400, i % 2 == 0 ? Qt::white : Qt::black);
        const QTemporaryDir folder;
        QVERIFY(stripes.save(folder.filePath("stripes.png")));
        m_pictures.setFolder(folder.path());
        const QImage image = paint(Sketch().picture("stripes.png", {0, 0, 100, 100}));
        QVERIFY(std::abs(qRed(image.pixel(50, 50)) - 128) <= 1);
    }

    void theScreenSitsCentredBetweenBars() {
        QCOMPARE(letterbox({640, 360}, {1280, 1000}), QRectF(0, 140, 1280, 720));
        QCOMPARE(letterbox({100, 200}, {400, 100}), QRectF(175, 0, 50, 100));
        QVERIFY(letterbox({0, 200}, {400, 100}).isEmpty());
        const QImage image = paint(Sketch().add(Kind::Rectangle, {-99, -99, 999, 999}), {300, 100});
        QCOMPARE(inkBounds(image), QRect(100, 0, 100, 100));
    }

    void eachShapeCoversItsArea() {
        const std::vector<std::pair<Sketch, double>> cases{
            {Sketch().add(Kind::Rectangle, {10, 10, 40, 20}), 800},
            {Sketch().add(Kind::Rectangle, {10, 10, 40, 20}, Sketch::flat(ink::red), 8),
             800 - (4 - pi) * 64},
            {Sketch().add(Kind::Rectangle, {10.2F, 10, 0.25F, 80}), 20},
            {Sketch().turn({50, 50}, 30).add(Kind::Rectangle, {-20, -10, 40, 20}), 800},
            {Sketch().add(Kind::Ellipse, {10, 10, 80, 40}), pi * 40 * 20},
            {Sketch().add(Kind::Outline, {10, 10, 40, 20}, Sketch::flat(ink::red), 3),
             800 - 34 * 14},
            {Sketch().add(Kind::Ring, {20, 20, 60, 60}, Sketch::flat(ink::red), 4),
             2 * pi * 30 * 4},
            {Sketch().line({20, 20}, {50, 60}, 10), 500 + pi * 25},
            {Sketch().polygon({{10, 10}, {90, 10}, {90, 90}, {50, 30}, {10, 90}}), 6400 - 2400},
        };
        for (const auto& [sketch, area] : cases) {
            const double painted = inkIn(paint(sketch));
            QVERIFY2(std::abs(painted / area - 1) < 0.02,
                     qPrintable(QString("%1, not %2").arg(painted).arg(area)));
        }
    }

    void aGradientIsEvenAndAGlowIsSquare() {
        const auto middle = [&](Fill fill, int x, int y) {
            return paint(Sketch().add(Kind::Rectangle, {0, 0, 100, 100}, fill)).pixelColor(x, y);
        };
        const QColor down = middle(Sketch::gradient(ink::red, ink::blue), 9, 25);
        QVERIFY(std::abs(down.red() - 190) <= 2 && std::abs(down.blue() - 65) <= 2);
        const Fill glow = Sketch::glow({50.5F, 50.5F}, 40, ink::red, ink::blue);
        QVERIFY(std::abs(middle(glow, 70, 50).blue() - 64) <= 2);
        QCOMPARE(middle(glow, 1, 1), QColor(Qt::blue));
    }

    void tilesShowNoSeamsAtAnyScale() {
        Sketch tiles;
        for (int y = 0; y < 15; ++y)
            for (int x = 0; x < 15; ++x)
                tiles.add(Kind::Rectangle, {x * 7.3F - 3.1F, y * 7.3F - 0.5F, 7.3F, 7.3F},
                          Sketch::flat({255, 0, 0, 128}));
        for (int side = 90; side < 250; side += 5) {
            QImage even(side, side, QImage::Format_RGB32);
            even.fill(qRgb(128, 0, 0));
            QCOMPARE(paint(tiles, even.size()), even);
        }
    }

    void aBitmapStaysCrispAndFades() {
        const std::vector pixels{ink::red, ink::clear, ink::clear, ink::blue};
        const QImage image = paint(Sketch().bitmap(pixels, 2, {10.3F, 10.3F, 80, 80}));
        QCOMPARE(inkBounds(image), QRect(10, 10, 40, 40));
        QCOMPARE(inkIn(image), 1600);
        QCOMPARE(image.pixelColor(50, 50), QColor(Qt::blue));
        const QImage faded = paint(Sketch().bitmap(pixels, 2, {0, 0, 80, 80}, 100));
        QVERIFY(std::abs(faded.pixelColor(5, 5).red() - 100) <= 1);
        const Sketch mirrored =
            Sketch().transform({-1, 0, 0, 1, 100, 0}).bitmap(pixels, 2, {0, 0, 80, 80});
        QCOMPARE(inkBounds(paint(mirrored)), QRect(60, 0, 40, 40));
    }

    void aPictureFillsItsBoxAndAMissingOneIsAnOutline() {
        const QTemporaryDir folder;
        QImage dot(1, 1, QImage::Format_RGB32);
        dot.fill(Qt::red);
        QVERIFY(dot.save(folder.filePath("dot.png")));
        m_pictures.setFolder(folder.path());
        QCOMPARE(inkIn(paint(Sketch().picture("dot.png", {10, 20, 30, 40}))), 1200);
        const QImage missing = paint(Sketch().picture("none.png", {10, 20, 30, 40}));
        QCOMPARE(inkBounds(missing), QRect(10, 20, 30, 40));
        QCOMPARE(inkIn(missing), 1200 - 28 * 38);
    }

    void capitalsAreCentredOnTheirAnchor() {
        const auto bounds = [&](Shape::Anchor anchor) {
            return QRectF(inkBounds(paint(Sketch().text("HH", {50, 40}, 30, anchor))));
        };
        QVERIFY((bounds(Shape::Anchor::Center).center() - QPointF(50, 40)).manhattanLength() <= 1);
        QVERIFY(std::abs(bounds(Shape::Anchor::Left).left() - 52) <= 1);
        QVERIFY(std::abs(bounds(Shape::Anchor::Right).right() - 48) <= 1);
    }

    void textGrowsByFractionsOfAPixel() {
        const auto weight = [&](float size) {
            return inkIn(paint(Sketch().text("HOLA", {50, 50}, size)));
        };
        QVERIFY(std::abs(weight(12.4F) / weight(12) - 12.4 * 12.4 / 144) < 0.015);
    }

    void aChangingScoreDoesNotMoveWhatFollowsIt() {
        const auto end = [&](std::string_view text) {
            return inkBounds(paint(Sketch().text(text, {2, 50}, 20, Shape::Anchor::Left))).right();
        };
        QCOMPARE(end("1111 H"), end("8074 H"));
    }

    void accentsHeartsAndArrowsEachHaveAGlyph() {
        std::vector<QImage> seen{paint(Sketch()), paint(Sketch().text("\U0010FFFD", {50, 50}, 60))};
        for (const char* letter : {"n", "ñ", "¿", "♥", "←", "→", "↑", "↓"}) {
            const QImage image = paint(Sketch().text(letter, {50, 50}, 60));
            QVERIFY2(std::ranges::find(seen, image) == seen.end(), letter);
            seen.push_back(image);
        }
    }

    void aDenseScreenGetsAllOfItsPixelsAndNoneOutsideTheTarget() {
        const Sketch sketch =
            Sketch().add(Kind::Ellipse, {-20, -20, 60, 60}).text("Ñu", {50, 70}, 21);
        QImage dense(300, 300, QImage::Format_RGB32);
        dense.setDevicePixelRatio(2);
        dense.fill(Qt::green);
        QPainter painter(&dense);
        painter.translate(5, 5);
        paintDrawList(painter, sketch.list, {20, 20, 100, 100}, m_pictures);
        painter.end();
        dense.setDevicePixelRatio(1);
        QVERIFY(std::abs(inkIn(dense) - inkIn(paint(sketch, {200, 200}))) < 1);
        QCOMPARE(dense.pixelColor(50, 50), QColor(Qt::white));
        QCOMPARE(dense.pixelColor(49, 49), QColor(Qt::green));
    }

    void aFinishedImageCanBeCollectedWithNoEventLoop() {
        Sketch sketch;
        sketch.add(Kind::Rectangle, {10, 20, 30, 40});
        BackgroundPainter painter(m_pictures);
        painter.paint(std::make_shared<DrawList>(sketch.list), {100, 100});
        for (const QDeadlineTimer deadline(60'000); painter.isBusy() && !deadline.hasExpired();) {
            QThread::msleep(1);
            painter.collect();
        }
        QCOMPARE(inkBounds(painter.image()), QRect(10, 20, 30, 40));
    }

    void absurdNumbersLeaveLaterShapesUnharmed() {
        Sketch sketch = absurdSketch();
        sketch.add(Kind::Ellipse, {-1e30F, -1e30F, 2e30F, 2e30F}, Sketch::flat(ink::blue));
        sketch.add(Kind::Rectangle, {70, -1e30F, 1e30F, 2e30F});
        QCOMPARE(inkBounds(paint(sketch)), QRect(70, 0, 30, 100));
    }
};

PALANCA_TEST(PainterTest)
#include "PainterTest.moc"
