#include "Examples.h"
#include "support/Children.h"
#include "support/GameRun.h"
#include "support/StandInCompiler.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QDir>
#include <QStandardPaths>

using namespace palanca;
using namespace palanca::test;

class BuilderTest : public QObject {
    Q_OBJECT

    /// It keeps the compiler busy for minutes.
    static std::string stalledSource() {
        std::string top =
            "constexpr int spin(int n) { for (int i = 0; i < 200000; i++) n ^= i; return n; }";
        for (int i = 0; i < 2000; i++)
            top += "static_assert(spin(" + std::to_string(i) + ") >= 0);";
        return gameWithTop(top);
    }

    static bool isCompiling() { return compilers().values().contains("cc1plus"); }

    static QStringList buildFolders() { return QDir::temp().entryList({"palanca*"}, QDir::Dirs); }

    ScopedVariable m_temporaryFolder{"TMPDIR", QDir::homePath()};
    std::unique_ptr<Builder> m_builder;
    std::vector<BuildResult> m_results;

private slots:
    void init() {
        m_results.clear();
        m_builder = std::make_unique<Builder>();
        connect(m_builder.get(), &Builder::finished, this,
                [this](const BuildResult& result) { m_results.push_back(result); });
    }

    void cleanup() { m_builder.reset(); }

    void aNewNumberSharesTheBuildAndANewRuleDoesNot() {
        const BuildResult first = Builder::buildAndWait(gameWithTop("const int LIVES = 3;"));
        const std::optional<Built> tuned = Builder::findBuilt(gameWithTop("const int LIVES = 4;"));
        QVERIFY(tuned);
        QCOMPARE(tuned->library, std::get<Built>(first).library);
        QVERIFY(!Builder::findBuilt(gameWithTop("const int LIVES = 3 + 1;")));
    }

    void aMissingSemicolonCostsOneRunOfTheCompiler_data() {
        QTest::addColumn<QByteArray>("line");
        for (const char* line : {"const float GRAVITY = 2200;", "player.speedY *= JUMP_CUT;"})
            QTest::newRow(line) << QByteArray(line);
    }
    void aMissingSemicolonCostsOneRunOfTheCompiler() {
        PALANCA_NOT_ON_WINDOWS("The stand-in is a shell script.");
        QFETCH(QByteArray, line);
        std::string source = stockSource("runner");
        source.erase(source.find(line.constData()) + line.size() - 1, 1);
        const StandInCompiler compiler;
        const std::vector<Problem> problems = findProblems(source, Builder::buildAndWait(source));
        QVERIFY(problems.at(0).is("missing-semicolon"));
        QCOMPARE(compiler.builds(), 1);
    }

    void cancellingLeavesNoResultNoChildAndNoFolder() {
        m_builder->build(stalledSource());
        QTRY_VERIFY(isCompiling());
        m_builder->cancel();
        QVERIFY(!m_builder->isBusy());
        QTRY_VERIFY(compilers().isEmpty());
        QCoreApplication::processEvents();
        QVERIFY(m_results.empty());
        QCOMPARE(buildFolders(), QStringList());
    }

    void destroyingTheBuilderEndsItsCompiler() {
        m_builder->build(stalledSource());
        QTRY_VERIFY(isCompiling());
        m_builder.reset();
        QTRY_VERIFY(compilers().isEmpty());
    }

    void killingTheProgramEndsItsCompiler_data() {
        QTest::addColumn<bool>("outsideTheSandbox");
        for (const bool outside : {false, true})
            if (!outside || !isOnWindows()) QTest::addRow("%d", outside) << outside;
    }
    void killingTheProgramEndsItsCompiler() {
        QFETCH(bool, outsideTheSandbox);
        std::optional<StandInCompiler> compiler;
        if (outsideTheSandbox) compiler.emplace();
        const QString game = QDir::home().filePath("stalled");
        QVERIFY(!Files::write(game + "/game.cpp", stalledSource()));
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/palanca",
                      {"run", game, "--ticks", "1"});
        QTRY_VERIFY(isCompiling());
        program.kill();
        program.waitForFinished();
        const bool allEnded = QTest::qWaitFor([] { return compilers().isEmpty(); });
        for (const int survivor : compilers().keys()) killProcess(survivor);
        QVERIFY(allEnded);
    }

    void aNewerBuildReplacesAnOlderOne() {
        m_builder->build(stalledSource());
        QTRY_VERIFY(isCompiling());
        m_builder->build(gameWithTop("const int NEWER = 1;"));
        QTRY_VERIFY_WITH_TIMEOUT(!m_builder->isBusy(), 30'000);
        QTRY_VERIFY(compilers().isEmpty());
        QCOMPARE(m_results.size(), 1U);
        QVERIFY(findByName(std::get<Built>(m_results[0]).constants, "NEWER"));
    }

    void withNoCompilerItSaysWhatToInstallAndStockGamesStillLoad() {
        PALANCA_NOT_ON_WINDOWS("The compiler is bundled.");
        const ScopedVariable path("PATH", QDir::homePath());
        const std::string source = gameWithUpdate("game.score = 41;");
        const BuildResult result = Builder::buildAndWait(source);
        QVERIFY(std::get<Error>(result).message.contains("install g++"));
        QVERIFY(findProblems(source, result).empty());
        QVERIFY(std::holds_alternative<Built>(Builder::buildAndWait(stockSource("runner"))));
    }

    void aBuildThatEatsMemoryStopsAtTheLimit() {
        PALANCA_NOT_ON_WINDOWS("The stand-in is a shell script.");
        // The compiler asks for room for the whole file at once, so no memory is really used.
        const StandInCompiler thatSeesTheHomeFolder;
        QFile huge(QDir::home().filePath("huge.h"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(qint64(1900) << 20));
        const BuildResult result =
            Builder::buildAndWait(gameWithTop("#include \"" + huge.fileName().toStdString() + '"'));
        QVERIFY(std::get<Error>(result).message.contains("1536 MiB"));
    }

    void clangBuildsAGameThatPlaysTheSame() {
        if (QStandardPaths::findExecutable("clang++").isEmpty()) QSKIP("clang++ is not installed");
        const auto playerAfterAJump = [](const std::string& source) {
            GameRun run(source);
            run.start();
            run.tap(GameKey::Space);
            run.advance(8);
            return run.box("player").y;
        };
        const float shipped = playerAfterAJump(stockSource("runner"));
        const ScopedVariable compiler("PALANCA_CXX", "clang++");
        QCOMPARE(playerAfterAJump(stockSource("runner") + "// not the shipped build\n"), shipped);
    }

    void theRunCommandExplainsBeforeTheCompilerSpeaks() {
        const QString game = QDir::home().filePath("broken");
        const std::string source = gameWithUpdate("game.score = 1 //!\n");
        QVERIFY(!Files::write(game + "/game.cpp", source));
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/palanca",
                      {"run", game, "--ticks", "1", "--lang", "en"});
        QVERIFY(program.waitForFinished());
        const QString output = program.readAllStandardError();
        QCOMPARE(program.exitCode(), 1);
        QVERIFY2(output.startsWith(
                     QString("game.cpp:%1: A semicolon is missing").arg(markedLines(source).at(0))),
                 qPrintable(output));
        QVERIFY(output.contains("error: expected ';'"));
    }
};

PALANCA_TEST(BuilderTest)
#include "BuilderTest.moc"
