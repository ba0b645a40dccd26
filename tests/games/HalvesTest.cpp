// A game that two cores compile is the same game.

#include "source/Halves.h"
#include "game/GameFolder.h"
#include "source/LiveCopy.h"
#include "support/GameRun.h"
#include "support/Test.h"

using namespace palanca;
using namespace palanca::test;

class HalvesTest : public QObject {
    Q_OBJECT

private slots:
    /// The shipped build is whole and optimised harder. Each shape is compared with its line.
    void aStockGameInHalvesDrawsWhatItsShippedBuildDoes() {
        for (const GameFolder& game : GameFolder::stock()) {
            const std::string source = stockSource(game.id);
            QVERIFY2(halvesOf(liveCopy(source)), qPrintable(game.id));
            GameRun whole(source);
            GameRun halved(source + "// built anew\n");
            for (GameRun* run : {&whole, &halved}) run->start();
            for (const GameKey key : {GameKey::Right, GameKey::Space, GameKey::Down, GameKey::Up}) {
                for (GameRun* run : {&whole, &halved}) {
                    run->press(key);
                    run->advance(45);
                    run->release(key);
                }
                QVERIFY2(whole.picture() == halved.picture(), qPrintable(game.id));
            }
        }
    }

    void aConstantHasOneAddressAndOneValueInBothHalves() {
        const std::string source = longGame("const int TABLE[] = {1, 2};\n"
                                            "int next() { static int count = 0; return ++count; }\n"
                                            "const int ONCE = next();\n"
                                            "const int* early() { return TABLE; }\n",
                                            "(early() == TABLE) + 10 * ONCE");
        QVERIFY(halvesOf(liveCopy(source)));
        GameRun run(source);
        run.advance();
        QCOMPARE(run.number("result"), 11);
    }

    void whatCouldExistTwiceIsCompiledWhole_data() {
        QTest::addColumn<QByteArray>("top");
        for (const char* top :
             {"int count = 0;", "static int f() { return 1; }", "struct { int n; } thing;",
              "const struct K { int n; } KIND = {1};", "enum { A, B } mode;",
              "namespace { int f() { return 1; } }", "const Vec SIZE(4, 3);", "#define FAST 1",
              "#include <vector>", "struct S { int f(); }; int S::f() { return 1; }"})
            QTest::newRow(top) << QByteArray(top);
    }
    void whatCouldExistTwiceIsCompiledWhole() {
        QFETCH(QByteArray, top);
        QVERIFY(!halvesOf(liveCopy(longGame(top.toStdString(), "0"))));
    }

    void halvesThatDoNotLinkAreBuiltAgainAsAWhole() {
        const std::string source = longGame("auto seven() { return 7; }", "seven()");
        QVERIFY(halvesOf(liveCopy(source)));
        GameRun run(source);
        run.advance();
        QCOMPARE(run.number("result"), 7);
    }

    /// The quick link has no start-up files, which register a global's destructor.
    void aConstantWithADestructorStillBuilds() {
        const std::string source = longGame(
            "struct Note { int n = 7; ~Note() { markMoment(n); } };\nconst Note NOTE;", "NOTE.n");
        QVERIFY(halvesOf(liveCopy(source)));
        GameRun run(source);
        run.advance();
        QCOMPARE(run.number("result"), 7);
    }

    void halvesReachTheCompilersOwnHelpers() {
        const std::string source =
            longGame("int bits(int n) { return __builtin_popcount(n) + int((__int128(n) << 64) / n "
                     ">> 64); }\n"
                     "int heap(int n) { int* p = new int[n](); n += p[0]; delete[] p; return n; }\n"
                     "int caught() { try { throw 4; } catch (int n) { return n; } }",
                     "bits(7) + heap(100) + caught()");
        QVERIFY(halvesOf(liveCopy(source)));
        GameRun run(source);
        run.advance();
        QCOMPARE(run.number("result"), 108);
    }

private:
    /// `top` falls in the first half, and `result` in the second.
    static std::string longGame(const std::string& top, const std::string& result) {
        std::string source = "#include \"palanca.h\"\n" + top + "\nstruct Game {};\n";
        for (int i = 0; i < 150; i++)
            source += "int filler" + std::to_string(i) + "(int n) { return n * n + 1; }\n";
        return source +
               "void update(Game&, const Input&) {}\nvoid draw(const Game&, Canvas&) {}\n"
               "void inspect(const Game&, Inspector& show) { show.number(\"result\", " +
               result + "); }\n";
    }
};

PALANCA_TEST(HalvesTest)
#include "HalvesTest.moc"
