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
