// The horror game's building, walking, supplies and scenes.

#include "Horror.h"
#include "support/Captures.h"
#include "support/Test.h"

#include <deque>

using namespace palanca;
using namespace palanca::test;

namespace palanca::test::horror {
namespace {

QStringList stockMap() {
    const QString map = mapPattern.match(QString::fromStdString(stockSource("horror"))).captured();
    return capturesOf("\"(.*)\"", map);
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
        const QPointF aim = onScreen(run, middle(box));
        run.moveMouse({float(aim.x()), float(aim.y())});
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

} // namespace
} // namespace palanca::test::horror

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

    void aMapLargerThanTheScreenPlaysToItsLastCorner() {
        using namespace horror;
        QStringList rows(40, QString(90, '.'));
        rows[39].replace(80, 10, "P..k.....X");
        GameRun run = playing(rows);
        QCOMPARE(where(run, "player"), QPointF(1610, 790));
        hold(run, {GameKey::Right}, 60);
        QCOMPARE(run.number("has_key"), 1);
        QVERIFY(std::ranges::count(run.boxes("floor"), Rect{1700, 780, 20, 20}));
        QVERIFY(std::ranges::count(run.picture().cameras, run.report().camera));
        QVERIFY(near(run.report().camera.x, 1610 + 95 - 320, 0.1));
        QCOMPARE(run.report().camera.y, 790 - 180);
        hold(run, {GameKey::Right}, 60);
        QCOMPARE(run.scene(), "won");
    }

    void theTorchKeepsPointingAtTheMouseAsTheCameraMoves() {
        using namespace horror;
        GameRun run = playing(hall());
        run.moveMouse({320 + 50, 180 + 50});
        hold(run, {GameKey::Right}, 60);
        QVERIFY(near(run.number("facing"), 45, 0.01));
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
        QVERIFY(run.shows("No bullets"));
        run.advance(2);
        QVERIFY(!run.shows("No bullets"));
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

    void theDoorIsSolidAndNeedsTheKey() {
        using namespace horror;
        GameRun run = playing({"k.P.X."});
        hold(run, {GameKey::Right}, 60);
        QCOMPARE(run.scene(), "play");
        QVERIFY(near(where(run, "player").x(), 80 - 7, 0.01));
        QVERIFY(run.shows("Locked"));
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
