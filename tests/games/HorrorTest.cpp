#include "support/GameRun.h"
#include "support/Test.h"

#include <QLineF>
#include <QPolygonF>
#include <QRegularExpression>

#include <algorithm>
#include <deque>

using namespace palanca;
using namespace palanca::test;

namespace {
namespace horror {

const QRegularExpression mapPattern(R"(const Grid MAP = \{[^}]*\};)");

QStringList stockMap() {
    const QString map = mapPattern.match(QString::fromStdString(stockSource("horror"))).captured();
    QStringList rows;
    for (const QRegularExpressionMatch& row : QRegularExpression("\"(.*)\"").globalMatch(map))
        rows << row.captured(1);
    return rows;
}

/// The game in another building. What the rows leave out is wall.
std::string withMap(const QStringList& rows) {
    return QString::fromStdString(stockSource("horror"))
        .replace(mapPattern, "const Grid MAP = {\"" + rows.join("\", \"") + "\"};")
        .toStdString();
}

/// A room as big as the screen, with the player at (170, 170) and `east` just to the right.
QStringList hall(const QString& east = {}) {
    QStringList rows(18, QString(32, '.'));
    rows[8].replace(8, 1 + east.size(), "P" + east);
    return rows;
}

GameRun playing(const QStringList& rows, const Assignments& values = {}) {
    GameRun run(withMap(rows), values);
    run.start();
    return run;
}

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

QPointF polar(double length, double degrees) { return QLineF::fromPolar(length, -degrees).p2(); }
QPointF middle(Rect box) { return {box.x + box.width / 2, box.y + box.height / 2}; }
QPointF where(const GameRun& run, const char* name) { return middle(run.box(name)); }
double apart(QPointF a, QPointF b) { return QLineF(a, b).length(); }
bool near(double value, double goal, double margin) { return std::abs(value - goal) <= margin; }

void hold(GameRun& run, std::initializer_list<GameKey> keys, Tick ticks) {
    for (GameKey key : keys) run.press(key);
    run.advance(ticks);
    for (GameKey key : keys) run.release(key);
}

void shoot(GameRun& run, Tick wait = 1) {
    run.tap(GameKey::Space);
    run.advance(wait);
}

double paceOfMonster(GameRun& run) {
    const QPointF before = where(run, "monster");
    run.advance();
    return apart(before, where(run, "monster")) * ticksPerSecond;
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

bool says(GameRun& run, std::string_view words) {
    return run.picture().text.find(words) != std::string::npos;
}

int visibleShapesAt(GameRun& run, QPointF origin) {
    const DrawList picture = run.picture();
    return int(std::ranges::count_if(picture.shapes, [&](const Shape& shape) {
        const Transform& place = picture.transforms[shape.transform];
        return shape.fill.from.alpha > 0 && apart({place.dx, place.dy}, origin) < 0.01;
    }));
}

std::vector<int> borderAlphas(GameRun& run, Tick ticks) {
    std::vector<int> alphas;
    for (Tick i = 0; i < ticks; i++) {
        run.advance();
        int alpha = 0;
        for (const Shape& shape : run.picture().shapes)
            if (shape.kind == Shape::Kind::Outline && shape.box.width == 640)
                alpha = shape.fill.from.alpha;
        alphas.push_back(alpha);
    }
    return alphas;
}

QPoint tileOf(const QStringList& map, QChar letter) {
    const int index = int(map.join("").indexOf(letter));
    return {index % 32, index / 32};
}

/// The shortest walk along rows and columns, without its first tile.
QList<QPoint> route(QStringList map, QPoint from, QPoint to) {
    std::deque<QList<QPoint>> walks{{from}};
    for (; !walks.empty(); walks.pop_front()) {
        const QList<QPoint> walk = walks.front();
        if (walk.last() == to) return walk.mid(1);
        for (QPoint side : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
            const QPoint next = walk.last() + side;
            if (!QRect(0, 0, 32, 18).contains(next) || map[next.y()][next.x()] == '#') continue;
            map[next.y()][next.x()] = '#';
            walks.push_back(walk + QList{next});
        }
    }
    return {};
}

/// Fires with the mouse at a monster that is about to bite.
void defend(GameRun& run) {
    if (run.tick() % 10 != 0) return;
    for (Rect box : run.boxes("monster")) {
        if (apart(middle(box), where(run, "player")) > 50) continue;
        run.moveMouse({float(middle(box).x()), float(middle(box).y())});
        run.tap(GameKey::Click);
    }
}

void follow(GameRun& run, const QList<QPoint>& tiles) {
    for (QPoint tile : tiles)
        for (int i = 0; i < 60 && run.scene() == "play"; i++) {
            const QPointF way = QPointF(tile * 20 + QPoint(10, 10)) - where(run, "player");
            if (way.manhattanLength() < 4) break;
            defend(run);
            if (std::abs(way.x()) > 1.5) run.tap(way.x() > 0 ? GameKey::Right : GameKey::Left);
            if (std::abs(way.y()) > 1.5) run.tap(way.y() > 0 ? GameKey::Down : GameKey::Up);
            run.advance();
        }
}

} // namespace horror
} // namespace

class HorrorTest : public QObject {
    Q_OBJECT

private slots:
    void theBuildingHasItsSuppliesAndItsDistances() {
        using namespace horror;
        const QStringList map = stockMap();
        QCOMPARE(map.size(), 18);
        for (const QString& row : map) QCOMPARE(row.size(), 32);
        for (auto [letter, count] :
             {std::pair{'e', 5}, {'a', 3}, {'h', 1}, {'k', 1}, {'X', 1}, {'P', 1}})
            QCOMPARE(map.join("").count(QChar(letter)), count);
        QVERIFY(near(double(route(map, tileOf(map, 'P'), tileOf(map, 'k')).size()), 50, 3));
        QVERIFY(near(double(route(map, tileOf(map, 'k'), tileOf(map, 'X')).size()), 35, 3));
    }

