#include "CommandLine.h"
#include "support/ScopedVariable.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class TraceCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aJumpIsTracedWithNoCompiler() {
        const ScopedVariable noCompiler("PALANCA_CXX", "no-such-compiler");
        const QTemporaryDir folder;
        const QString input = folder.filePath("jump.input");
        QVERIFY(!Files::write(input, "5 +enter\n10 +space\n"));
        const CommandOutcome outcome = callPalanca({"trace", "runner", "--tick", "10", "--input",
                                                    input, "--set", "JUMP_FORCE=800", "--json"});
        QCOMPARE(outcome.status, 0);
        QStringList jumps;
        for (const auto& step : QJsonDocument::fromJson(outcome.out.toUtf8()).array())
            if (const QJsonObject fields = step.toObject();
                fields["changed"].toObject().value("player.speedY").toDouble() == -800)
                jumps << fields["function"].toString() + QString::number(fields["depth"].toInt());
        QCOMPARE(jumps, QStringList{"jump2"});
    }

    void stateAddsAllOfGame() {
        const CommandOutcome outcome = callPalanca({"run", "runner", "--ticks", "3", "--state"});
        const QJsonValue game = outcome["game"];
        QCOMPARE(game["scene"].toString(), "Title");
        QCOMPARE(game["player"]["feetY"].toDouble(), 300);
        QCOMPARE(game["player"]["ducking"], QJsonValue(false));
        QCOMPARE(game["obstacles"], QJsonValue(QJsonArray()));
    }

    /// The string's end is no step, and the pointers give `n` no other name.
    void aCrashPrintsTheStepsThatLedToIt() {
        const QTemporaryDir folder;
        QVERIFY(!Files::write(folder.filePath("game.cpp"), R"(#include "palanca.h"
#include <string>
struct Game { Game* self = this; int n = 0; int* nowhere = nullptr; };
void count(Game& game) {
    std::string word = "hi";
    game.n += 2;
}
void update(Game& game, const Input&) {
    count(game);
    *game.nowhere = 1;
}
void draw(const Game&, Canvas&) {}
)"));
        const CommandOutcome outcome =
            callPalanca({"trace", folder.path(), "--tick", "1", "--json"});
        QCOMPARE(outcome.out.trimmed(),
                 R"([{"line":9,"function":"update","depth":0,"changed":{}},)"
                 R"({"line":5,"function":"count","depth":1,"changed":{"word":"hi"}},)"
                 R"({"line":6,"function":"count","depth":1,"changed":{"game.n":2}},)"
                 R"({"line":10,"function":"update","depth":0,"changed":{}}])");
        QVERIFY(outcome.err.startsWith("game.cpp:10: "));
        QCOMPARE(outcome.status, 1);
        QVERIFY(callPalanca({"run", folder.path(), "--ticks", "0", "--state"})
                    .out.contains(R"("game":{"self":null,"n":0,"nowhere":null})"));
    }

    void aTickMustBeNamed() {
        QCOMPARE(callPalanca({"trace", "runner"}).status, 2);
        QCOMPARE(callPalanca({"trace", "runner", "--tick", "0"}).status, 2);
    }
};

PALANCA_TEST(TraceCommandTest)
#include "TraceCommandTest.moc"
