#include "syntax/source/Drawings.h"
#include "support/GameRun.h"
#include "support/Property.h"
#include "support/Test.h"
#include "syntax/source/GridResize.h"

using namespace palanca;
using namespace palanca::test;

class DrawingsTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    static Drawing drawingIn(const std::string& source, const std::string& name) {
        const std::vector<Drawing> drawings = findDrawings(source);
        const Drawing* found = findByName(drawings, name);
        return found ? *found : Drawing{};
    }

    static std::string resized(const std::string& source, GridSize frame, GridSize sheet = {1, 1}) {
        return withFrameSize(source, findGrids(source).at(0), frame, sheet);
    }

private slots:
    void aSpriteHasTheColoursThatItIsDrawnIn_data() {
        QTest::addColumn<QByteArray>("code");
        for (const char* code :
             {"c.sprite(A, box, {9, 8, 7});", "c.sprite(A, box, RED.faded(0.5));",
              "c.sprite(A, box, {{'#', WHITE}, {'o', Color{N, 8, 7}}});",
              "c.sprite(A, box, {{'x', RED}, {'#', WHITE}});",
              "c.sprite(A, box, INKS, {.frame = 1});", "c.sprite(A, box, hurt ? WHITE : ALL[1]);",
              "Ink eye{'o', RED}; c.sprite(A, box, {{'#', BLACK}, eye});",
              "const Grid& pose = odd ? B : A; c.sprite(pose, box, skin());", "put(c, A, RED);",
              "c.sprite(A, box, mix(BLACK, {18, 16, 14}, 0.5));"})
            QTest::newRow(code) << QByteArray(code);
    }
    void aSpriteHasTheColoursThatItIsDrawnIn() {
        QFETCH(QByteArray, code);
        const Drawing drawing = drawingIn(
            "const int N = 9; const Color RED = {9, 8, 7}, ALL[] = {{1, 1, 1}, RED};\n"
            "const Ink INKS[] = {{'#', WHITE}, {'o', RED}}; const Grid A = {\"#o\"}, B = "
            "{\"o#\"};\n"
            "Color skin() { return RED; }\n"
            "void put(Canvas& c, const Grid& rows, Color color) { c.sprite(rows, {}, color); }\n"
            "void draw(Canvas& c) {" +
                code.toStdString() + "}",
            "A");
        QVERIFY(drawing.inks.of('o') == Rgba({9, 8, 7}));
    }

    void eachAlienHasItsOwnSkinAndAMapHasNone() {
        const Drawing alien = drawingIn(stockSource("invaders"), "ALIENS[1]");
        for (const char symbol : {'#', '1', '2'})
            QVERIFY(alien.inks.of(symbol) == Rgba({178, 140, 255}));
        QVERIFY(alien.inks.of('o') == Rgba({255, 255, 255}));
        const Drawing map = drawingIn(stockSource("horror"), "MAP");
        QVERIFY(map.name == "MAP" && !map.isSprite && map.inks.empty() && map.poses.empty());
    }

    void anAnimationIsASheetAnArrayOrNeighbours() {
        const std::string source = R"(const int POSES = 3;
            const Grid SHEET = {"#..#.#", "#..#.#"}, WALK[] = {{"#"}, {"o"}}, LEVELS[] = {{"#"}, {"."}};
            const Grid STAND = {"#."}, HOP = {".#"}, COIN1 = {"##"}, COIN2 = {".."}, COINS = {"#"};
            void draw(Canvas& c) {
                c.sprite(SHEET, a, WHITE, {.frame = n, .columns = POSES, .rows = 2});
                c.sprite(WALK[n % 2], b, WHITE);
                if (n) c.sprite(STAND, hero, WHITE); else c.sprite(HOP, hero, WHITE);
                c.sprite(COIN1, coin, BLACK);
            })";
        QVERIFY(drawingIn(source, "SHEET").sheet == GridSize({3, 2}));
        QVERIFY(drawingIn(source, "WALK[0]").poses == Names({"WALK[0]", "WALK[1]"}));
        QVERIFY(drawingIn(source, "HOP").poses == Names({"STAND", "HOP"}));
        QVERIFY(drawingIn(source, "COIN2").poses == Names({"COIN1", "COIN2"}));
        QVERIFY(drawingIn(source, "COIN2").inks.of('#') == Rgba({0, 0, 0}));
        QVERIFY(!drawingIn(source, "LEVELS[0]").isSprite);
    }

    void anyTextIsReadToItsEnd() {
        QVERIFY(rc::check([] {
            std::string source = "const Grid A = {\"#o\"}; const Color C = D, D = C;\n";
            for (int count = anyInt(0, 40); count > 0; count--)
                source += anyOf({"c.sprite(A, b, ",
                                 "sprite(",
                                 "void f(Grid g, Color k) {",
                                 "f(A, k)",
                                 "f(",
                                 "g",
                                 "k",
                                 "A",
                                 "C",
                                 " ? ",
                                 " : ",
                                 "[",
                                 "]",
                                 "(",
                                 ")",
                                 ")",
                                 "{",
                                 "}",
                                 ",",
                                 ";",
                                 "'#'",
                                 ".color",
                                 ".faded(",
                                 "mix(",
                                 "{.columns = 9",
                                 "return ",
                                 "Ink k = ",
                                 "1"});
            RC_LOG(source);
            for (const Drawing& drawing : findDrawings(source))
                RC_ASSERT(drawing.frameSize().columns > 0 && drawing.frameSize().rows > 0);
        }));
    }

    void aResizedGridKeepsItsLayoutAndItsComments() {
        const std::string map = "const Grid M = {\"ab\", // door\n                \"cd\"}; // end";
        QCOMPARE(resized(map, {3, 3}),
                 "const Grid M = {\"ab.\", // door\n                \"cd.\",\n"
                 "                \"...\"}; // end");
        QCOMPARE(resized(map, {1, 1}), "const Grid M = {\"a\" // door\n                }; // end");
        QCOMPARE(resized(R"(const Grid S = {"abcd", "efgh"};)", {3, 2}, {2, 2}),
                 R"(const Grid S = {"ab.cd.", "......", "ef.gh.", "......"};)");
    }

    void aResizedGridKeepsTheCellsThatStillFit() {
        QVERIFY(rc::check([] {
            std::string source = "const Grid G = {\"a\"";
            for (int rows = anyInt(0, 5); rows > 0; rows--)
                source += std::string(anyOf({",", ", // \"x\", y\n\t", " /* , */ ,\n"})) +
                          anyOf({"\"\"", "\"//\"", "\"b.c*/\""});
            source += anyOf({"};", ",};", " // end\n}, H = {\"h\"};"});
            const GridSize size{anyInt(1, 8), anyInt(1, 8)};
            const GridConstant before = findGrids(source).at(0);
            const std::vector<GridConstant> after = findGrids(resized(source, size));
            RC_ASSERT(after.size() == findGrids(source).size() && after[0].size() == size);
            for (int row = 0; row < size.rows; row++)
                for (int column = 0; column < size.columns; column++)
                    RC_ASSERT(after[0].at({column, row}) ==
                              (row < before.height() ? before.at({column, row}) : '.'));
        }));
    }
};

PALANCA_TEST(DrawingsTest)
#include "DrawingsTest.moc"
