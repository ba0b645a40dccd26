#include "engine/render/Typesetter.h"
#include "engine/run/WorldCamera.h"
#include "support/GameRun.h"
#include "support/Test.h"
#include "support/TinyGame.h"

using namespace palanca;
using namespace palanca::test;

namespace {

DrawList drawnBy(const std::string& draw, View view = {}) {
    return GameRun(TinyGame{.draw = draw}.source(), {}, 1, view).picture();
}

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void aShapeKnowsTheLineThatDrewIt() {
        const DrawList list =
            GameRun(TinyGame{.top = "const Vec SCREEN = {300, 150};\n"
                                    "void art(Canvas& c) { c.clear(WHITE);\n"
                                    "c.polygon({{0, 0}, {9, 0}, {0, 4}}, {300, -5, 7}); }",
                             .draw = "art(canvas);"}
                        .source())
                .picture();
        QCOMPARE(list.shapes.size(), 2);
        QCOMPARE(list.shapes[0].line, 3);
        QVERIFY(list.shapes[0].box == (Rect{0, 0, 300, 150}));
        QCOMPARE(list.shapes[1].line, 4);
        QVERIFY(list.shapes[1].box == (Rect{0, 0, 9, 4}));
        QVERIFY(list.shapes[1].fill.from == (Rgba{255, 0, 7}));
    }

    void aParagraphFitsItsBoxAsItIsReallyDrawn() {
        const DrawList list = drawnBy(R"(
            Text words = "¿Cuántas patas tiene una araña, según 1111 WWW?\nElectroencefalografista fin";
            canvas.paragraph(words, {100, 50, 152, 200}, 20, WHITE, Align::Left);
            Vec size = canvas.measure(words, 20, 152);
            canvas.box({0, 0, size.x, size.y}, WHITE);)");
        Typesetter typesetter;
        QStringList lines;
        double widest = 0;
        for (const Shape& shape : std::span(list.shapes).first(list.shapes.size() - 1)) {
            lines << QString::fromUtf8(list.textOf(shape));
            widest = std::max(widest, 20 * typesetter.line(list.textOf(shape)).width);
            QCOMPARE(shape.box.x, 100);
        }
        QCOMPARE(lines.join('|'),
                 "¿Cuántas|patas tiene una|araña, según|1111 WWW?|Electroencefal|ografista fin");
        const Rect measured = list.shapes.back().box;
        QVERIFY2(widest <= 152 && std::abs(measured.width / widest - 1) < 0.02,
                 qPrintable(QString("%1 against %2").arg(measured.width).arg(widest)));
        QCOMPARE(measured.height, 20 + 5 * 25);
        QCOMPARE(list.shapes[0].box.y + list.shapes[5].box.y, 2 * 150);
    }

    void aFrameOfASheetIsCutMirroredAndTinted() {
        const DrawList list = drawnBy(R"(
            canvas.sprite({"##o.", "...."}, {0, 0, 8, 8}, {{'#', BLACK}, {'o', WHITE}},
                          {.frame = -3, .columns = 2, .rows = 2, .mirrored = true, .tint = {255, 0, 9}});
            canvas.picture("a.png", {10, 0, 20, 8}, {.frame = 5, .columns = 4, .mirrored = true});
            canvas.box({0, 0, 1, 1}, WHITE);)");
        QVERIFY(std::ranges::equal(list.pixelsOf(list.shapes[0]),
                                   std::array{Rgba{0, 0, 0, 0}, Rgba{255, 0, 9}}));
        QVERIFY(list.shapes[1].sheet == (Sheet{1, 4, 1}));
        QVERIFY(list.transforms[list.shapes[1].transform] == (Transform{-1, 0, 0, 1, 40, 0}));
        QVERIFY(list.transforms[list.shapes[2].transform] == Transform());
    }

    void hitBoxesAreSeenThroughTheCameraThatDrewThePlayer() {
        GameRun run(TinyGame{.draw = R"(
            canvas.camera({250, 0}); canvas.box({0, 0, 2000, 360}, BLACK);
            canvas.camera({500, 0}); canvas.box({700, 100, 20, 20}, WHITE);
            canvas.camera({900, 0}); canvas.box({0, 340, 2000, 20}, BLACK);
            canvas.camera({0, 0}); canvas.text("9", {20, 20}, 20, WHITE);)",
                             .inspect = R"(show.box("player", {700, 100, 20, 20});)"}
                        .source());
        QVERIFY(worldCameraOf({.report = run.report(), .picture = run.picture()}) ==
                (Point{500, 0}));
    }

    void whatCannotBeSeenIsLeftOut() {
        const DrawList list = drawnBy(R"(
            canvas.box({__builtin_nanf(""), 0, 1, 1}, WHITE);
            canvas.line({}, {__builtin_inff(), 0}, 1, WHITE);
            canvas.circle({}, -1, WHITE);
            canvas.box({0, 0, 1, 1}, WHITE.faded(0));
            canvas.box({10, 10, -4, -6}, WHITE);)");
        QCOMPARE(list.shapes.size(), 1);
        QVERIFY(list.shapes[0].box == (Rect{6, 4, 4, 6}));
    }

    void cameraOriginAndOpacityHoldForWhatFollows() {
        const DrawList list = drawnBy(R"(
            canvas.camera({100, 0}); canvas.origin({5, 6}, 90, {2, 1}); canvas.opacity(0.2);
            canvas.box({0, 0, 1, 1}, WHITE);
            canvas.clear(WHITE);)");
        QVERIFY(list.transforms.at(list.shapes.at(0).transform) ==
                (Transform{0, 2, -1, 0, -95, 6}));
        QCOMPARE(list.shapes[0].fill.from.alpha, 51);
        QCOMPARE(list.shapes.at(1).transform, 0);
    }

    void calmTurnsOffShakeAndFlash() {
        const std::string draw = "canvas.shake(9); canvas.oval({}, WHITE); canvas.flash(WHITE);";
        QCOMPARE(drawnBy(draw).shapes.size(), 2);
        QCOMPARE(drawnBy(draw).transforms.size(), 2);
        QCOMPARE(drawnBy(draw, {.calm = true}).shapes.size(), 1);
        QCOMPARE(drawnBy(draw, {.calm = true}).transforms.size(), 1);
    }

    void equalSpritesShareTheirPixels() {
        const DrawList list = drawnBy(R"(for (int i = 0; i < 3; i++)
            canvas.sprite({"x.", "o"}, {i, 0, 2, 2}, {{'x', WHITE}, {'o', {1, 2, 3}}});)");
        QCOMPARE(list.shapes.size(), 3);
        const std::vector<Rgba> pixels{{255, 255, 255}, {0, 0, 0, 0}, {1, 2, 3}, {0, 0, 0, 0}};
        QVERIFY(list.pixels == pixels);
    }
};

PALANCA_TEST(CanvasTest)
#include "CanvasTest.moc"
