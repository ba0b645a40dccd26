// The horror game's torch: its cone, its shadows and what it leaves remembered.

#include "Horror.h"
#include "support/Test.h"

#include <QPolygonF>

#include <algorithm>

using namespace palanca;
using namespace palanca::test;

namespace palanca::test::horror {
namespace {

/// Also reports `light`, at PROBE_X and PROBE_Y from the player.
GameRun withLightMeter(const QStringList& rows) {
    QString source = QString::fromStdString(withMap(rows));
    source.replace("const bool PRACTICE", "const float PROBE_X = 0;\nconst float PROBE_Y = 0;\n"
                                          "const bool PRACTICE");
    source.replace("show.score(",
                   "show.number(\"light\", lightAt(game, game.player.at + Vec{PROBE_X, PROBE_Y}));"
                   "show.score(");
    GameRun run(source.toStdString());
    run.start();
    return run;
}

double lightAt(GameRun& run, QPointF offset) {
    run.set("PROBE_X", offset.x());
    run.set("PROBE_Y", offset.y());
    run.advance();
    return run.number("light");
}

/// The torch's outline as it is painted, over the aura's.
QPolygonF beam(GameRun& run) {
    const DrawList picture = run.picture();
    QPolygonF outline;
    for (const Shape& shape : picture.shapes) {
        if (shape.kind != Shape::Kind::Polygon || shape.fill.kind != Fill::Kind::Glow) continue;
        outline.clear();
        for (Point point : picture.pointsOf(shape)) outline << QPointF(point.x, point.y);
    }
    return outline;
}

bool shines(GameRun& run, QPointF spot) { return beam(run).containsPoint(spot, Qt::OddEvenFill); }

int visibleShapesAt(GameRun& run, QPointF spot) {
    const QPointF origin = onScreen(run, spot);
    const DrawList picture = run.picture();
    return int(std::ranges::count_if(picture.shapes, [&](const Shape& shape) {
        const Transform& place = picture.transforms[shape.transform];
        return shape.fill.from.alpha > 0 && apart({place.dx, place.dy}, origin) < 0.01;
    }));
}

} // namespace
} // namespace palanca::test::horror

class HorrorLightTest : public QObject {
    Q_OBJECT

private slots:
    void theLightFadesWithDistance() {
        using namespace horror;
        GameRun run = withLightMeter(hall());
        QVERIFY(near(lightAt(run, {20, 0}), 0.986, 0.001));
        QVERIFY(near(lightAt(run, {80, 0}), 0.779, 0.001));
        QCOMPARE(lightAt(run, {170, 0}), 0);
        QVERIFY(near(lightAt(run, {-17, 0}), 0.5, 0.001));
        QCOMPARE(lightAt(run, {-34, 0}), 0);
    }

    void everyDegreeOfTheConeShows() {
        using namespace horror;
        GameRun run = withLightMeter(hall());
        for (double width : {5, 50, 51, 200, 359})
            for (double side : {-1, 1}) {
                run.set("FLASH_FOV", width);
                const QPointF inside = polar(100, side * (width / 2 - 0.2));
                const QPointF outside = polar(100, side * (width / 2 + 0.2));
                QVERIFY(lightAt(run, inside) > 0);
                QCOMPARE(lightAt(run, outside), 0);
                QVERIFY(shines(run, QPointF(170, 170) + inside));
                QVERIFY(!shines(run, QPointF(170, 170) + outside));
            }
    }

    void atAFullCircleNothingBehindIsDark() {
        using namespace horror;
        GameRun run = withLightMeter(hall());
        run.set("FLASH_FOV", 360);
        QVERIFY(near(lightAt(run, {-80, 0}), 0.779, 0.001));
        for (int degrees = 0; degrees < 360; degrees += 5)
            QVERIFY(shines(run, QPointF(170, 170) + polar(150, degrees + 0.1)));
    }

    void aWallHasALitFaceAndAShadow() {
        using namespace horror;
        GameRun run = withLightMeter(hall("..#")); // from x = 220 to 240
        QVERIFY(shines(run, {224, 171}));
        QVERIFY(!shines(run, {245, 171}));
        // The shadow's edge passes the corner, 50 ahead and 10 aside.
        QVERIFY(!shines(run, {320, 170 + 29}));
        QVERIFY(shines(run, {320, 170 + 31}));
        QCOMPARE(lightAt(run, {150, 29}), 0);
        QVERIFY(lightAt(run, {150, 31}) > 0);
    }

    void lightDoesNotLeakBetweenDiagonalWalls() {
        using namespace horror;
        GameRun run = withLightMeter({"P..#..", "..#...", ".#.k..", "#.....", "......"});
        run.set("FLASH_FOV", 360);
        QVERIFY(lightAt(run, {25, 25}) > 0);
        for (int degrees = 0; degrees <= 90; degrees++)
            QCOMPARE(lightAt(run, polar(80, degrees)), 0);
        for (QPointF corner : beam(run)) QVERIFY(int(corner.x() / 20) + int(corner.y() / 20) <= 3);
        QCOMPARE(run.number("things_lit"), 0);
    }

    void lightDoesNotJumpTheThinnestWalls() {
        using namespace horror;
        GameRun run = playing({"P......#........"}, {{"TILE", 15}, {"SPEED", 20}});
        run.press(GameKey::Right);
        for (int tick = 0; tick < 60; tick++) {
            run.advance();
            QVERIFY(near(beam(run).boundingRect().right(), 7 * 15 + 8, 0.5));
        }
    }

    void theTitleShowsTheWidthOfTheBeamAndThePace() {
        using namespace horror;
        GameRun run(stockSource("horror"));
        run.advance(10);
        QVERIFY(shines(run, polar(100, 24)) && !shines(run, polar(100, 26)));
        run.set("FLASH_FOV", 200);
        run.advance();
        QVERIFY(shines(run, polar(100, 99)) && !shines(run, polar(100, 101)));
        GameRun faster(stockSource("horror"), {{"FLASH_FOV", 200}, {"SPEED", 300}});
        faster.advance(11);
        QVERIFY(faster.picture() != run.picture());
    }

    void lightningFlashesUnlessTheViewIsCalm() {
        for (bool calm : {false, true}) {
            GameRun run(stockSource("horror"), {}, 1, {.calm = calm});
            run.start();
            const Rgba sky = run.picture().shapes.front().fill.from;
            run.advance(20);
            QCOMPARE(run.picture().shapes.front().fill.from == sky, calm);
        }
    }

    void thePlanIsRememberedButNotWhatStandsOnIt() {
        using namespace horror;
        GameRun run = playing(hall("..k.#"));
        const auto knows = [&](Rect wall) { return std::ranges::count(run.boxes("wall"), wall); };
        QVERIFY(!knows({260, 160, 20, 20}));
        run.advance(30);
        QCOMPARE(run.number("things_lit"), 1);
        QVERIFY(visibleShapesAt(run, {230, 170}) > 0);
        hold(run, {GameKey::Left}, 1);
        QCOMPARE(run.number("things_lit"), 0);
        QCOMPARE(visibleShapesAt(run, {230, 170}), 0);
        QVERIFY(knows({260, 160, 20, 20}));
    }
};

PALANCA_TEST(HorrorLightTest)
#include "HorrorLightTest.moc"