    void anyMapOfThoseCharactersPlays() {
        using namespace horror;
        for (QChar filling : QString("#.eahkXP")) {
            GameRun run = playing(QStringList(18, QString(32, filling)), {{"PRACTICE", 1}});
            run.tap(GameKey::Space);
            hold(run, {GameKey::Left, GameKey::Up}, 30);
            QCOMPARE(run.scene(), "play");
            QCOMPARE(run.boxes("monster").size(), filling == 'e' ? 576U : 0U);
            QVERIFY(!run.picture().shapes.empty());
        }
    }

    void aSecondOfWalkingIs95PixelsStraightOrDiagonal() {
        using namespace horror;
        GameRun run = playing(hall());
        hold(run, {GameKey::Right}, 60);
        QVERIFY(apart(where(run, "player"), {265, 170}) < 0.01);
        hold(run, {GameKey::Left, GameKey::Down}, 60);
        QVERIFY(apart(where(run, "player"), QPointF(265, 170) + polar(95, 135)) < 0.01);
    }

    void noSpeedCrossesAWallOrLeavesTheMap() {
        using namespace horror;
        for (double speed : {20, 95, 333, 600}) {
            GameRun run = playing({"P.#.", "..#.", "##..", "...."}, {{"SPEED", speed}});
            hold(run, {GameKey::Right, GameKey::Down}, 200);
            QVERIFY(apart(where(run, "player"), {33, 33}) < 0.01);
            hold(run, {GameKey::Left, GameKey::Up}, 200);
            QVERIFY(apart(where(run, "player"), {7, 7}) < 0.01);
        }
    }

    void thePlayerSlidesAlongWallsAndIntoDoorways() {
        using namespace horror;
        const QStringList rooms{"...#....", "P.......", "...#...."};
        for (GameKey aside : {GameKey::Up, GameKey::Down}) {
            GameRun run = playing(rooms);
            hold(run, {aside}, 5); // 8 px off the middle of a doorway with 3 to spare
            hold(run, {GameKey::Right}, 60);
            QVERIFY(where(run, "player").x() > 90);
        }
        GameRun run = playing({"P......."});
        hold(run, {GameKey::Right, GameKey::Down}, 60);
        QVERIFY(apart(where(run, "player"), {10 + 95 / std::sqrt(2), 13}) < 0.01);
    }

    void walkingAimsUnlessTheMouseMovedInTheLastTwoSeconds() {
        using namespace horror;
        GameRun run = playing(hall(), {{"SPEED", 20}});
        QCOMPARE(run.number("facing"), 0);
        hold(run, {GameKey::Down}, 3);
        QVERIFY(near(run.number("facing"), 90, 0.01));
        run.moveMouse({170, 0});
        run.press(GameKey::Down);
        const Tick ticks = run.advanceUntil([&] { return run.number("facing") > 0; }, 200);
        QVERIFY(near(ticks - 1, 120, 1));
    }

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

