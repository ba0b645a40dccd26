#include "studio/DraggedNumber.h"
#include "engine/run/Replay.h"
#include "support/GameRun.h"
#include "support/Test.h"
#include "syntax/source/NewConstant.h"

#include <random>

using namespace palanca;
using namespace palanca::test;

namespace {

/// Each @ marks a number that can be live, and each $ one that the compiler needs.
constexpr std::string_view markedNumbersGame = R"(#include "palanca.h"
#define BONUS $4
const float SPEED = 60;
const int ROWS = $3;
const float HALF = SPEED / 2;
const Color SKY = {@26, 20, 84};
enum Kind { Rock = $1, Tree = 50 };
constexpr int twice(int n) { return n * $2; }
struct Game {
    float x = @0.1f;
    int ticks = 0;
    int cells[ROWS] = {};
};
void update(Game& game, const Input&) {
    const int size = $5;
    int local[size][$2] = {};
    switch (game.ticks++) { case $7: game.x += sizeof local + BONUS + twice(Rock); }
    game.x += (game.ticks-@1) / 3 + min(game.x, 2.5) * @-1e-2;
}
void draw(const Game& game, Canvas& canvas) { canvas.circle({game.x, HALF}, 9, SKY); }
)";

struct MarkedNumbers {
    std::string source;
    std::vector<std::size_t> live;
    std::vector<std::size_t> fixed;

    MarkedNumbers() {
        for (const char letter : markedNumbersGame) {
            if (letter == '@' || letter == '$')
                (letter == '@' ? live : fixed).push_back(source.size());
            else
                source += letter;
        }
    }
};

std::vector<DrawList> framesOfBuild(const Built& built) {
    Recording recording;
    recording.fillStartingValues(valuesOf(built.constants));
    recording.add(Event::keyAt(5, GameKey::Enter, true));
    recording.add(Event::keyAt(20, GameKey::Space, true));
    Replay replay(built, recording);
    std::vector<DrawList> frames;
    for (const Tick tick : {0, 1, 30, 90}) {
        const Reply reply = replay.goTo(tick, true);
        if (!std::holds_alternative<Frame>(reply)) break;
        frames.push_back(std::get<Frame>(reply).picture);
    }
    return frames;
}

std::vector<DrawList> framesOfTyped(const std::string& source) {
    return framesOfBuild(std::get<Built>(Builder::buildAndWait(source)));
}

