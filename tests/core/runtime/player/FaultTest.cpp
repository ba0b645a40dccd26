// Every way in which a game can stop, through the real player, built by each compiler.

#include "engine/run/FaultText.h"
#include "engine/run/Replay.h"
#include "support/Test.h"
#include "support/TinyGame.h"

using namespace palanca;
using namespace palanca::test;

namespace {

struct Mishap {
    const char* name;
    Fault::Kind kind;
    const char* words;  ///< part of the explanation
    const char* update; ///< runs at tick 5. The line to blame holds a mark
    const char* top = "";
    const char* draw = "";
    const char* inspect = "";
};

const std::vector<Mishap>& mishaps() {
    using enum Fault::Kind;
    static const std::vector<Mishap> all = {
        {"empty loop", EndlessLoop, "Endless loop", "while (game.tick > 0) {} //!"},
        {"loop that calls", EndlessLoop, "Endless loop",
         "while (slow(game) < 9) game.cells[0]++; //!",
         "float slow(auto& game) { return sine(game.cells[0]); }"},
        {"loop in draw", EndlessLoop, "Endless loop", "", "",
         "for (int i = 0; i < 9; i *= 2) {} //!"},
        {"sleep", Waiting, "stuck waiting", "sleep(1); //!"},
        {"List index", BadIndex, "index 7, but the list has 5",
         "for (int i = 0; i < 5; i++) game.items.add(i);\ngame.items[7] = 1; //!"},
        {"empty List", BadIndex, "index -1, but the list is empty", "game.items.last()++; //!"},
        {"last array of a struct", BadIndex, "index 5, but the list has 5",
         "game.cells[game.tick] = 1; //!"},
        {"negative index", BadIndex, "index -5, but the list has 5",
         "game.cells[-game.tick] = 1; //!"},
        {"vector index", BadIndex, "does not have",
         "std::vector<int> three(3);\ngame.tick = three[game.tick]; //!"},
        {"full List", FullList, "room for 8", "while (true)\ngame.items.add(1); //!"},
        {"null pointer", NullPointer, "Null pointer", "game.tick = *game.pointer; //!"},
        {"null function", NullPointer, "Null pointer", "game.hook(); //!\ngame.tick++;"},
        {"wild pointer", BadMemory, "not its own", "game.pointer[game.tick << 28] = 1; //!"},
        {"int division", DivisionByZero, "by zero", "game.tick /= game.cells[0]; //!"},
        {"remainder", DivisionByZero, "by zero", "game.tick %= game.cells[0]; //!"},
        {"float division", DivisionByZero, "by zero", "game.tick = 1.5F / game.cells[0]; //!"},
        {"Vec division", DivisionByZero, "by zero",
         "game.tick = (Vec{1, 1} / game.cells[0]).x; //!"},
        {"missing return", MissingReturn, "without a return", "game.tick = half(game.tick);",
         "int half(int n) { if (n % 2 == 0) return n / 2; } //!"},
        {"recursion", EndlessRecursion, "Runaway recursion", "game.tick = deep(1);",
         "int deep(int n) { return n == 0 ? 0 : deep(n + 2) * 3 + n; } //!"},
        {"recursion at the end", EndlessRecursion, "Runaway recursion", "again(game.tick);",
         "void again(int& n) { n++; again(n); } //!"},
        {"exception", Exception, "caught it: no lives",
         "throw std::runtime_error(\"no lives\"); //!"},
        {"thrown number", Exception, "nothing caught it.", "throw 3; //!"},
        {"vector::at", Exception, "(which is 5)", "std::vector<int>(3).at(game.tick); //!"},
        {"assert", FailedCheck, "an assert failed", "assert(game.tick < 5); //!"},
        {"memory", OutOfMemory, "256 MiB", "while (true)\ngame.pointer = new int[1 << 20]; //!"},
        {"drawing", TooMuchDrawing, "50000 shapes", "", "",
         "while (true)\ncanvas.box({0, 0, 1, 1}, WHITE); //!"},
        {"reporting", TooMuchReporting, "20000", "", "", "",
         "while (true)\nshow.box(\"a\", {}); //!"},
        {"huge request", TooLarge, "asks for 382 MiB", "game.pointer = new int[100'000'000]; //!"},
        {"large local", LargeVariable, "too large for a function", "large(game);",
         "[[gnu::noinline]] void large(auto& game) {\ngame.tick += sine(0);\n"
         "int cells[3000][3000]; //!\ngame.pointer = cells[game.tick]; game.hook(); }"},
        {"second delete", BadDelete, "deleted already",
         "game.pointer = new int; delete game.pointer;\ndelete game.pointer; //!"},
        {"null write", NullPointer, "Null pointer", "int* none = nullptr;\n*none = 3; //!"},
        {"thread", Thread, "start a thread", "std::thread([] {}).join(); //!"},
        {"painting", TooMuchPainting, "1000 times", "", "",
         "for (int i = 0; i < 38000; i++)\ncanvas.circle({9, 9}, 400, WHITE); //!"},
        {"painting letters", TooMuchPainting, "1000 times", "", "",
         "for (int i = 0; i < 38000; i++)\ncanvas.text(\"HOLA\", {320, 180}, 300, WHITE); //!"},
        {"exit", Exited, "called exit()", "exit(0); //!"},
    };
    return all;
}

/// One build holds them all, and MISHAP picks the one that happens.
std::string gameWithMishaps() {
    TinyGame game{
        .top =
            "#include <cassert>\n#include <cstdlib>\n#include <stdexcept>\n"
            "#include <thread>\n#include <unistd.h>\n#include <vector>\nconst int MISHAP = -1;\n",
        .fields = "int* pointer = nullptr; void (*hook)() = nullptr;\n"
                  "List<int, 8> items; int cells[5] = {};"};
    for (std::size_t i = 0; i < mishaps().size(); i++) {
        const Mishap& mishap = mishaps()[i];
        const auto marked = [&mishap](QByteArray code) {
            return code.replace("//!", QByteArray("//! ") + mishap.name + '.').toStdString() + '\n';
        };
        const std::string when = "if (game.tick == 5 && MISHAP == " + std::to_string(i) + ") {\n";
        game.top += marked(mishap.top);
        game.update += when + marked(mishap.update) + "}\n";
        game.draw += when + marked(mishap.draw) + "}\n";
        game.inspect += when + marked(mishap.inspect) + "}\n";
    }
    return game.source();
}

Fault faultOf(const std::string& source, const Assignments& values = {}) {
    Recording recording;
    recording.fillStartingValues(values);
    const BuildResult result = Builder::buildAndWait(source);
    if (const auto* errors = std::get_if<CompileErrors>(&result))
        qWarning().noquote() << errors->output;
    return std::get<Fault>(Replay(std::get<Built>(result), recording).goTo(5, true));
}

} // namespace

class FaultTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QByteArray>("compiler");
        for (const QByteArray& compiler : compilersToTry())
            QTest::newRow(compiler.constData()) << compiler;
    }

    void init() {
        QFETCH_GLOBAL(QByteArray, compiler);
        qputenv("PALANCA_CXX", compiler);
        if (Toolchain::findCompiler().isEmpty()) QSKIP("This compiler is not installed.");
    }

    void aMishapIsNamedWithItsLineAndValues_data() {
        QTest::addColumn<int>("index");
        for (int i = 0; i < int(mishaps().size()); i++) QTest::newRow(mishaps()[i].name) << i;
    }
    void aMishapIsNamedWithItsLineAndValues() {
        QFETCH(int, index);
        const Mishap& mishap = mishaps()[index];
        const std::string source = gameWithMishaps();
        const Fault fault = faultOf(source, {{"MISHAP", double(index)}});
        QVERIFY2(fault.kind == mishap.kind, qPrintable(FaultText::explain(fault)));
        QVERIFY2(FaultText::explain(fault).contains(mishap.words),
                 qPrintable(FaultText::explain(fault)));
        QCOMPARE(fault.tick, 5);
        const std::string above =
            source.substr(0, source.find(std::string("//! ") + mishap.name + '.'));
        QCOMPARE(fault.line, std::ranges::count(above, '\n') + 1);
    }

    void aLoopThatNeverEndsIsNamedByItsFirstLine_data() {
        QTest::addColumn<QString>("loop");
        for (const char* loop :
             {"while (i < 10) {\nsum += 2;\n}", "while (i < 10) {\n\n}",
              "for (; i < 10; sum++) {\ngame.tick++;\n}", "do {\nsum += i;\n} while (i < 10);",
              "while (i < 10) {\nif (sum > 5) sum = 0;\n}",
              "while (i < 10) {\nfor (int j = 0; j < 5; j++)\ngame.tick += j;\n}"})
            QTest::newRow(loop) << loop;
    }
    void aLoopThatNeverEndsIsNamedByItsFirstLine() {
        QFETCH(QString, loop);
        const Fault fault = faultOf(TinyGame{.update = "int i = 0;\nint sum = 0;\n" +
                                                       loop.toStdString() + "\ngame.tick = sum;"}
                                        .source());
        QCOMPARE(fault.kind, Fault::Kind::EndlessLoop);
        QCOMPARE(fault.line, 11);
    }

    void aSoundLoopThatEndsOnTheSameLineIsNotBlamed() {
        const TinyGame game{.update = "int i = 0;\nfor (int j = 0; j < 3; j++) {\n"
                                      "game.tick++;\n} while (i < 3) game.tick++;"};
        QCOMPARE(faultOf(game.source()).line, 12);
    }

    void whatCouldNeverFitIsNotSaidToGrow() {
        for (const TinyGame& game : {TinyGame{.top = "int cells[10000][10000];"},
                                     TinyGame{.fields = "int cells[10000][10000];"}})
            QVERIFY(
                FaultText::explain(faultOf(game.source())).contains("382 MiB of memory at once"));
    }

    void manyShapesThatCoverLittleOfTheScreenAreNotTooMuch() {
        const TinyGame game{.draw = R"(for (int i = 0; i < 2000; i++) {
            canvas.line({0, 0}, {640, 360}, 2, WHITE);
            canvas.ring({320, 180}, 300, 2, WHITE);
            canvas.box({640 * (i + 1), 0, 640, 360}, WHITE);
        })"};
        Replay replay(std::get<Built>(Builder::buildAndWait(game.source())), {});
        QCOMPARE(std::get<Frame>(replay.goTo(1, true)).picture.shapes.size(), 6000U);
    }

    void aFaultWhileTheGameLoadsHasItsLine() {
        const Fault fault =
            faultOf(TinyGame{.top = "List<int> none;\nint first = none[0];", .update = "first++;"}
                        .source());
        QCOMPARE(fault.kind, Fault::Kind::BadIndex);
        QCOMPARE(fault.line, 3);
        QCOMPARE(fault.tick, 0);
    }

    void aFunctionWithNoBodyIsNamed() {
        const Fault fault = faultOf(
            TinyGame{.top = "void jump(int);", .update = "jump(randomInt(1, 2));"}.source());
        QCOMPARE(fault.kind, Fault::Kind::MissingBody);
        QVERIFY(FaultText::explain(fault).startsWith("jump(int) is declared"));
    }

    void aProcessThatVanishesIsReported() {
        QCOMPARE(
            faultOf(TinyGame{.top = "#include <unistd.h>", .update = "_exit(0);"}.source()).kind,
            Fault::Kind::Lost);
    }

    void aGameThatWaitsForEverIsStopped() {
        if (Toolchain::findCompiler().contains("clang"))
            QSKIP("The clock does not depend on the build.");
        const Fault fault = faultOf(TinyGame{
            .top = "#include <mutex>\nvoid rest() { std::mutex own; own.lock(); own.lock(); }",
            .update = "rest();"}
                                        .source());
        QCOMPARE(fault.kind, Fault::Kind::Waiting);
        QCOMPARE(fault.line, 3);
    }
};

PALANCA_TEST(FaultTest)
#include "FaultTest.moc"
