// What is wrong with the computer is mended or named, and never blamed on the code.

#include "Examples.h"
#include "compile/build/BuildCache.h"
#include "support/Children.h"
#include "support/GameRun.h"
#include "support/StandInCompiler.h"
#include "support/Test.h"

#include <QDir>

using namespace palanca;
using namespace palanca::test;

class ComputerTroubleTest : public QObject {
    Q_OBJECT

    static bool plays(const BuildResult& result) {
        const auto* built = std::get_if<Built>(&result);
        return built && std::holds_alternative<Frame>(Replay(*built, {}).goTo(3, true));
    }

private slots:
    void aCompilerThatFailsByItselfIsTheComputersTrouble_data() {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("words");
        QTest::newRow("full disk") << "ln -s /dev/full game.so; set -- \"$@\" -S"
                                   << "disk is full";
        QTest::newRow("killed") << "kill -9 $$"
                                << "named no mistake";
        QTest::newRow("no output") << "exit 0"
                                   << "named no mistake";
        QTest::newRow("no memory") << "echo 'cc1plus: out of memory allocating 9 bytes'; exit 1"
                                   << "out of memory";
        QTest::newRow("no headers") << "exec g++ -std=c++20 -c live.cpp"
                                    << "palanca.h";
        QTest::newRow("small files") << "ulimit -f 1"
                                     << "larger than this computer allows";
    }
    void aCompilerThatFailsByItselfIsTheComputersTrouble() {
        PALANCA_NOT_ON_WINDOWS("The stand-in is a shell script.");
        QFETCH(QString, commands);
        QFETCH(QString, words);
        {
            const StandInCompiler always(commands);
            const Error error = std::get<Error>(Builder::buildAndWait(gameWithTop("")));
            QVERIFY2(error.isTheComputers && error.message.contains(words),
                     qPrintable(error.message));
        }
        const StandInCompiler once("if [ $builds = 1 ]; then " + commands + "; fi");
        QVERIFY(plays(Builder::buildAndWait(gameWithTop(""))));
    }

    void aBuildThatTimesOutIsTriedOnceMore() {
        PALANCA_NOT_ON_WINDOWS("The stand-in is a shell script.");
        const StandInCompiler compiler("sleep 600");
        Compilation compilation(std::chrono::seconds(1));
        std::optional<Compilation::Outcome> outcome;
        connect(&compilation, &Compilation::finished, [&](const auto& came) { outcome = came; });
        compilation.start({.quotedName = "game.cpp"});
        QTRY_VERIFY_WITH_TIMEOUT(outcome, 30'000);
        QVERIFY(std::get<Error>(*outcome).isTheComputers);
        QCOMPARE(compiler.builds(), 2);
    }

    void theLearnersWordsAreNotTheCompilers_data() {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QString>("code");
        for (const char* compiler : {"g++", "clang++"})
            for (const char* code :
                 {"int x = y; // out of memory", "#error No space left on device",
                  "#include \"memory exhausted\""})
                QTest::addRow("%s: %s", compiler, code) << compiler << code;
    }
    void theLearnersWordsAreNotTheCompilers() {
        PALANCA_NOT_ON_WINDOWS("The stand-in is a shell script.");
        QFETCH(QString, compiler);
        QFETCH(QString, code);
        const StandInCompiler namedLikeNeither({}, compiler);
        QVERIFY(std::holds_alternative<CompileErrors>(
            Builder::buildAndWait(gameWithTop(code.toStdString()))));
        QCOMPARE(namedLikeNeither.builds(), 1);
    }

    void aCompilerIsAskedWhatItIs() {
        PALANCA_NOT_ON_WINDOWS("The stand-in is a shell script.");
        const StandInCompiler clang({}, "clang++");
        QVERIFY(plays(Builder::buildAndWait(gameWithTop(""))));
        const StandInCompiler other({}, "echo");
        QVERIFY(!Builder::findBuilt(gameWithTop(""))); // nor does it share the cache
        QVERIFY(
            std::get<Error>(Builder::buildAndWait(gameWithTop(""))).message.contains("neither"));
    }

    void aDamagedCacheIsBuiltAgain() {
        PALANCA_NOT_ON_WINDOWS("The stand-in is a shell script.");
        const StandInCompiler compiler;
        const std::string source = gameWithTop("");
        QDir(buildCache::folder()).removeRecursively();
        QVERIFY(plays(Builder::buildAndWait(source)) && plays(Builder::buildAndWait(source)));
        QCOMPARE(compiler.builds(), 1);
        const QString path = QDir(buildCache::folder()).entryInfoList({"*.so"}).at(0).filePath();
        const QByteArray whole = readFile(path);
        for (const QByteArray& damaged :
             {QByteArray(), whole.left(5000), QByteArray(whole).replace(4096, 4, "oops")}) {
            writeFile(path, damaged);
            QVERIFY(plays(Builder::buildAndWait(source)));
        }
        QCOMPARE(compiler.builds(), 4);
    }

    /// Nor does `noexec` matter, then.
    void aBuildPlaysWithNoCacheAndNoTemporaryFolder() {
        const ScopedVariable cache("XDG_CACHE_HOME", "/dev/null/cache");
        const ScopedVariable temporary("TMPDIR", "/dev/null/tmp");
        const BuildResult result = Builder::buildAndWait(gameWithUpdate("game.laps[9]++; //!"));
        const Fault fault = std::get<Fault>(Replay(std::get<Built>(result), {}).goTo(1, false));
        QCOMPARE(fault.line, markedLines(gameWithUpdate("//!")).at(0));
    }

    void aPlayerThatTheSystemKillsIsNotTheGamesFault() {
        Replay replay(std::get<Built>(Builder::buildAndWait(gameWithTop(""))), {});
        replay.goTo(1, false);
        killProcess(childProcesses().at(0).id);
        QCOMPARE(std::get<Fault>(replay.goTo(2, false)).kind, Fault::Kind::ComputerFailed);
    }
};

PALANCA_TEST(ComputerTroubleTest)
#include "ComputerTroubleTest.moc"