/// Nothing if it is not live.
std::optional<Built> buildByDragging(const std::string& source, const WrittenNumber& number,
                                     const std::string& text) {
    DraggedNumber dragged;
    dragged.prepare(source, number.span);
    if (!QTest::qWaitFor([&] { return !dragged.isPreparing(source); }, 120'000)) return {};
    return dragged.buildOf(text, findConstants(text));
}

std::string afterSteps(std::string source, int steps) {
    const std::size_t offset = source.find('@');
    source.erase(offset, 1);
    const std::optional<WrittenNumber> number = numberAt(source, offset);
    return number ? withSteps(source, *number, steps) : "no number";
}

std::string afterNaming(std::string source) {
    const std::size_t offset = source.find('@');
    source.erase(offset, 1);
    const WrittenNumber number = numberAt(source, offset).value();
    if (obstacleToNaming(source, number) != NamingObstacle::None) return "refused";
    return withNamedConstant(source, number, suggestedName(source, number));
}

} // namespace

class DraggedNumberTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_dice.seed(1); }

    void aNumberKeepsItsFormAndItsType() {
        QCOMPARE(afterSteps("x = @0.9;", 1), "x = 1.0;");
        QCOMPARE(afterSteps("x = 0.05f@;", -10), "x = -0.05f;");
        QCOMPARE(afterSteps("x = @.5;", 1), "x = 0.6;");
        QCOMPARE(afterSteps("x = @-2;", 3), "x = 1;");
        QCOMPARE(afterSteps("x = y -@2;", 3), "x = y -5;");
        QCOMPARE(afterSteps("x = y-@2;", -3), "x = y- -1;");
        QCOMPARE(afterSteps("return-@1;", 2), "return 1;");
        QCOMPARE(afterSteps("x = @1e-3;", 1), "x = 2e-3;");
        QCOMPARE(afterSteps("x = @0x0D+1;", 1), "x = 0x0E +1;");
        QCOMPARE(afterSteps("x = @07;", 1), "x = 010;");
        QCOMPARE(afterSteps("x = @1u;", -5), "x = 0u;");
        QCOMPARE(afterSteps("x = @2'147'483'646;", 5), "x = 2147483647;");
        QCOMPARE(afterSteps("#define A @-1\n", 2), "#define A 1\n");
        for (const char* text : {"x@2 = y;", "f(\"@2\");", "x; // @2", "x = 2 @;", "@"})
            QCOMPARE(afterSteps(text, 1), "no number");
    }

    void stepsThereAndBackGiveTheSameNumber() {
        const std::string source = stockSource("runner");
        for (int round = 0; round < 100; round++) {
            const WrittenNumber number = anyNumberIn(source);
            const int steps = int(m_dice() % 2001) - 1000;
            const std::string text = withSteps(source, number, steps);
            const auto moved = numberAt(text, number.span.offset + number.span.length +
                                                  text.size() - source.size());
            QVERIFY(moved);
            QCOMPARE(moved->steps, number.steps + steps);
            QCOMPARE(moved->spelled(-steps), number.spelled(0));
        }
    }

    void aDraggedNumberPlaysAsTheTypedOneDoes() {
        const MarkedNumbers game;
        const std::vector<DrawList> before = framesOfTyped(game.source);
        for (const std::size_t offset : game.live) {
            const WrittenNumber number = numberAt(game.source, offset).value();
            const std::string text = withSteps(game.source, number, -2 - int(m_dice() % 20));
            const std::optional<Built> built = buildByDragging(game.source, number, text);
            QVERIFY2(built, text.c_str());
            QVERIFY2(framesOfBuild(*built) == framesOfTyped(text), text.c_str());
            QVERIFY(framesOfBuild(*built) != before);
        }
    }

    void soDoesAnyNumberOfAStockGame() {
        for (const char* id : {"runner", "snake", "invaders", "brawler", "horror"}) {
            const std::string source = stockSource(id);
            WrittenNumber number = anyNumberIn(source);
            while (obstacleToNaming(source, number) != NamingObstacle::None)
                number = anyNumberIn(source);
            const std::string text = withSteps(source, number, 1 + int(m_dice() % 5));
            const std::optional<Built> built = buildByDragging(source, number, text);
            QVERIFY2(built, id);
            QVERIFY2(framesOfBuild(*built) == framesOfTyped(text), id);
        }
    }

    void aNumberThatTheCompilerNeedsIsNotLive() {
        const MarkedNumbers game;
        for (const std::size_t offset : game.fixed)
            QVERIFY2(!LiveNumber::of(game.source, numberAt(game.source, offset).value().span),
                     game.source.substr(offset, 30).c_str());
        const std::string list = "#include \"palanca.h\"\nList<int, 8> items;\n" + game.source;
        const WrittenNumber size = numberAt(list, list.find('8')).value();
        QVERIFY(!buildByDragging(list, size, withSteps(list, size, 1)));
    }

    void aNamedNumberKeepsItsTypeAndJoinsTheConstants() {
        QCOMPARE(afterNaming("const int A = 1; // one\nvoid f() { speedY = @-0.5; }"),
                 "const int A = 1; // one\nconst double SPEED_Y = -0.5; // [-1.50..1.50]\n"
                 "void f() { speedY = SPEED_Y; }");
        QCOMPARE(
            afterNaming("#include <a>\nint f() { return g(F_AMOUNT, @20); }\nconst int Z = 1;"),
            "#include <a>\nconst int F_AMOUNT_2 = 20; // [0..60]\n"
            "int f() { return g(F_AMOUNT, F_AMOUNT_2); }\nconst int Z = 1;");
        for (const char* text : {"const int A = @1;", "int a = @1u;", "#define A @1\n"})
            QCOMPARE(afterNaming(text), "refused");
        for (const char* name : {"", "2A", "A B", "int", "AÑO", "used"})
            QVERIFY2(!isFreeName("int used;", name), name);
    }

    void namingNumbersChangesNoFrame() {
        std::string source = stockSource("runner");
        const std::vector<DrawList> before = withoutLines(framesOfTyped(source));
        const std::size_t constants = findConstants(source).size();
        while (findConstants(source).size() < constants + 40)
            if (const WrittenNumber number = anyNumberIn(source);
                obstacleToNaming(source, number) == NamingObstacle::None)
                source = withNamedConstant(source, number, suggestedName(source, number));
        QVERIFY(withoutLines(framesOfTyped(source)) == before);
    }

private:
    WrittenNumber anyNumberIn(const std::string& source) {
        std::vector<Token> tokens = tokenize(source);
        std::erase_if(tokens, [](const Token& token) { return token.kind != Token::Kind::Number; });
        return numberAt(source, tokens[m_dice() % tokens.size()].offset).value();
    }

    static std::vector<DrawList> withoutLines(std::vector<DrawList> frames) {
        for (DrawList& frame : frames)
            for (Shape& shape : frame.shapes) shape.line = 0;
        return frames;
    }

    std::mt19937 m_dice{1};
};

PALANCA_TEST(DraggedNumberTest)
#include "DraggedNumberTest.moc"
