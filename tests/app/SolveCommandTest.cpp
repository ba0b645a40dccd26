#include "CommandLine.h"
#include "support/LearnerGames.h"
#include "support/Test.h"
#include "support/TinyGame.h"
#include "system/Files.h"

#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class SolveCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved() const { return m_folder.filePath("found.input"); }
    CommandOutcome solve(const std::string& source, const QString& options) const {
        QFile::remove(saved());
        if (Files::write(m_folder.filePath("game.cpp"), source)) return {};
        return callPalanca(QStringList{"solve", m_folder.path(), "--save", saved()} +
                           options.split(' '));
    }
    CommandOutcome replay() const {
        return callPalanca({"run", m_folder.path(), "--input", saved()});
    }

private slots:
    void aWinIsSavedAsARecordingThatRunReplays() {
        for (const char* source : {riddleGame, moleGame}) {
            const CommandOutcome answer = solve(source, "--find win --seconds 600 --seed 7 --json");
            QCOMPARE(answer.status, 0);
            QCOMPARE(answer.err, ""); // no progress bar away from a terminal
            QCOMPARE(answer["found"], "won");
            const CommandOutcome end = replay();
            QCOMPARE(end["scene"], "won");
            QCOMPARE(end["tick"], answer["ticks"]);
        }
    }

    void aFaultIsNamedAndItsRecordingStopsTheGame() {
        const TinyGame game{.fields = "List<int, 3> shots;",
                            .update = "if (input.space.pressed) game.shots.add(1);"};
        const CommandOutcome answer = solve(game.source(), "--seconds 600 --json");
        QCOMPARE(answer.status, 1);
        QCOMPARE(answer["found"], "fault");
        QCOMPARE(answer["fault"]["line"], 9);
        const CommandOutcome end = replay();
        QCOMPARE(end.status, 1);
        QVERIFY(end.err.contains(QString("game.cpp:9: at tick %1:").arg(answer["ticks"].toInt())));
    }

    void findingNothingSaysForHowLongItLooked() {
        const CommandOutcome answer = solve(gapGame, "--set GAP=400 --seconds 1 --json");
        QCOMPARE(answer.status, 0);
        QVERIFY(answer["found"].isNull());
        QVERIFY(answer["message"].toString().contains("win was not found in 1 second."));
        QVERIFY(!QFile::exists(saved()));
    }

    void aWrongCallIsRefused() {
        for (const char* options : {"--seconds 0", "--find gold", "--seed x", "--set NONE=1"})
            QCOMPARE(solve(gapGame, options).status, 2);
    }
};

PALANCA_TEST(SolveCommandTest)
#include "SolveCommandTest.moc"
