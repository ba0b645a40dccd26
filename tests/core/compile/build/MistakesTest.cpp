#include "Examples.h"
#include "support/Test.h"

#include <QStandardPaths>

using namespace palanca;
using namespace palanca::test;

/// One mistake at a time, through the real compiler.
class MistakesTest : public QObject {
    Q_OBJECT

    using enum Problem::Kind;

    struct Example {
        const char* name;
        std::string source;
        Problem::Kind kind;
        std::string underlined;
        const char* mended = nullptr; ///< a piece of the source after its fix, if it has one
    };

    static std::vector<Example> punctuation();
    static std::vector<Example> names();
    static std::vector<Example> meanings();
    static std::vector<Example> slips();

    static std::vector<Example> examples() {
        std::vector<Example> all;
        for (const auto group : {punctuation, names, meanings, slips})
            std::ranges::move(group(), std::back_inserter(all));
        return all;
    }

private slots:
    void isExplainedWhereItBelongs_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Example& example : examples()) QTest::newRow(example.name) << index++;
    }

    void isExplainedWhereItBelongs() {
        QFETCH(int, index);
        const Example example = examples().at(index);
        const BuildResult result = Builder::buildAndWait(example.source);
        const std::vector<Problem> problems = findProblems(example.source, result);
        QVERIFY2(linesOf(problems) == markedLines(example.source), describe(problems));
        const Problem& problem = problems.at(0);
        QVERIFY2(problem.kind == example.kind, describe(problems));
        QCOMPARE(QByteArray::fromStdString(
                     example.source.substr(problem.span.offset, problem.span.length)),
                 example.underlined.c_str());
        const bool failed = std::holds_alternative<CompileErrors>(result);
        QCOMPARE(problem.severity == Problem::Severity::Error, failed);
        QCOMPARE(problem.compilerWords.contains("error"), failed);
        QVERIFY2(problem.fix.has_value() == (example.mended != nullptr), describe(problems));
        if (!problem.fix) return;
        const std::string mended = withFix(example.source, *problem.fix);
        QVERIFY2(mended.find(example.mended) != std::string::npos, mended.c_str());
        const std::vector<Problem> left = problemsIn(mended);
        QVERIFY2(left.empty(), describe(left));
    }

    void aFunctionDefinedFurtherDownIsGivenItsDeclaration() {
        const auto problems = problemsIn(
            gameWithTop("void win() { cheer(2); }\nint cheer(int times) { return times; }"));
        QVERIFY2(problems.at(0).explanation().endsWith(": int cheer(int times);"),
                 describe(problems));
    }

    void aWrongOrOverloadedFunctionForRemoveIfIsToldWhatItNeeds() {
        for (const std::string tests :
             {"bool old(Vec) { return true; }",
              "bool old(int) { return true; } bool old(Vec) { return true; }"}) {
            const auto problems =
                problemsIn(gameWithTop(tests + "\nvoid tidy(Game& g) { g.laps.removeIf(old); }"));
            QVERIFY2(problems.at(0).explanation().contains("take one item"), describe(problems));
        }
    }

    void findsItsLineWithClang_data() {
        if (QStandardPaths::findExecutable("clang++").isEmpty()) QSKIP("clang++ is not installed");
        isExplainedWhereItBelongs_data();
    }

    void findsItsLineWithClang() {
        QFETCH(int, index);
        const Example example = examples().at(index);
        const ScopedVariable compiler("PALANCA_CXX", "clang++");
        const std::vector<Problem> problems = problemsIn(example.source);
        // clang++ takes a no-break space for a space.
        if (example.kind == InvisibleSpace && problems.empty()) return;
        QVERIFY2(linesOf(problems) == markedLines(example.source), describe(problems));
    }
};

