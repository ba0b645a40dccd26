#include "course/classroom/Sandbox.h"
#include "engine/run/PlayerProcess.h"
#include "support/Course.h"
#include "support/GameRun.h"
#include "support/ScopedVariable.h"
#include "support/Test.h"

#include <QDir>
#include <QScopeGuard>

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

namespace palanca::test {

/// Each guard is tried with and without the sandbox, to show that the attempt itself works.
class SandboxPosixTest : public QObject {
    Q_OBJECT

    /// It gives up its input first, since the player leaves no room for another open file.
    static QByteArray gameThatTries(const QString& attempt) {
        return "#include <arpa/inet.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
               "#include <sys/resource.h>\n#include <unistd.h>\n" +
               Course::source(1, "close(0); game.x = bool(" + attempt.toUtf8() + ");");
    }

    /// What `attempt`, a C++ expression, comes to in a game that is graded: "1" or "0".
    static QString outcomeOf(const QString& attempt, Sandbox::Protection protection) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("game/game.cpp"), gameThatTries(attempt));
        const Result<Sandbox::Outcome> outcome =
            Sandbox(protection).call({"run", "./game", "--ticks=1"}, folder.path());
        if (!outcome) return outcome.error().message;
        return outcome->status == 0 ? QString::fromUtf8(outcome->out).section("\"x\":", 1).left(1)
                                    : outcome->err;
    }

    static void verifyOnlyTheSandboxStops(const QString& attempt) {
        QCOMPARE(outcomeOf(attempt, Sandbox::Protection::Bubblewrap), "0");
        GameRun played(gameThatTries(attempt).toStdString());
        played.advance();
        QCOMPARE(played.number("x"), 0);

        const QTemporaryDir programs;
        QVERIFY(QFile::link("/bin/false", programs.filePath("bwrap")));
        const ScopedVariable path("PATH", programs.path() + ':' + qEnvironmentVariable("PATH"));
        QCOMPARE(outcomeOf(attempt, Sandbox::Protection::None), "1");
    }

private slots:
    void theProbeFindsAWorkingSandbox() {
        PALANCA_NEEDS_SANDBOX();
        QCOMPARE(Sandbox(Sandbox::Protection::Bubblewrap).probe().value_or(Error{}).message, "");
    }

    void aPlayerFromBeforeTheSandboxWorkedTakesNoLearnersCode() {
        PALANCA_NEEDS_SANDBOX();
        const Library game =
            std::get<Built>(Builder::buildAndWait(Course::source().toStdString())).library;
        const QTemporaryDir programs;
        QVERIFY(QFile::link("/bin/false", programs.filePath("bwrap")));
        std::optional<ScopedVariable> path(std::in_place, "PATH", programs.path());
        const Player unconfined = PlayerProcess::startEmpty(this);
        path.reset();
        QVERIFY(!unconfined->load({game}));
        QVERIFY(PlayerProcess::startEmpty(this)->load({game}));
    }

    void aGameCannotReadOrWriteTheHomeFolder() {
        PALANCA_NEEDS_SANDBOX();
        const QString marks = QDir::home().filePath("marks.txt"); // a test has a home of its own
        writeFile(marks, "10");
        verifyOnlyTheSandboxStops(
            QString("fopen(\"%1\", \"r\") || fopen(\"%1\", \"a\")").arg(marks));
    }

    void aGameCannotChangeTheFolderThatHoldsTheChecks() {
        PALANCA_NEEDS_SANDBOX();
        verifyOnlyTheSandboxStops("fopen(\"game/game.cpp\", \"a\")");
    }

    void theCompilerCannotReadTheHomeFolder() {
        PALANCA_NEEDS_SANDBOX();
        const QString marks = QDir::home().filePath("marks.txt");
        writeFile(marks, "const int MARK = 10;");
        const QByteArray source = Course::source(1, {}, "#include \"" + marks.toUtf8() + '"');
        QVERIFY(std::get<CompileErrors>(Builder::buildAndWait(source.toStdString()))
                    .output.contains("No such file"));
    }

    void aGameDoesNotSeeTheUsersEnvironment() {
        qputenv("PALANCA_TEST_MARKER", "1");
        QCOMPARE(outcomeOf("getenv(\"PALANCA_TEST_MARKER\")", Sandbox::Protection::None), "0");
    }

    void aGameCannotReachAListenerOnThisComputer() {
        PALANCA_NEEDS_SANDBOX();
        const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const auto closer = qScopeGuard([listener] { close(listener); });
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        auto* any = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        QVERIFY(bind(listener, any, size) == 0 && listen(listener, 4) == 0 &&
                getsockname(listener, any, &size) == 0);
        verifyOnlyTheSandboxStops(
            QString("[] { sockaddr_in to{AF_INET, %1, {htonl(INADDR_LOOPBACK)}}; return connect("
                    "socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0; }()")
                .arg(address.sin_port));
    }

    void aGameHasHardLimitsOnMemoryTimeAndProcesses() {
        PALANCA_NEEDS_SANDBOX();
        QCOMPARE(
            outcomeOf("[] { auto most = [](auto of) { rlimit is; getrlimit(of, &is); return "
                      "is.rlim_max; };"
                      "return most(RLIMIT_DATA) > 1536UL << 20 || most(RLIMIT_AS) > 1024UL << 20 ||"
                      "most(RLIMIT_CPU) > 300 || most(RLIMIT_NPROC) > 64; }()",
                      Sandbox::Protection::Bubblewrap),
            "0");
    }

    void aCallIsStoppedAtItsTimeLimit() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("game/game.cpp"),
                  Course::source(1, "poll(nullptr, 0, 100);", "#include <poll.h>"));
        const Sandbox sandbox(whyNoSandbox() ? Sandbox::Protection::None
                                             : Sandbox::Protection::Bubblewrap,
                              std::chrono::seconds(1));
        QCOMPARE(sandbox.call({"run", "./game", "--ticks=9000"}, folder.path()).error().message,
                 "The check was stopped at its limit of 1 s.");
    }
};

PALANCA_TEST(SandboxPosixTest)

} // namespace palanca::test

#include "SandboxPosixTest.moc"
