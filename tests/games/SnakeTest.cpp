#include "content/game/GameFolder.h"
#include "course/exercise/Edits.h"
#include "support/GameRun.h"
#include "support/Test.h"

#include <QFileInfo>
#include <QImage>
#include <QPoint>

#include <set>

using namespace palanca;
using namespace palanca::test;

namespace {

constexpr Tick snakeStepTicks = 3;  // 0.05 s
constexpr int snakeSmallBoard = 50; // 10 × 5 cells, with CELL 30
using SnakeCells = QList<QPoint>;

GameRun startedSnake(const Assignments& values = {}, Seed seed = 1, View view = {}) {
    GameRun run(stockSource("snake"), values, seed, view);
    run.start();
    return run;
}

QPoint snakeCellOf(const Rect& box) { return {int(box.x / box.width), int(box.y / box.height)}; }
QPoint snakeHead(const GameRun& run) { return snakeCellOf(run.box("head")); }
QPoint snakeFood(const GameRun& run) { return snakeCellOf(run.box("food")); }

/// From the head to the tail.
SnakeCells snakeCells(const GameRun& run) {
    SnakeCells cells{snakeHead(run)};
    for (const Rect& box : run.boxes("body")) cells << snakeCellOf(box);
    return cells;
}

/// One step for each key.
void steerSnake(GameRun& run, std::initializer_list<GameKey> keys) {
    for (GameKey key : keys) {
        run.tap(key);
        run.advance(snakeStepTicks);
    }
}

/// The tightest loop: it meets the fifth segment, or the cell that a fourth is leaving.
void curlSnake(GameRun& run) { steerSnake(run, {GameKey::Down, GameKey::Left, GameKey::Up}); }

/// One step of a tour of every cell: down the even columns, up the odd ones.
void sweepSnakeBoard(GameRun& run, int rows) {
    const QPoint head = snakeHead(run);
    const bool even = head.x() % 2 == 0;
    const GameKey along = even ? GameKey::Down : GameKey::Up;
    steerSnake(run, {head.y() == (even ? rows - 1 : 0) ? GameKey::Right : along});
}

/// Returns the snake as it was one step before the meal.
SnakeCells feedSnake(GameRun& run) {
    const double score = run.number("score");
    SnakeCells before;
    for (int step = 0; step < 30 * 15 && run.number("score") == score; step++) {
        before = snakeCells(run);
        sweepSnakeBoard(run, 15);
    }
    return before;
}

QString snakeFile(const QString& name) {
    return QFileInfo(GameFolder::find("snake")->sourcePath()).path() + '/' + name;
}

} // namespace

class SnakeTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstSceneIsLoadedToo() {
        GameRun run(stockSource("snake"), {{"TITLE_LENGTH", 7}});
        run.advance();
        QCOMPARE(run.scene(), "title");
        QCOMPARE(run.texts(Shape::Kind::Picture).count("body.png"), 6);
    }

    void enteringTheTitleAgainRunsItsLoad() {
        GameRun run(stockSource("snake"), {{"TITLE_LENGTH", 7}});
        run.advance();
        run.set("TITLE_LENGTH", 12);
        run.advance();
        QCOMPARE(run.texts(Shape::Kind::Picture).count("body.png"), 6);
        steerSnake(run, {GameKey::Down, GameKey::Enter});
        QCOMPARE(run.texts(Shape::Kind::Picture).count("body.png"), 11);
    }

    void enterSpaceOrAClickStartsAndDoesNotPause() {
        for (GameKey key : {GameKey::Enter, GameKey::Space, GameKey::Click}) {
            GameRun run(stockSource("snake"));
            run.press(key);
            run.advance(10);
            QCOMPARE(run.scene(), "play");
        }
    }

    void onePressLeavesTheScoresWithoutStartingAGame() {
        GameRun run(stockSource("snake"));
        steerSnake(run, {GameKey::Down});
        QCOMPARE(run.scene(), "scores");
        run.press(GameKey::Enter);
        run.advance(10);
        QCOMPARE(run.scene(), "title");
    }

    void theSnakeStartsInCellFourFourHeadingRight() {
        GameRun run = startedSnake();
        QCOMPARE(run.box("head"), (Rect{40, 40, 10, 10}));
        QCOMPARE(snakeCells(run), (SnakeCells{{4, 4}, {3, 4}, {2, 4}}));
        QCOMPARE(run.number("length"), 3);
        QCOMPARE(run.number("score"), 0);
        run.advance(snakeStepTicks - 1);
        QCOMPARE(snakeHead(run), QPoint(4, 4));
        run.advance();
        QCOMPARE(snakeHead(run), QPoint(5, 4));
    }

    void itMovesACellEveryStepTime() {
        for (int perSecond : {2, 20, 25, 50}) {
            GameRun run = startedSnake({{"STEP_TIME", 1.0 / perSecond}, {"PRACTICE", 1}});
            run.advance(7 * ticksPerSecond);
            QCOMPARE(snakeHead(run), QPoint((4 + 7 * perSecond) % 30, 4));
        }
    }

    void itWrapsAtAllFourEdges() {
        GameRun run = startedSnake({{"START_LENGTH", 1}, {"PRACTICE", 1}});
        const auto headAfter = [&](GameKey key, int steps) {
            run.tap(key);
            run.advance(steps * snakeStepTicks);
            return snakeHead(run);
        };
        QCOMPARE(headAfter(GameKey::Right, 26), QPoint(0, 4));
        QCOMPARE(headAfter(GameKey::Up, 5), QPoint(0, 14));
        QCOMPARE(headAfter(GameKey::Left, 1), QPoint(29, 14));
        QCOMPARE(headAfter(GameKey::Down, 1), QPoint(29, 0));
    }

    void itCannotReverse() {
        GameRun run = startedSnake();
        steerSnake(run, {GameKey::Left});
        QCOMPARE(snakeHead(run), QPoint(5, 4));
        steerSnake(run, {GameKey::Down, GameKey::Up});
        QCOMPARE(snakeHead(run), QPoint(5, 6));
    }

    void eachSegmentTakesThePlaceOfTheOneAhead() {
        GameRun run = startedSnake({{"START_LENGTH", 5}});
        steerSnake(run, {letterKey('s'), letterKey('d'), letterKey('w')});
        QCOMPARE(snakeCells(run).first(5), (SnakeCells{{5, 4}, {5, 5}, {4, 5}, {4, 4}, {3, 4}}));
    }

    void twoQuickTurnsBothHappenInOrder() {
        for (Tick gap : {0, 1}) {
            GameRun run = startedSnake();
            run.tap(GameKey::Up);
            run.advance(gap);
            run.tap(GameKey::Left);
            run.advance(snakeStepTicks - gap);
            QCOMPARE(snakeHead(run), QPoint(4, 3));
            run.advance(2 * snakeStepTicks);
            QCOMPARE(snakeHead(run), QPoint(2, 3));
        }
    }

    void twoKeysInOneTickAlsoTurnBackFromAColumn() {
        GameRun run = startedSnake();
        steerSnake(run, {GameKey::Down});
        run.tap(GameKey::Right);
        run.tap(GameKey::Up);
        run.advance(3 * snakeStepTicks);
        QCOMPARE(snakeCells(run).first(3), (SnakeCells{{5, 3}, {5, 4}, {5, 5}}));
    }

    void aMemoryOfOneLosesTheSecondTurn() {
        GameRun run = startedSnake({{"TURN_MEMORY", 1}});
        run.tap(GameKey::Up);
        run.advance();
        run.tap(GameKey::Left);
        run.advance(2 * snakeStepTicks - 1);
        QCOMPARE(snakeHead(run), QPoint(4, 2));
    }

    void foodGivesAPointAndASegmentAtTheTail() {
        GameRun run = startedSnake();
        const QPoint food = snakeFood(run);
        const SnakeCells before = feedSnake(run);
        QCOMPARE(run.number("score"), 1);
        QCOMPARE(run.report().score, 1);
        QCOMPARE(run.number("length"), 4);
        QCOMPARE(snakeCells(run), SnakeCells{food} + before);
        QCOMPARE(run.outputs().marks.size(), 1U);
    }

    void eachBiteSoundsHigher() {
        GameRun run = startedSnake({{"EAT_PITCH", 500}, {"PITCH_RISE", 40}});
        for (float pitch : {500.F, 540.F, 580.F}) {
            feedSnake(run);
            QCOMPARE(run.outputs().sounds.size(), 1U);
            QCOMPARE(run.outputs().sounds[0].fromPitch, pitch);
        }
    }

    void fillingTheBoardWinsAndFoodVisitsEveryCellButNeverTheSnake() {
        std::set<std::pair<int, int>> served;
        for (Seed seed = 1; seed <= 10; seed++) {
            GameRun run = startedSnake({{"CELL", 30}}, seed);
            // No meal is more than a lap away.
            for (int step = 0; step < snakeSmallBoard * snakeSmallBoard; step++) {
                const QPoint food = snakeFood(run);
                QVERIFY(!snakeCells(run).contains(food));
                served.emplace(food.x(), food.y());
                sweepSnakeBoard(run, 5);
                if (run.scene() != "play") break;
            }
            QCOMPARE(run.scene(), "won");
            QCOMPARE(run.number("length"), snakeSmallBoard);
            QCOMPARE(run.outputs().score, snakeSmallBoard - 3);
            QVERIFY(run.boxes("food").empty());
        }
        QCOMPARE(int(served.size()), snakeSmallBoard);
        QCOMPARE(*served.begin(), std::pair(0, 0));
        QCOMPARE(*served.rbegin(), std::pair(9, 4));
    }

    void aCrashIntoALearnersWallIsNotCalledABite() {
        const auto walls = Edits::read(snakeFile("solutions/walls.edits"));
        QVERIFY(walls);
        const auto source = walls->appliedTo(stockSource("snake"));
        QVERIFY(source);
        GameRun run(*source);
        run.start();
        QVERIFY(run.advanceUntil([&] { return run.scene() == "lost"; }, 300) > 0);
        QCOMPARE(run.report().cause, "Crashed");
    }

    void meetingTheBodyEndsTheGameOnce() {
        GameRun run = startedSnake({{"START_LENGTH", 5}});
        curlSnake(run);
        QCOMPARE(run.scene(), "lost");
        QCOMPARE(run.report().cause, "Bit itself");
        QCOMPARE(run.outputs().score, run.number("length") - 5);
        QCOMPARE(run.outputs().sounds.size(), 1U);
        QVERIFY(QFileInfo::exists(snakeFile(QString::fromStdString(run.outputs().sounds[0].file))));
        run.advance(60);
        QVERIFY(!run.outputs().score);
        QVERIFY(run.outputs().sounds.empty());
    }

    void theCellThatTheTailIsLeavingIsSafe() {
        GameRun run = startedSnake({{"START_LENGTH", 4}});
        for (int lap = 0; lap < 3; lap++) {
            curlSnake(run);
            steerSnake(run, {GameKey::Right});
        }
        QCOMPARE(run.scene(), "play");
        QCOMPARE(snakeCells(run), (SnakeCells{{4, 4}, {3, 4}, {3, 5}, {4, 5}}));
    }

    void nothingHurtsInPractice() {
        GameRun run = startedSnake({{"START_LENGTH", 5}, {"PRACTICE", 1}});
        curlSnake(run);
        QCOMPARE(snakeCells(run).count(snakeHead(run)), 2);
        QCOMPARE(run.scene(), "play");
    }

    void pausingMovesNothing() {
        GameRun run = startedSnake();
        run.advance();
        run.tap(GameKey::Enter);
        run.advance();
        QCOMPARE(run.scene(), "paused");
        const DrawList frozen = run.picture();
        run.tap(GameKey::Down);
        run.advance(100);
        QVERIFY(run.picture() == frozen);

        // One of the step's three ticks had gone by, and the turn made while paused is not kept.
        run.tap(GameKey::Enter);
        run.advance();
        QCOMPARE(run.scene(), "play");
        QCOMPARE(snakeHead(run), QPoint(4, 4));
        run.advance();
        QCOMPARE(snakeHead(run), QPoint(5, 4));
    }

    void theEndingIsDeafAtFirstAndThenReturnsToTheTitle() {
        for (GameKey key : {GameKey::Enter, GameKey::Space, GameKey::Click}) {
            GameRun run = startedSnake({{"START_LENGTH", 5}});
            curlSnake(run);
            run.advance(22);
            steerSnake(run, {key}); // 23 ticks after the bite: just under 0.4 s
            QCOMPARE(run.scene(), "lost");
            run.press(key);
            run.advance(10);
            QCOMPARE(run.scene(), "title");
        }
    }

    void aFinishedRunJoinsTheTableOfBestScores() {
        GameRun run = startedSnake({}, 1, View{.best = {70, 11}});
        for (int meal = 0; meal < 12; meal++) feedSnake(run);
        for (int lap = 0; lap < 2; lap++) {
            curlSnake(run);
            steerSnake(run, {GameKey::Right});
        }
        QCOMPARE(run.scene(), "lost");
        const QString score = QString::number(run.number("score"));
        run.advance(30);
        steerSnake(run, {GameKey::Enter, GameKey::Down});
        QCOMPARE(run.scene(), "scores");
        // After the heading, each place is followed by its score.
        QCOMPARE(run.texts().mid(1, 8), (QStringList{"1", "70", "2", score, "3", "11", "4", "–"}));
    }

    void everyPictureIsInTheFolder() {
        GameRun run = startedSnake({{"START_LENGTH", 5}});
        QStringList files = run.texts(Shape::Kind::Picture);
        QCOMPARE(files.count("body.png"), 4);
        QCOMPARE(files.count("apple.png"), 1);
        curlSnake(run);
        files << run.texts(Shape::Kind::Picture);
        for (const QString& file : files)
            QVERIFY2(!QImage(snakeFile(file)).isNull(), qPrintable(file));
    }
};

PALANCA_TEST(SnakeTest)
#include "SnakeTest.moc"