// clang-format off
std::vector<MistakesTest::Example> MistakesTest::punctuation() {
    const auto top = gameWithTop, update = gameWithUpdate, draw = gameWithDraw;
    return {
        {"; after a statement", update("game.score = 1 //!\n"), MissingSemicolon, "1", "= 1; //"},
        {"; after a constant", top("const int LIVES = 3 //!\n"), MissingSemicolon, "3", "= 3; //"},
        {"; after a struct", top("struct Coin {\n    Vec at;\n} //!"), MissingSemicolon, "}", "}; //"},
        {"; after a field", top("struct Coin {\n    Vec at //!\n    int worth;\n};"), MissingSemicolon, "at", "Vec at;"},
        {"; before a brace", update("if (input.up.held) { game.score++ } //!"), MissingSemicolon, "++", "++; }"},
        {"; in a for", update("for (int i = 0 i < 3; i++) game.score++; //!"), MissingSemicolon, "0", "0; i <"},
        {") of a call", update("bounce(game, 5; //!"), MissingCloser, "5", "(game, 5);"},
        {") of a condition", update("if (game.score > 3 //!\n        bounce(game, 5);"), MissingCloser, "3", "> 3)"},
        {") of an inner call", update("bounce(game, sine(30); //!"), MissingCloser, ")", "sine(30));"},
        {") with two places", update("game.speed = (game.speed + 1 * 2; //!"), MissingCloser, "2"},
        {"} of an if", update("if (input.up.held) {\n        game.score++; //!"), UnclosedBlock, ";", "//!\n    }\n"},
        {"} of a function", top("void win(Game& game) {\n    game.score++; //!"), UnclosedBlock, ";", "//!\n}\n"},
        {"} with no indentation", top("void win(Game& game) {\ngame.score++; //!"), UnclosedBlock, ";", "//!\n}\n"},
        {"} of a list", draw("canvas.box({1, 2, 3, 4, WHITE); //!"), MissingCloser, "4", "4}, WHITE"},
        {"{ of an if", update("if (input.up.held) //!\n        game.score++;\n        bounce(game, 5);\n    }"), UnopenedBlock, ")", "held) {"},
        {"extra } in a function", update("game.score++;\n    } //!"), ExtraCloser, "}", "++;\n     //!"},
        {"extra } between functions", top("} //!"), ExtraCloser, "}", "}\n //!"},
        {"extra )", update("bounce(game, 5)); //!"), ExtraCloser, ")", "(game, 5);"},
        {"comma in a call", draw("canvas.circle(game.ball, 4 WHITE); //!"), MissingComma, "4", "4, WHITE"},
        {"comma in a list", top("const Vec CORNERS[] = {\n    {1, 2} //!\n    {3, 4},\n};"), MissingComma, "}", "2}, //"},
        {"comma in an enum", top("enum class Fruit { Apple Pear }; //!"), MissingComma, "Apple", "Apple, Pear"},
        {"comma between parameters", top("void push(float x float y) {} //!"), MissingComma, "x", "x, float"},
        {"operator", update("game.speed = 2 GRAVITY; //!"), MissingOperator, "2"},
        {"value", update("game.speed = ; //!"), MissingValue, "="},
        {"commas in a for", update("for (int i = 0, i < 3, i++) game.score += i; //!"), CommasInFor, ", i < 3,", "0; i < 3; i++"},
        {"if with no parentheses", update("if game.score > 3 { //!\n        game.score = 0;\n    }"), BareCondition, "if"},
        {"else without if", update("if (input.up.held)\n        game.score++;\n        game.speed = 0;\n    else //!\n        game.score--;"), ElseWithoutIf, "else"},
        {"if (…); before else", update("if (input.up.held); { //!\n        game.score++;\n    } else {\n        game.score--;\n    }"), EmptyBody, ";", "held) {"},
        {"decimal comma in a constant", top("const float DRAG = 0,5; //!"), DecimalComma, "0,5", "= 0.5;"},
        {"decimal comma in a call", update("bounce(game, 2,5); //!"), DecimalComma, "2,5", "(game, 2.5)"},
        {"curly quotes", update("markMoment(say(“It’s a hit”, “¡Gol!”)); //!"), CurlyQuotes, "“", "say(\"It’s a hit\", \"¡Gol!\")"},
        {"no-break spaces", update("game.score\u00A0=\u00A01; //!"), InvisibleSpace, "\u00A0", "game.score = 1;"},
        {"a dash for a minus", update("game.speed = –3; //!"), StrayCharacter, "–", "= -3;"},
        {"unclosed text", update("markMoment(\"Hit); //!"), UnclosedText, "\"Hit); //!"},
        {"unclosed comment", update("/* soon //!"), UnclosedComment, "/*"},
        {"else with a condition", update("if (input.up.held) {} else (input.down.held) {} //!"), ElseWithCondition, "else"},
        {"; before else", update("if (input.up.held) {}; //!\n    else game.score++;"), SemicolonBeforeElse, ";", "{} //!"},
        {"; before a body", top("void cheer(); { //!\n}"), SemicolonBeforeBody, ";", "cheer() {"},
        {": for ;", update("game.score = 1: //!"), MissingSemicolon, ":", "= 1;"},
        {"=> for >=", update("if (game.score => 3) game.score = 0; //!"), MisspelledSymbol, "=>", ">= 3"},
        {". for ::", update("game.scene = Scene.Play; //!"), MisspelledSymbol, ".", "Scene::Play"},
        {"a function in a function", update("void cheer() { //!\n    }"), NestedFunction, "cheer"},
        {"a name of two words", update("int top score = 3; //!"), BadName, "top score"},
        {"a keyword as a name", update("int new = 3; //!"), BadName, "new"},
        {"a constant with no type", top("const LIVES = 3; //!"), MissingType, "LIVES"},
        {"a comment with one slash", update("/ goes up //!"), BadComment, "/"},
        {"a comment with #", top("# goes up //!"), BadComment, "# goes up //!"},
        {"decimal comma in a Vec", top("const Vec WIND = {1,5, 2}; //!"), DecimalComma, "1,5", "{1.5, 2}"},
        {"outside a function", top("game.score = 1; //!"), OutsideFunction, "game"},
    };
}

