#include "content/game/GameFolder.h"
#include "core/compile/build/Examples.h"
#include "support/Test.h"
#include "syntax/tree/Tokens.h"
#include "system/Files.h"

#include <QDir>
#include <QTranslator>

#include <rapidcheck.h>

#include <random>

using namespace palanca;
using namespace palanca::test;

/// What holds for findProblems() whatever the mistake.
class ProblemsTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> stockGames() {
        std::vector<std::string> sources;
        for (const GameFolder& game : GameFolder::stock())
            sources.push_back(*Files::readText(game.sourcePath()));
        return sources;
    }

    static std::vector<Token> marksIn(const std::string& source, std::string_view mark) {
        std::vector<Token> marks = codeTokens(tokenize(source));
        std::erase_if(marks, [mark](const Token& token) { return token != mark; });
        return marks;
    }

    static std::size_t anyBelow(std::size_t end) {
        return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, end));
    }

    /// A brace that had a line to itself leaves nothing there, so the line above is marked.
    static bool isOnLineOf(const Problem& problem, const Token& lost) {
        return problem.line == lost.line || (lost.startsLine && problem.line == lost.line - 1);
    }

private slots:
    void stockGamesHaveNoWarnings() {
        QVERIFY(!stockGames().empty());
        for (const std::string& source : stockGames()) {
            const std::vector<Problem> problems = problemsIn(source);
            QVERIFY2(problems.empty(), describe(problems));
        }
    }

    void correctCodeHasNoWarnings() {
        std::vector<Problem> problems = problemsIn(gameWithTop(R"(
const char* TITLE = "1/2 = 0,5"; // if (a = b);
const char* const NAMES[] = {"a", "b"};
static const int SIZES[2][2] = {{1,2}, {3,4}};
constexpr Vec CORNER{0,5};
int const LIVES = 3;
using Laps = List<int,4>;
enum Side { Near, Far };
template <int Rows, int Columns> struct Table { int cells[Rows][Columns]; };
struct Coin;
struct Coin {
    static constexpr int WORTH = 5;
    static int twice(int n) { return n * 2; }
    Coin() : age(0) {}
    explicit operator bool() const { return age == 0; }
    bool operator==(const Coin&) const = default;
    int age;
};
namespace rules { const int LIMIT = 4; int limit(); int limit() { return LIMIT; } }
static float half(float x) { return x * 1/2 + (float)1/2 + 1/2.0 + 4/2 + 7/2 + 0/2 + x * -1/2; }
[[nodiscard]] int points(Scene scene) {
    switch (scene) {
    case Scene::Title: return 0;
    case Scene::Play: return 1;
    }
}
int pick(bool first) { if (first) return 1; else { return 2; } }
int side(int x) { if (x < 0) return -1; if (x >= 0) return 1; }
int roll() { while (true) { if (chance(0.5)) return 1; } }
int again() { for (;;) if (chance(0.5)) return 1; }
auto nothing() {}
int busy(Game& game) {
    static const Table<2,2> table = {};
    int n = 0, steps[] = {1,2};
    bool same = n == 1;
    if (int left = game.score) n = left;
    if (n = pick(same); n > 1) n = max(1,2);
    if ((n = roll())) n++;
    while ((n = roll()) > 1 && (same = n > 2)) n--;
    for (n = 0; n < steps[0]; n = n + 1);
    do { n++; } while (n < 3);
    { n--; }
    n == 1 ? n++ : n--;
    game.ball = {0,5};
    game.laps.removeIf([=](int lap) { return lap == n; });
    return
        n + table.cells[0][0];
})"));
        std::erase_if(problems, [](const Problem& note) { return note.is("never-called"); });
        QVERIFY2(problems.empty(), describe(problems));
    }

    void onlyACountThatDrawingKeepsIsMarked() {
        const auto problemsWith = [](const std::string& code) {
            return std::size_t(std::ranges::count_if(
                findWarnings(gameWithTop("Vec pen; int lives = 3;\n" + code)),
                [](const Problem& note) { return note.is("count-in-a-look"); }));
        };
        QCOMPARE(problemsWith("void hit() { static int hits; hits++; lives--; }"), 0U);
        QCOMPARE(problemsWith("void show(Canvas& c) { int lives = 0; lives++; }"), 0U);
        QCOMPARE(problemsWith("void show(Canvas& c) { pen.y = 0; pen.y += 20; }"), 0U);
        QCOMPARE(problemsWith("void show(Canvas& c) { pen.y += 2; if (pen.y > 9) pen.y = 0; }"),
                 1U);
        QCOMPARE(problemsWith("void show(Inspector& i) { --lives; }"), 1U);
    }

    void aTextMayBeCutInTwoOnPurpose() {
        for (const char* top :
             {R"(const Text STORY[] = {"Once upon " "a time", "Then", "The end"};)",
              R"(const Text STORY[] = {"Once," "\nand again", "Then", "The end"};)",
              R"(const char BOARD[] = {"###" "#.#"};)",
              R"(const char* MAPS[] = {"###" "#.#", "###" "..#", "###" "#.."};)",
              R"(const Text STORY = {"Once" "more", "Otra vez"};)"})
            QVERIFY2(std::ranges::none_of(
                         problemsIn(gameWithTop(top)),
                         [](const Problem& note) { return note.is("comma-between-texts"); }),
                     top);
    }

    void aCachedBuildKeepsItsWarnings() {
        const std::string source = gameWithUpdate("game.speed = 1/3; //!");
        const std::vector<Problem> fresh = problemsIn(source);
        const std::optional<Built> cached = Builder::findBuilt(source);
        QVERIFY(cached);
        QCOMPARE(linesOf(fresh), markedLines(source));
        QVERIFY(findProblems(source, *cached) == fresh);
    }

    void onlyTheFirstThreeAreGiven() {
        const std::string source = gameWithUpdate(
            "game.scor = 1; //!\ngame.sped = 1; //!\nbounce(game); //!\ngame.bal = {};");
        QCOMPARE(linesOf(problemsIn(source)), markedLines(source));
    }

    void errorsComeBeforeWarnings() {
        const std::vector<Problem> problems =
            problemsIn(gameWithTop("float half = 1 / 2;\nvoid win(Game& game) { game.scor++; }"));
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].is("mistyped-member"));
        QVERIFY(problems[1].is("whole-division"));
    }

    void aBrokenDeclarationIsOneProblemHoweverOftenItIsUsed() {
        const std::string source =
            gameWithTop("struct Coin { flaot x; }; //!\nfloat left(Coin coin) { return coin.x; "
                        "}\nvoid roll(Coin& coin) { coin.x++; }");
        QCOMPARE(linesOf(problemsIn(source)), markedLines(source));
    }

    void spansCountBytesAfterTabsAccentsAndLiveConstants() {
        const std::string source =
            gameWithTop("\tconst int LIVES = 3; /* ñandú */ const Vec AT = {LIVES, nowhere};");
        QCOMPARE(problemsIn(source).at(0).span, (TextSpan{source.find("nowhere"), 7}));
    }

    void wrongArgumentsShowTheFunctionWithoutItsHiddenLine() {
        const QString text =
            problemsIn(gameWithDraw("canvas.circle(game.ball);")).at(0).explanation();
        QVERIFY2(text.endsWith("circle(Vec center, float radius, Paint paint)`"), qPrintable(text));
    }

    void aFunctionDefinedFurtherDownIsGivenItsDeclaration() {
        const auto problems = problemsIn(
            gameWithTop("void win() { cheer(2); }\nint cheer(int times) { return times; }"));
        QVERIFY2(problems.at(0).explanation().endsWith(": `int cheer(int times);`"),
                 describe(problems));
    }

    void aHabitIsAnsweredWithTheLearnersOwnNames() {
        QVERIFY(problemsIn(gameWithUpdate("game.score = len(game.laps);"))
                    .at(0)
                    .explanation()
                    .contains("`game.laps.size()`"));
        QVERIFY(problemsIn(gameWithUpdate("repeat (3) { game.score++; }"))
                    .at(0)
                    .explanation()
                    .contains("`for (int i = 0; i < 3; i++)"));
    }

    void anyMangledGameGivesWarningsInsideItsSource() {
        const std::vector<std::string> games = stockGames();
        QVERIFY(rc::check([&] {
            const std::string& source = games[anyBelow(games.size())];
            std::mt19937 luck(anyBelow(1 << 30));
            const std::vector<Token> tokens = codeTokens(tokenize(source));
            std::string mangled;
            // Brackets stay, or no rule would be asked.
            for (const Token& token : tokens) {
                const Token& other = tokens[luck() % tokens.size()];
                const bool isKept = token.opensBracket() || token.closesBracket() ||
                                    other.opensBracket() || other.closesBracket() || luck() % 8 > 0;
                mangled.append((isKept ? token : other).text).append(token == ";" ? "\n" : " ");
            }
            for (const Problem& note : findWarnings(mangled)) {
                RC_ASSERT(note.span.offset + note.span.length <= mangled.size());
                RC_ASSERT(!note.fix ||
                          note.fix->span.offset + note.fix->span.length <= mangled.size());
            }
        }));
    }

    void theWordsFollowAChangeOfLanguage() {
        struct Shouting : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char*, const char* text, const char*, int) const override {
                return QString(text).toUpper();
            }
        } shouting;
        const Problem problem = problemsIn(gameWithUpdate("game.scor = 1;")).at(0);
        QCOMPARE(problem.explanation(), "`Game` has nothing called `scor`. Did you mean `score`?");
        QCoreApplication::installTranslator(&shouting);
        QCOMPARE(problem.explanation(), "`Game` HAS NOTHING CALLED `scor`. DID YOU MEAN `score`?");
        QCOMPARE(problem.fixLabel(), "CHANGE TO score");
    }

    void aSpanishSystemChangesNothing() {
        PALANCA_NOT_ON_WINDOWS("The stand-in is a shell script.");
        // Stands in for a g++ whose Spanish messages are installed.
        const QString compiler = QDir::home().filePath("g++-es");
        QVERIFY(!Files::write(compiler, R"(#!/bin/sh
case "${LC_ALL:-$LANG}" in es*) g++ "$@" 2>&1 | sed 's/has no member named/no tiene un miembro llamado/'; exit 1;; esac
exec g++ "$@"
)"));
        QVERIFY(QFile::setPermissions(compiler, QFile::ReadOwner | QFile::ExeOwner));
        const std::string source = gameWithUpdate("game.scor = 0.5;");
        const std::vector<Problem> english = problemsIn(source);
        const ScopedVariable chosen("PALANCA_CXX", compiler), all("LC_ALL", "es_ES.UTF-8"),
            lang("LANG", "es_ES.UTF-8"), language("LANGUAGE", "es");
        QVERIFY(english.at(0).is("mistyped-member"));
        QVERIFY(problemsIn(source) == english);
    }

    void aMarkLostFromAStockGameIsFoundOnItsLine() {
        const std::vector<std::string> games = stockGames();
        QVERIFY(rc::check([&] {
            const std::string& source = games[anyBelow(games.size())];
            const std::vector<Token> marks =
                marksIn(source, std::string_view(";)}").substr(anyBelow(3), 1));
            const Token& lost = marks[anyBelow(marks.size())];
            const std::string broken = std::string(source).erase(lost.offset, 1);
            const std::vector<Problem> problems = problemsIn(broken);
            RC_LOG() << "line " << lost.line << " of " << source.substr(0, 30) << ": "
                     << describe(problems).toStdString();
            RC_ASSERT(problems.size() == 1U);
            RC_ASSERT(isOnLineOf(problems[0], lost));
            if (!problems[0].fix) return;
            // The game as it was needs no compiler to show that it builds.
            const std::string mended = problems[0].fix->appliedTo(broken);
            RC_ASSERT(std::ranges::equal(codeTokens(tokenize(mended)), codeTokens(tokenize(source)),
                                         {}, &Token::text, &Token::text));
        }));
    }

    void anyTextAndAnyErrorGiveSpansInsideTheSource() {
        const std::vector<std::string> games = stockGames();
        const QStringList messages = {"expected ';' before 'x'",
                                      "'game' was not declared in this scope",
                                      "redefinition of 'int game'",
                                      "too few arguments to function 'void play()'",
                                      "assignment of read-only variable 'x'",
                                      "x: No such file or directory",
                                      "?"};
        QVERIFY(rc::check([&] {
            const std::string& game = games[anyBelow(games.size())];
            std::string source = game.substr(anyBelow(game.size()), 1 + anyBelow(600));
            source.insert(
                anyBelow(source.size()),
                *rc::gen::container<std::string>(rc::gen::elementOf(std::string("(){};,=\"\n a1"))),
                0, anyBelow(6));
            for (const QString& message : messages) {
                const QString output =
                    QString("game.cpp:%1:%2: error: ").arg(anyBelow(20)).arg(anyBelow(40)) +
                    message;
                const std::vector<Problem> problems = findProblems(source, CompileErrors{output});
                RC_ASSERT(!problems.empty());
                for (const Problem& problem : problems) {
                    RC_ASSERT(problem.span.length > 0U);
                    RC_ASSERT(problem.span.length <= source.size() - problem.span.offset);
                    RC_ASSERT(!problem.fix ||
                              problem.fix->span.offset + problem.fix->span.length <= source.size());
                }
            }
        }));
    }
};

PALANCA_TEST(ProblemsTest)
#include "ProblemsTest.moc"
