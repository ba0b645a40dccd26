#include "content/workspace/Learners.h"
#include "studio/OpenGame.h"
#include "support/Disk.h"
#include "support/Test.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

/// Whatever cannot be saved waits, and is saved once it can be.
class SavingTest : public QObject {
    Q_OBJECT

    static QString passIn(OpenGame& game) {
        const QString version = game.keepPass("// it passed\n");
        game.progress().changeExercise("coins",
                                       [&](ExerciseRecord& record) { record.version = version; });
        return version;
    }

    const GameFolder m_runner = *GameFolder::find("runner");

private slots:
    void allThatAFullDiskRefusedIsSavedByItselfOnceThereIsRoom() {
        PALANCA_NOT_ON_WINDOWS("No disk can be made full.");
        const QTemporaryDir disk;
        Workspace workspace(disk.path());
        const QString kept = workspace.folderOf(m_runner);
        const auto game = std::move(*OpenGame::open(workspace, m_runner));
        const QSignalSpy caughtUp(&workspace.saver(), &Saver::caughtUp);
        QString version;
        withRoomFor(0, [&] {
            version = passIn(*game);
            game->progress().addScore(Progress::Rules::Original, 50);
            game->document().setValues({{"GRAVITY", 1500}});
            game->file().save();
            workspace.set(settings::volume, 5);
            workspace.keepFile(kept + "/cat.png", "a cat");
        });
        QVERIFY(workspace.saver().failure());
        QVERIFY(game->progress().exercise("coins").passed());

        QTRY_COMPARE_WITH_TIMEOUT(caughtUp.size(), 1, 60'000);
        Workspace later(disk.path());
        QCOMPARE(later.get(settings::volume), 5);
        QCOMPARE(Progress(later, m_runner).exercise("coins").version, version);
        QCOMPARE(Progress(later, m_runner).best(Progress::Rules::Original), BestScores({50}));
        QCOMPARE(readFile(kept + "/history/" + version), "// it passed\n");
        QVERIFY(readFile(kept + "/game.cpp").contains("GRAVITY = 1500;"));
        QCOMPARE(readFile(kept + "/cat.png"), "a cat");
    }

    void aWaitingPassOutlivesItsGameAndFollowsAMove() {
        PALANCA_NOT_ON_WINDOWS("No disk can be made full.");
        const QTemporaryDir disk;
        Workspace workspace(disk.filePath("full"));
        QString version;
        withRoomFor(0, [&] { version = passIn(**OpenGame::open(workspace, m_runner)); });
        QVERIFY(Progress(workspace, m_runner).exercise("coins").passed());
        QVERIFY(!workspace.moveTo(disk.filePath("stick")));
        QVERIFY(!workspace.saver().failure());
        QVERIFY(Progress::peekExercise(workspace, m_runner, "coins").passed());
        QVERIFY(QFile::exists(disk.filePath("stick/games/runner/history/" + version)));
    }

    void aNewLearnerStartsOnAFullDisk() {
        PALANCA_NOT_ON_WINDOWS("No disk can be made full.");
        const QTemporaryDir disk;
        bool started = false;
        withRoomFor(0, [&] { started = bool(Learners(disk.path()).findOrAdd("Ana")); });
        QVERIFY(started);
    }

    void deletedFilesAreWrittenAgain() {
        const QTemporaryDir disk;
        Workspace workspace(disk.path());
        const auto game = std::move(*OpenGame::open(workspace, m_runner));
        workspace.set(settings::volume, 5);
        game->progress().setPage(3);
        game->document().setValues({{"GRAVITY", 1500}});
        QVERIFY(game->file().save());

        QVERIFY(QDir(workspace.folderOf(m_runner)).removeRecursively());
        QVERIFY(QFile::remove(disk.filePath("settings.json")));
        QTRY_VERIFY(QFile::exists(game->file().path()));
        QVERIFY(readFile(game->file().path()).contains("GRAVITY = 1500;"));
        QVERIFY(workspace.saveAll());
        Workspace later(disk.path());
        QCOMPARE(later.get(settings::volume), 5);
        QCOMPARE(Progress(later, m_runner).page(), 3);
    }
};

PALANCA_TEST(SavingTest)
#include "SavingTest.moc"
