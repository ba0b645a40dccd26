#include "content/workspace/Learners.h"
#include "content/workspace/Room.h"
#include "content/workspace/Workspace.h"
#include "support/Disk.h"
#include "support/Property.h"
#include "support/Test.h"
#include "system/Files.h"
#include "system/OperatingSystem.h"

using namespace palanca;
using namespace palanca::test;

class SharedComputerTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_disk = std::make_unique<QTemporaryDir>(); }

    void aNameTypedAgainInAnotherWayIsTheSameLearner() {
        const Learners learners(m_disk->path());
        QVERIFY(!learners.isShared());
        const QString folder = learners.findOrAdd("José Muñoz")->folder;
        QVERIFY(learners.isShared());
        QCOMPARE(learners.findOrAdd("  JOSE\u0301   mun\u0303oz ")->folder, folder);
        QCOMPARE(Workspace(folder).get(settings::learner), "José Muñoz");
    }

    void learnersAreListedAlphabeticallyWithUnnamedWorkLast() {
        Workspace(m_disk->path()).set(settings::muted, true);
        const Learners learners(m_disk->path());
        for (const char* name : {"beatriz", "Zoe", "Álvaro"}) QVERIFY(learners.findOrAdd(name));
        QStringList names;
        for (const Learner& learner : learners.here()) names << learner.name;
        QCOMPARE(names, QStringList({"Álvaro", "beatriz", "Zoe", ""}));
    }

    void everyNameGetsItsOwnFolderInsideTheLogin() {
        const auto letter = rc::gen::elementOf(std::string("ab./\\:*"));
        const auto name =
            rc::gen::nonEmpty(rc::gen::resize(4, rc::gen::container<std::string>(letter)));
        QVERIFY(rc::check([&] {
            const QTemporaryDir login;
            const auto names = *rc::gen::resize(6, rc::gen::container<std::set<std::string>>(name));
            for (const std::string& typed : names) {
                const Learner learner = *Learners(login.path()).findOrAdd(typed.c_str());
                RC_ASSERT(QFileInfo(QFileInfo(learner.folder).canonicalFilePath()).path() ==
                          QFileInfo(login.filePath("learners")).canonicalFilePath());
            }
            std::set<std::string> listed;
            for (const Learner& learner : Learners(login.path()).here())
                listed.insert(learner.name.toStdString());
            RC_ASSERT(listed == names);
        }));
    }

    void anEmptyOrEndlessNameIsRefused() {
        const Learners learners(m_disk->path());
        QVERIFY(!learners.findOrAdd("  "));
        QVERIFY(learners.findOrAdd(QString(61, 'a')).error().message.contains("60"));
        QVERIFY(!learners.isShared());
    }

    void workOnAStickIsFollowedAndAnotherLearnersStickIsNot() {
        const Learners learners(m_disk->filePath("login"));
        const QString first = learners.findOrAdd("First")->folder;
        const QString second = learners.findOrAdd("Second")->folder;
        const QString stick = m_disk->filePath("media/USB/Palanca");
        QVERIFY(!Files::write(first + "/games/runner/game.cpp", "mine"));
        QVERIFY(!Workspace(first).moveTo(stick));
        QCOMPARE(*Files::read(Workspace(first).folder() + "/games/runner/game.cpp"), "mine");
        QCOMPARE(Workspace(first).folder(), stick);
        QCOMPARE(Learners::foundIn(m_disk->filePath("media/USB"))->name, "First");
        QCOMPARE(Workspace(second).folder(), second);
        QVERIFY(Workspace(second).moveTo(stick)->message.contains("the work of First"));

        QVERIFY(QDir().rename(m_disk->filePath("media/USB"), m_disk->filePath("pocket")));
        QVERIFY(Workspace(first).loadFailure()->message.contains("USB stick"));
        QVERIFY(!Workspace(second).moveTo(stick));
        QCOMPARE(Workspace(first).folder(), first);
    }

    void theRoomsDefaultsHoldUntilTheLearnerChooses() {
        const Result<Room> room = Room::read(samplePath("room-v1.json"));
        QVERIFY(room->asksName());
        Workspace workspace(m_disk->path());
        workspace.setDefaults(room->defaults());
        QCOMPARE(workspace.get(settings::language), "es");
        QVERIFY(workspace.get(settings::muted));
        QVERIFY(!workspace.get(settings::autoBuild));
        workspace.set(settings::muted, false);
        QVERIFY(!workspace.get(settings::muted));
    }

    void aStoredMoveOfVersion1IsFollowed() {
        QDir(m_disk->path()).mkpath("Documents/Palanca"); // the copy that stayed behind
        QByteArray moves = *Files::read(samplePath("moves-v1.json"));
        moves.replace("/home/learner", m_disk->path().toUtf8());
        QVERIFY(!Files::write(os::settingsFolder() + "/palanca/workspace.json", moves));
        Workspace(m_disk->filePath("stick/Palanca")).set(settings::volume, 5);
        QCOMPARE(Workspace(m_disk->filePath("Documents/Palanca")).get(settings::volume), 5);
    }

    void aMistakeInTheRoomsFileIsNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("key") << QByteArray("{\"mute\": true}") << "nearest name is “muted”";
        QTest::newRow("quotes") << QByteArray("{\"muted\": \"true\"}") << "true or false";
        QTest::newRow("language") << QByteArray("{\"language\": \"fr\"}") << "“language” must";
        QTest::newRow("line") << QByteArray("{\"calm\": true,\n\"muted\": 1}") << "line 2: “muted”";
        QTest::newRow("comma") << QByteArray("{\n\"muted\": true,\n}") << "line 3";
    }
    void aMistakeInTheRoomsFileIsNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QVERIFY(!Files::write(m_disk->filePath("room.json"), text));
        const QString error = Room::read(m_disk->filePath("room.json")).error().message;
        QVERIFY2(error.contains(message) && error.contains("room.json"), qPrintable(error));
    }

private:
    std::unique_ptr<QTemporaryDir> m_disk;
};

PALANCA_TEST(SharedComputerTest)
#include "SharedComputerTest.moc"