    void bulletsFlyAt300UntilAWallStopsThem() {
        using namespace horror;
        GameRun run = playing(hall(".....#e"), {{"ENEMY_SPEED", 0}, {"ENEMY_HP", 1}});
        for (GameKey key : {GameKey::Space, letterKey('j'), GameKey::Click}) {
            run.tap(key);
            run.advance(12);
            QVERIFY(apart(where(run, "bullet"), {170 + 60, 170}) < 0.01);
            run.advance(12);
            QVERIFY(run.boxes("bullet").empty());
        }
        QCOMPARE(run.number("ammo"), 0);
        QCOMPARE(run.boxes("monster").size(), 1U);
    }

    void anEmptyGunSaysSoForTwoAndAHalfSeconds() {
        using namespace horror;
        GameRun run = playing(hall(), {{"START_AMMO", 0}});
        shoot(run);
        QVERIFY(run.boxes("bullet").empty());
        QCOMPARE(run.number("ammo"), 0);
        run.advance(149);
        QVERIFY(says(run, "No bullets"));
        run.advance(2);
        QVERIFY(!says(run, "No bullets"));
    }

    void theStartingBulletsKillExactlyOneMonster() {
        using namespace horror;
        GameRun run = playing(hall("....ee"));
        shoot(run, 20);
        shoot(run, 20);
        QCOMPARE(run.boxes("monster").size(), 2U);
        shoot(run, 20);
        QCOMPARE(run.boxes("monster").size(), 1U);
        QCOMPARE(run.outputs().marks.size(), 1U);
        QCOMPARE(run.number("ammo"), 0);
    }

    void aKitWaitsUntilItIsNeeded() {
        using namespace horror;
        GameRun run = playing({"Pah........e"}, {{"NOTICE_RANGE", 0}});
        hold(run, {GameKey::Right}, 25);
        QCOMPARE(run.number("ammo"), 5);
        QCOMPARE(run.number("health"), 3);
        hold(run, {GameKey::Right}, 25);
        run.set("NOTICE_RANGE", 400);
        QVERIFY(run.advanceUntil([&] { return run.number("health") == 2; }, 600) > 0);
        hold(run, {GameKey::Left}, 30);
        QCOMPARE(run.number("health"), 3);
    }

    void aMonsterBitesAStillPlayerOnScheduleAndNeverPushes() {
        using namespace horror;
        GameRun run = playing(hall("....e"));
        for (auto [hearts, seconds] : {std::pair{2, 2.23}, {1, 3.73}, {0, 5.23}}) {
            run.advanceUntil([&, goal = hearts] { return run.number("health") == goal; }, 200);
            QVERIFY2(near(run.tick() - 30, std::round(seconds * 60), 1),
                     qPrintable(QString::number(run.tick() - 30)));
            QCOMPARE(where(run, "player"), QPointF(170, 170));
        }
        QCOMPARE(run.scene(), "lost");
        QVERIFY(!run.report().cause.empty());
        QVERIFY(run.outputs().score);
    }

    void aMonsterRestsForASecondAfterABite() {
        using namespace horror;
        GameRun run = playing(hall("e"));
        run.advanceUntil([&] { return run.number("health") == 2; }, 60);
        const QPointF spot = where(run, "monster");
        run.press(GameKey::Left);
        QVERIFY(near(run.advanceUntil([&] { return where(run, "monster") != spot; }, 90), 60, 1));
    }

    void aMonsterNoticesOnlyAlongAClearLineWithinRange() {
        using namespace horror;
        for (auto [east, pace] : {std::pair{"....e", 38}, {"..#.e", 19}, {"......e", 19}}) {
            GameRun run = playing(hall(east));
            QVERIFY(near(paceOfMonster(run), pace, 0.1));
        }
    }

    void aMonsterForgetsBeyondTwiceItsRange() {
        using namespace horror;
        GameRun run = playing(hall("....e"));
        run.advance();
        run.set("NOTICE_RANGE", 51);
        QVERIFY(near(paceOfMonster(run), 38, 0.1));
        run.set("NOTICE_RANGE", 48);
        QVERIFY(near(paceOfMonster(run), 19, 0.1));
    }

    void aShotMonsterChasesForThreeSecondsFromAnyDistance() {
        using namespace horror;
        GameRun run = playing(hall(QString(20, '.') + "e"), {{"ENEMY_SPEED", 0}});
        shoot(run);
        QVERIFY(run.advanceUntil([&] { return run.boxes("bullet").empty(); }, 120) > 0);
        run.set("ENEMY_SPEED", 38);
        run.advance(178);
        QVERIFY(near(paceOfMonster(run), 38, 0.1));
        run.advance(3);
        QVERIFY(near(paceOfMonster(run), 19, 0.1));
    }

