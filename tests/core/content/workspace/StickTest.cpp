#include "content/workspace/Consent.h"
#include "content/workspace/Learners.h"
#include "content/workspace/Progress.h"
#include "content/workspace/SourceFile.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QSignalSpy>

using namespace palanca;

/// A learner's work on a USB stick, which gets pulled out and forgotten.
class StickTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_disk = std::make_unique<QTemporaryDir>();
        m_home = Learners(m_disk->filePath("login")).findOrAdd("First")->folder;
        m_stick = m_disk->filePath("USB/Palanca");
        QVERIFY(!Files::write(m_home + "/own/Pong/game.cpp", "// first"));
    }

    void recordingsCapturesAndPicturesComeAlong() {
        const QStringList names{"Pong.txt", "win.input", "captures/a.gif", "own/Pong/cat.png",
                                "received/Second/maze/game.cpp"};
        for (const QString& name : names) QVERIFY(!Files::write(m_home + '/' + name, "kept"));
        QVERIFY(!Workspace(m_home).moveTo(m_stick));
        for (const QString& name : names)
            QVERIFY2(QFile::exists(m_stick + '/' + name), qPrintable(name));
        QCOMPARE(Learners::makerOf(pongIn(m_stick).path)->folder, m_stick);
        QVERIFY(!Learners::makerOf(m_stick + "/received/Second/maze"));
    }

    void aTypedNameFindsItsStickOnAnotherComputer() {
        QVERIFY(!Workspace(m_home).moveTo(m_stick));
        const Learners wiped(m_disk->filePath("another login"));
        QCOMPARE(wiped.findOrAdd("first", {*Learners::foundIn(m_stick)})->folder, m_stick);
        QVERIFY(wiped.here().empty());
    }

    void aChangedNameKeepsItsWorkAndConsentAndTakesNobodyElses() {
        const Learners learners(m_disk->filePath("login"));
        QVERIFY(learners.findOrAdd("Second"));
        QVERIFY(!Files::write(m_disk->filePath("maze/game.cpp"), "// from a friend"));
        const GameFolder maze = *GameFolder::open(m_disk->filePath("maze"));
        {
            Workspace workspace(m_home);
            consent::give(workspace, maze);
            Progress(workspace, maze).addScore(Progress::Rules::Changed, 7);
            QVERIFY(!workspace.moveTo(m_stick));
            QVERIFY(learners.rename(workspace, " second")->message.contains("“Second”"));
            QVERIFY(learners.rename(workspace, " "));
            QVERIFY(!learners.rename(workspace, "FIRST"));
            QVERIFY(!learners.rename(workspace, " Ana  Ruiz"));
        }
        Workspace workspace(learners.findOrAdd("ana ruiz")->folder);
        QCOMPARE(learners.here().size(), 2U);
        QCOMPARE(workspace.folder(), m_stick);
        QVERIFY(consent::covers(workspace, maze));
        QCOMPARE(Progress(workspace, maze).best(Progress::Rules::Changed)[0], 7);
    }

    void aNameChangedOnAnotherComputerStillFindsItsStick() {
        QVERIFY(!Workspace(m_home).moveTo(m_stick));
        {
            Workspace elsewhere(m_stick);
            QVERIFY(!Learners(m_disk->filePath("another login")).rename(elsewhere, "Ana"));
        }
        QCOMPARE(Workspace(m_home).folder(), m_stick);
        QCOMPARE(Workspace(m_home).get(settings::learner), "Ana");
    }

    void aClassmateWithAFormerNameIsSomeoneElse() {
        Workspace renamed(m_disk->filePath("first"));
        renamed.renameLearner("Ana");
        renamed.renameLearner("Ana Ruiz");
        QVERIFY(!renamed.moveTo(m_stick));
        Workspace classmate(m_disk->filePath("second"));
        classmate.renameLearner("Ana");
        QVERIFY(classmate.moveTo(m_stick));
        QVERIFY(!classmate.moveTo(m_disk->filePath("another stick")));
        QVERIFY(renamed.moveTo(classmate.folder()));
    }

    void anOpenGameComesAlongWithItsScoresAndUnsavedCode() {
        Workspace workspace(m_home);
        workspace.set(settings::lastGame, pongIn(m_home).path);
        Progress progress(workspace, pongIn(m_home));
        const auto file = SourceFile::open(workspace, pongIn(m_home));
        (*file)->document().setText("// unsaved");
        QVERIFY(!workspace.moveTo(m_stick));
        progress.addScore(Progress::Rules::Changed, 7);
        QCOMPARE(*Files::read(m_stick + "/own/Pong/game.cpp"), "// unsaved");
        QCOMPARE(Progress(workspace, pongIn(m_stick)).best(Progress::Rules::Changed)[0], 7);
        QCOMPARE(Workspace(m_home).get(settings::lastGame), pongIn(m_stick).path);
    }

    void aPulledStickIsNoticedAndSavedToOnceItIsBack() {
        QVERIFY(!Workspace(m_home).moveTo(m_stick));
        Workspace workspace(m_home);
        const auto file = SourceFile::open(workspace, pongIn(m_stick));
        const QSignalSpy failures(&workspace.saver(), &Saver::failed);
        pullOut();
        (*file)->document().setText("// second");
        QVERIFY(!(*file)->save());
        workspace.set(settings::volume, 5);
        QCOMPARE(failures.size(), 2);
        plugIn();
        QVERIFY((*file)->save());
        QCOMPARE(*Files::read(m_stick + "/own/Pong/game.cpp"), "// second");
    }

    void aGameOfALostStickIsSavedElsewhereAsTheLearnersOwn() {
        QVERIFY(!Workspace(m_home).moveTo(m_stick));
        Workspace workspace(m_home);
        const auto file = SourceFile::open(workspace, pongIn(m_stick));
        pullOut();
        (*file)->document().setText("// second");
        const QString other = m_disk->filePath("other");
        QVERIFY(!workspace.moveTo(other));
        QCOMPARE(*Files::read(other + "/own/Pong/game.cpp"), "// second");
        QCOMPARE(Workspace(m_home).folder(), other);
    }

    void workDoneWithoutTheStickReachesItAndTheOlderCodeIsKept() {
        QVERIFY(!Workspace(m_home).moveTo(m_stick));
        pullOut();
        QCOMPARE(Workspace(m_home).folder(), m_home);
        QVERIFY(!Files::write(m_home + "/own/Pong/game.cpp", "// meanwhile"));
        QVERIFY(!Files::write(m_home + "/own/Maze/game.cpp", "// new"));
        plugIn();
        const Workspace workspace(m_stick);
        QVERIFY(workspace.loadFailure()->message.contains("History"));
        QCOMPARE(*Files::read(m_stick + "/own/Maze/game.cpp"), "// new");
        QCOMPARE(*Files::read(m_stick + "/own/Pong/game.cpp"), "// meanwhile");
        const History history(workspace.folderOf(pongIn(m_stick)) + "/history");
        QCOMPARE(*Files::read(history.versions().at(0).path), "// first");

        QVERIFY(QDir(m_stick + "/own/Maze").removeRecursively());
        QVERIFY(!Workspace(m_home).loadFailure());
        QVERIFY(!QFile::exists(m_stick + "/own/Maze"));
    }

private:
    static GameFolder pongIn(const QString& workspace) {
        return *GameFolder::open(workspace + "/own/Pong");
    }
    void pullOut() { QVERIFY(QDir().rename(m_disk->filePath("USB"), m_disk->filePath("pocket"))); }
    void plugIn() { QVERIFY(QDir().rename(m_disk->filePath("pocket"), m_disk->filePath("USB"))); }

    std::unique_ptr<QTemporaryDir> m_disk;
    QString m_home;
    QString m_stick;
};

PALANCA_TEST(StickTest)
#include "StickTest.moc"
