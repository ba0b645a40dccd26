#include "RuleExample.h"
#include "core/compile/build/Examples.h"
#include "support/Test.h"

using namespace palanca;
using namespace palanca::test;

namespace {

struct CommonError {
    int number; ///< in TEGCER's list of the errors that beginners make in C; see docs/notes.md
    const char* example;
    const char* rule;
};

// clang-format off
constexpr CommonError commonErrors[] = {
    {1, "bounce(game, 2;", "missing-closer"},
    {2, "game.score++", "missing-semicolon"},
    {3, "game.score = total;", "unknown-name"},
    {4, "game.score = 2 + ;", "missing-value"},
    {5, "int a = 1, ;", "missing-name"},
    {6, "top: }", "extra-closer"},
    {7, "for (int i = 0, i < 3, i++) game.score++;", "commas-in-for"},
    {8, "int lives = 3", "missing-semicolon"},
    {9, "game.speed = game.timer % 2;", "remainder-of-decimals"},
    {10, "game.score * 2 = 4;", "not-assignable"},
    {11, "int n = 1; float n = 2;", "declared-twice"},
    {12, "game.speed = SPED;", "mistyped-name"},
    {13, "game.score = randomInt(6);", "wrong-arguments"},
    {14, "if (game.score > 1) game.score = 0; else", "missing-statement"},
    {15, "game.score = 3(game.score);", "missing-times"},
    {16, "top: enum Side { Near, , Far };", "missing-name"},
    {17, "Rock* rock = &game.rocks[0]; rock.hits = 1;", "dot-for-arrow"},
    {18, "while game.score > 3 { game.score--; }", "bare-condition"},
    {19, "game.score = (1 + 2));", "extra-closer"},
    {20, "game.speed = 2 + * game.timer;", "star-without-pointer"},
    {21, "int n = 1; n[2] = 3;", "not-a-list"},
    {22, "{ int n = 1; } game.score = n;", "out-of-scope"},
    {23, "top: int one() { return 1 }", "missing-semicolon"},
    {24, "break;", "break-outside"},
    {25, "if (game.score > 1)) game.score = 0;", "extra-closer"},
    {26, "int x = 1; game.score = 2x;", "missing-times"},
    {27, "top: struct Coin { int worth; }", "missing-semicolon"},
    {28, "top: int one() { return; }", "return-without-value"},
    {29, "top: int best = 0", "missing-semicolon"},
    {30, "bounce(game, 1, 2);", "wrong-arguments"},
    {31, "top: int half(int n); float half(int n) { return n; }", "declared-twice"},
    {32, "top: #include <mathematics>", "unknown-header"},
    {33, "markMoment(\"hit);", "unclosed-text"},
    {34, "float times[];", "array-without-size"},
    {35, "top: int half(int n); update: game.score = half(2);", "missing-body"},
    {36, "int one() { return 1; }", "nested-function"},
    {37, "bounce(game, );", "missing-value"},
    {38, "game.score = 1 \\ 2;", "stray-character"},
    {39, "game.hero.depth = 1;", "unknown-member"},
    {40, "top: int sum(int a, ) { return a; }", "missing-name"},
    {41, "top: void one() { return 1; }", "return-in-void"},
    {42, "game.score = 12ab;", "bad-number"},
    {43, "int a[2] = {}, b[2] = {}; a = b;", "array-assigned"},
    {44, "game.speed = sine();", "wrong-arguments"},
    {45, "int* at = &5;", "address-of-result"},
    {46, "int n += 1;", "changed-in-declaration"},
    {47, "game.speed = sine(1, 2);", "wrong-arguments"},
    {48, "game.score.value = 1;", "no-parts"},
    {49, "while (true) { break }", "missing-semicolon"},
    {50, "game.score = game.ball;", "wrong-type"},
    {51, "markMoment(say(\"{}\", game.score \"x\"));", "missing-comma"},
    {52, "Enemy enemy;", "unknown-name"},
    {54, "game.score 5;", "missing-operator"},
    {55, "int a[2] = {}; a[0.5] = 1;", "bad-index"},
    {56, "game.score = int;", "type-as-value"},
    {57, "playSound();", "wrong-arguments"},
    {58, "game.score = 2 × 3;", "stray-character"},
    {59, "for (int lap : game.laps) { continue }", "missing-semicolon"},
    {60, "do { game.score++; } while (game.score < 3)", "missing-semicolon"},
    {61, "default: game.score++;", "case-outside"},
    {62, "game.score = roundDown[2];", "squares-for-call"},
    {63, "goto again;", "unknown-label"},
    {64, "float int n = 1;", "two-types"},
    {65, "top: int sum(a, b);", "missing-type"},
    {66, "bounce(game, game.ball);", "wrong-arguments"},
    {67, "game.speed = game.ball * game.ball;", "wrong-operands"},
    {68, "top: #incude <cmath>", "bad-include"},
    {69, "bounce(game, playAgain());", "void-as-value"},
    {72, "top: struct Door {}; int Door = 0; update: Door door;", "name-hides-type"},
    {73, "top: struct Coin { int worth };", "missing-semicolon"},
    {74, "game.speed = SPEED(2);", "not-a-function"},
    {75, "game.speed = 1.5.2;", "bad-number"},
    {76, "bounce(game, &game.timer);", "pointer-for-value"},
    {77, "continue;", "break-outside"},
    {78, "game.hero.widht = 1;", "mistyped-member"},
    {79, "top: struct Coin { worth; };", "missing-type"},
    {80, "top: #include cmath", "bad-include"},
    {81, "playAgain = true;", "missing-call"},
    {83, "if (game.score > 1) {\n        game.score = 0;", "unclosed-block"},
    {84, "bounce();", "wrong-arguments"},
    {85, "/* later", "unclosed-comment"},
    {86, "5 = game.score;", "not-assignable"},
    {87, "game.ball = Vec;", "type-as-value"},
    {88, "int cells[3][];", "array-without-size"},
    {89, "char c = 'a;", "unclosed-text"},
    {90, "if (game.score > 1) ) game.score = 0;", "extra-closer"},
    {91, "top: int one()\n    return 1;\n}", "unopened-block"},
    {92, "top: struct ;", "missing-name"},
    {93, "int* at = &game.score; game.score = at;", "pointer-for-value"},
    {94, "int = 3;", "missing-name"},
    {95, "(float)game.score = 2;", "not-assignable"},
    {96, "top: int one()\nint two() { return 2; }", "missing-semicolon"},
    {97, "Vce at;", "mistyped-name"},
    {98, "top: int sum(int a, int a) { return a; }", "declared-twice"},
    {99, "long long long n = 1;", "two-types"},
    {100, "game.ball++;", "wrong-type"},
    {101, "int a[2] = {}; game.score = randomInt(a, 2);", "pointer-for-value"},
    {102, "top: struct Door; update: game.score = sizeof(Door);", "incomplete-type"},
    {103, "file: #include \"palanca.h\"\nstruct Game {};\nvoid draw(const Game&, Canvas&) {}\nvoid update(Game&, const Input&) {", "unclosed-block"},
    {104, "int a[3] = 5;", "array-without-braces"},
};
// clang-format on

} // namespace

/// The figure in docs/notes.md.
class CommonErrorsTest : public QObject {
    Q_OBJECT

private slots:
    void eachGetsANoteOfItsOwnKind_data() {
        QCOMPARE(std::size(commonErrors), 100U);
        QTest::addColumn<QByteArray>("example");
        QTest::addColumn<QByteArray>("rule");
        for (const CommonError& error : commonErrors)
            QTest::addRow("%d", error.number)
                << QByteArray(error.example) << QByteArray(error.rule);
    }

    void eachGetsANoteOfItsOwnKind() {
        QFETCH(QByteArray, example);
        QFETCH(QByteArray, rule);
        const Problems problems = problemsIn(RuleExample::read(example).right);
        QVERIFY2(!problems.empty() && problems[0].is(rule.constData()),
                 example + '\n' + describe(problems));
    }
};

PALANCA_TEST(CommonErrorsTest)
#include "CommonErrorsTest.moc"