    void aWallIsShelter() {
        using namespace horror;
        GameRun run = playing({"P....e", ".#####", "......"}, {{"ENEMY_SPEED", 0}});
        hold(run, {GameKey::Down}, 30);
        hold(run, {GameKey::Right}, 60);
        run.set("ENEMY_SPEED", 38);
        run.advance(600);
        QCOMPARE(run.number("health"), 3);
        QVERIFY(near(where(run, "monster").x(), where(run, "player").x(), 1));
    }

    void theBorderAndTheHeartbeatGrowAsAnUnlitMonsterNears() {
        using namespace horror;
        std::vector<int> strongest;
        std::vector<size_t> thumps;
        for (const char* east : {"#....e", "#..e", "#e"}) { // 120, 80 and 40 px away
            GameRun run = playing(hall(east), {{"ENEMY_SPEED", 0}});
            strongest.push_back(std::ranges::max(borderAlphas(run, 40)));
            run.advance(180);
            thumps.push_back(run.outputs().sounds.size());
            QCOMPARE(run.number("things_lit"), 0);
        }
        QCOMPARE(strongest[0], 0);
        QVERIFY(strongest[1] > 0 && near(strongest[2], 2 * strongest[1], 1));
        QCOMPARE(thumps[0], 0U);
        QVERIFY(thumps[1] > 0 && thumps[2] > thumps[1]);
    }

    void theBorderPulsesUnlessTheViewIsCalm() {
        using namespace horror;
        for (bool calm : {false, true}) {
            GameRun run(withMap(hall("#e")), {{"ENEMY_SPEED", 0}}, 1, {.calm = calm});
            run.start();
            const std::vector<int> alphas = borderAlphas(run, 30);
            QCOMPARE(std::ranges::min(alphas) == std::ranges::max(alphas), calm);
        }
    }

    void theDoorIsSolidAndNeedsTheKey() {
        using namespace horror;
        GameRun run = playing({"k.P.X."});
        hold(run, {GameKey::Right}, 60);
        QCOMPARE(run.scene(), "play");
        QVERIFY(near(where(run, "player").x(), 80 - 7, 0.01));
        QVERIFY(says(run, "Locked"));
        hold(run, {GameKey::Left}, 60);
        QCOMPARE(run.number("has_key"), 1);
        QVERIFY(run.boxes("key").empty());
        hold(run, {GameKey::Right}, 60);
        QCOMPARE(run.scene(), "won");
    }

    void theStockBuildingCanBeEscaped() {
        using namespace horror;
        const QStringList map = stockMap();
        int wins = 0;
        for (Seed seed = 1; seed <= 10; seed++) { // this player never dodges, so luck counts
            GameRun run(stockSource("horror"), {}, seed);
            run.start();
            follow(run, route(map, tileOf(map, 'P'), tileOf(map, 'k')));
            follow(run, route(map, tileOf(map, 'k'), tileOf(map, 'X')));
            if (run.scene() != "won") continue;
            wins++;
            QVERIFY(near(run.outputs().score.value_or(0), 1000 - (run.tick() - 30) / 12.0, 1));
        }
        QVERIFY(wins > 0);
    }

    void nothingHurtsInPractice() {
        using namespace horror;
        GameRun run = playing(hall("ee"), {{"PRACTICE", 1}});
        run.advance(600);
        QVERIFY(apart(where(run, "monster"), where(run, "player")) <= 16);
        QCOMPARE(run.number("health"), 3);
    }

    void thePressThatLeavesTheTitleFiresNoShot() {
        for (GameKey key : {GameKey::Enter, GameKey::Space, GameKey::Click}) {
            GameRun run(stockSource("horror"));
            run.advance(100);
            QCOMPARE(run.scene(), "title");
            run.press(key);
            run.advance(5);
            QCOMPARE(run.scene(), "play");
            QCOMPARE(run.number("ammo"), 3);
        }
    }

    void anEndingIsDeafAtFirstAndThenStartsAfresh() {
        using namespace horror;
        GameRun run = playing(hall("e"));
        shoot(run);
        QVERIFY(run.advanceUntil([&] { return run.scene() == "lost"; }, 600) > 0);
        for (int i = 0; i < 23; i++) shoot(run);
        run.advance(2);
        QCOMPARE(run.scene(), "lost");
        shoot(run, 2);
        QCOMPARE(run.scene(), "play");
        QCOMPARE(run.number("health"), 3);
        QCOMPARE(run.number("ammo"), 3);
    }
};

PALANCA_TEST(HorrorTest)
#include "HorrorTest.moc"