std::vector<MistakesTest::Example> MistakesTest::names() {
    const auto top = gameWithTop, update = gameWithUpdate, draw = gameWithDraw;
    const std::string include = "#include \"palanca.h\"\n";
    const std::string game = "struct Game { int score; };\n";
    const std::string updates = "void update(Game& game, const Input& input) {}";
    const std::string draws = "\nvoid draw(const Game& game, Canvas& canvas) {}";
    return {
        {"mistyped constant", update("game.speed = GRAVTIY; //!"), MistypedName, "GRAVTIY", "= GRAVITY;"},
        {"mistyped API function", update("game.score = randomint(1, 6); //!"), MistypedName, "randomint", "randomInt("},
        {"mistyped type", update("flaot drop = 2; //!\n    game.speed = drop;"), MistypedName, "flaot", "float drop"},
        {"mistyped name with an accent", update("int año = 1;\n    game.score = añoo; //!"), MistypedName, "añoo", "= año;"},
        {"mistyped field", update("game.scor = 1; //!"), MistypedMember, "scor", "game.score = 1"},
        {"mistyped API member", draw("canvas.circel(game.ball, 4, WHITE); //!"), MistypedMember, "circel", "circle(game.ball, 4"},
        {"mistyped enum value", update("game.scene = Scene::play; //!"), MistypedMember, "play", "Scene::Play"},
        {"unknown name, twice", update("game.score = bananas; //!\n    game.speed = bananas;"), UnknownName, "bananas"},
        {"colour by name", draw("canvas.box({1, 2, 3, 4}, BLUE); //!"), UnknownColor, "BLUE", "4}, Color{0, 0, 255})"},
        {"colour by Spanish name", draw("canvas.clear(ROJO.faded(0.5)); //!"), UnknownColor, "ROJO", "(Color{255, 0, 0}.faded"},
        {"a colour's name for a number", update("game.score = SILVER; //!"), UnknownName, "SILVER"},
        {"unknown field", update("game.lives = 3; //!"), UnknownMember, "lives"},
        {"field without game.", update("score = 1; //!"), NeedsOwner, "score", "game.score = 1"},
        {"canvas in update", update("canvas.shake(3); //!"), NotHandedOver, "canvas"},
        {"out of its block", update("for (int i = 0; i < 3; i++) game.score++;\n    game.speed = i; //!"), OutOfScope, "i"},
        {"used above its definition", top("void win() { cheer(); } //!\nvoid cheer() {}"), UsedTooEarly, "cheer"},
        {"constant declared twice", top("const float GRAVITY = 5; //!"), DeclaredTwice, "GRAVITY"},
        {"variable declared twice", update("int hits = 1;\n    int hits = 2; //!"), DeclaredTwice, "hits"},
        {"constant named as the API's", top("const int LEFT = 1; //!"), NameTaken, "LEFT"},
        {"struct named as the API's", top("struct Box { int size; }; //!"), NameTaken, "Box"},
        {"no include for printf", update("printf(\"hi\"); //!"), MissingInclude, "printf", "#include <cstdio>\n"},
        {"no include for std::array", update("std::array<int, 2> pair; //!"), MissingInclude, "array", "#include <array>\n"},
        {"no palanca.h", game + updates + " //!" + draws, MissingInclude, "Input", "#include \"palanca.h\"\n"},
        {"mistyped header", top("#include <vectr> //!"), UnknownHeader, "#include <vectr> //!"},
        {"no Game", include + updates + " //!" + draws, MissingGame, "Game"},
        {"no update", include + game + "void Update(Game& game, const Input& input) {} //!" + draws, MissingFunction, "Update"},
        {"no draw", include + game + updates + " //!", MissingFunction, "}"},
        {"draw without const", include + game + updates + "\nvoid draw(Game& game, Canvas& canvas) {} //!", MissingFunction, "draw"},
    };
}

std::vector<MistakesTest::Example> MistakesTest::meanings() {
    const auto top = gameWithTop, update = gameWithUpdate, draw = gameWithDraw;
    return {
        {"too few arguments", update("bounce(game); //!"), WrongArguments, "bounce"},
        {"arguments of the wrong type", update("bounce(game, \"high\"); //!"), WrongArguments, "bounce"},
        {"numbers for a Vec", draw("canvas.circle(10, 20, 4, WHITE); //!"), WrongArguments, "circle"},
        {"arguments that fail inside the API", update("game.speed = max(game.ball, 1); //!"), WrongArguments, "max"},
        {"a text for a number", update("game.score = \"ten\"; //!"), WrongType, "\"ten\""},
        {"a button as a condition", update("if (input.space) game.score++; //!"), ButtonAsCondition, "space"},
        {"a function without ()", update("game.score = game.laps.size; //!"), MissingCall, "size", "size();"},
        {"a value with ()", update("if (input.up.held()) game.score++; //!"), NotAFunction, "held"},
        {"too many values", top("const Vec WIND = {1, 2, 3}; //!"), TooManyValues, "}"},
        {"% with decimals", update("game.speed = game.speed % 10; //!"), RemainderOfDecimals, "%"},
        {"return with no value", top("int lives() { return; } //!"), ReturnWithoutValue, "return"},
        {"return in a void function", top("void lives() { return 3; } //!"), ReturnInVoid, "return"},
        {"assigning to a constant", update("if (input.up.held) GRAVITY = 0; //!"), ChangesConstant, "GRAVITY"},
        {"= for == on a constant", update("if (GRAVITY = 0) game.score++; //!"), AssignmentInCondition, "=", "GRAVITY == 0"},
        {"changing a field in draw", draw("game.score++; //!"), ChangesGameInDraw, "game"},
        {"changing a list in draw", draw("game.laps.add(1); //!"), ChangesGameInDraw, "game"},
        {"passing the game on from draw", draw("bounce(game, 5); //!"), ChangesGameInDraw, "game"},
        {"changing a const parameter", top("void nudge(const Vec& at) { at.x = 1; } //!"), ChangesReadOnly, "at"},
    };
}

std::vector<MistakesTest::Example> MistakesTest::slips() {
    const auto top = gameWithTop, update = gameWithUpdate;
    return {
        {"= for ==", update("if (game.score = 3) game.speed = 0; //!"), AssignmentInCondition, "=", "score == 3"},
        {"== for =", update("game.score == 3; //!"), ComparisonAsStatement, "==", "score = 3"},
        {"if (…);", update("if (input.up.held); //!\n        game.score++;"), EmptyBody, ";", "held) //"},
        {"for (…);", update("for (int i = 0; i < 3; i++); { //!\n    }"), EmptyBody, ";", "i++) {"},
        {"no return", top("int twice(int n) {\n    n *= 2;\n} //!"), MissingReturn, "}"},
        {"no return after a loop", top("bool has(Game& game) {\n    for (int lap : game.laps)\n        if (lap > 1) return true;\n} //!"), MissingReturn, "}"},
        {"decimal comma that builds", update("game.speed *= 0,5; //!"), DecimalComma, "0,5", "*= 0.5;"},
        {"1/2", update("game.speed = 1/2 * GRAVITY; //!"), WholeDivision, "1/2", "1.0/2 *"},
        {"a count in draw", gameWithDraw("static int frames; frames++; //!"), CountInALook, "frames"},
    };
}
// clang-format on

PALANCA_TEST(MistakesTest)
#include "MistakesTest.moc"
