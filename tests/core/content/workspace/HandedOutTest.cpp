#include "content/workspace/Consent.h"
#include "content/workspace/Learners.h"
#include "course/classroom/Packing.h"
#include "studio/OpenGame.h"
#include "support/Disk.h"
#include "support/Test.h"

#include <QDir>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

/// One folder from a teacher, which everyone on a login can write to.
class HandedOutTest : public QObject {
    Q_OBJECT

    QString folderOf(const QString& learner) const {
        return Learners(m_disk->filePath("login")).findOrAdd(learner)->folder;
    }
    std::unique_ptr<OpenGame> openIn(Workspace& workspace) const {
        return std::move(*OpenGame::open(workspace, m_game));
    }
    /// Settings that name the folder by its path.
    void takeSample(const QString& sample, const QString& workspace) const {
        writeFile(workspace + "/settings.json",
                  readFile(samplePath(sample)).replace("/home/learner/pong", m_game.path.toUtf8()));
    }

    std::unique_ptr<QTemporaryDir> m_disk;
    GameFolder m_game;

private slots:
    void init() {
        m_disk = std::make_unique<QTemporaryDir>();
        writeFile(m_disk->filePath("pong/game.cpp"), "// to do\n");
        m_game = *GameFolder::open(m_disk->filePath("pong"));
    }

    void eachLearnerHasACopyOfTheirOwnAndHandsThatIn() {
        Workspace ana(folderOf("Ana"));
        consent::give(ana, m_game);
        openIn(ana)->document().setText("// Ana's answer\n");
        QCOMPARE(openIn(ana)->assetFolders().first(), ana.folderOf(m_game));
        QCOMPARE(openIn(ana)->document().text(), "// Ana's answer\n");
        QCOMPARE(Packing::pack(ana, {m_game}, "Ana")->games.at(0).source(), "// Ana's answer\n");

        Workspace leo(folderOf("Leo"));
        QCOMPARE(openIn(leo)->document().text(), "// to do\n");
        Workspace nameless(m_disk->filePath("login"));
        openIn(nameless)->document().setText("// nobody's answer\n");
        QCOMPARE(readFile(m_game.sourcePath()), "// to do\n");
    }

    void aCopyFollowsItsFolderToANewName() {
        Workspace ana(folderOf("Ana"));
        consent::give(ana, m_game);
        openIn(ana)->document().setText("// Ana's answer\n");
        QVERIFY(QDir().rename(m_game.path, m_disk->filePath("week 1")));
        m_game = *GameFolder::open(m_disk->filePath("week 1"));
        consent::give(ana, m_game);
        QCOMPARE(openIn(ana)->document().text(), "// Ana's answer\n");
    }

    void answersThatWereSavedInTheFolderBecomeTheLearnersCopy() {
        Workspace ana(folderOf("Ana"));
        writeFile(m_game.sourcePath(), "// Ana's answer\n");
        writeFile(ana.folderOf(m_game) + "/original.cpp", "// to do\n");
        for (const char* inFolder : {"// Ana's answer\n", "// Ana's answer\n", "// to do\n"}) {
            writeFile(m_game.sourcePath(), inFolder);
            const auto game = openIn(ana);
            QCOMPARE(game->document().text(), "// Ana's answer\n");
            QCOMPARE(game->document().original(), "// to do\n");
            QCOMPARE(game->file().latestOriginal(), "// to do\n");
        }
    }

    void consentEndsWhenAnyOfTheCodeChangesButTheCardStays() {
        Workspace ana(folderOf("Ana"));
        for (const char* name : {"game.cpp", "bot.cpp", "checks.cpp"}) {
            consent::give(ana, m_game);
            writeFile(m_game.file("lesson.en.md"), name);
            QVERIFY(consent::covers(ana, m_game));
            const auto game = openIn(ana); // a copy shows nothing of the change
            writeFile(m_game.file(name), "// other code\n");
            game->document().setText(name);
            QVERIFY(game->file().save());
            QVERIFY(consent::isOutdated(Workspace(ana.folder()), m_game));
            QCOMPARE(consent::games(ana).size(), 1U);
        }
    }

    void consentThatNamesNoCodeKeepsTheCardAndIsAskedForAgain() {
        takeSample("settings-v1.json", m_disk->filePath("old"));
        const Workspace workspace(m_disk->filePath("old"));
        QCOMPARE(consent::games(workspace).size(), 1U);
        QVERIFY(!consent::covers(workspace, m_game) && !consent::isOutdated(workspace, m_game));
    }

    void storedConsentAndAnAuthorsChoiceHold() {
        takeSample("settings-v1-author.json", m_disk->filePath("author"));
        Workspace workspace(m_disk->filePath("author"));
        QVERIFY(consent::covers(workspace, m_game));
        openIn(workspace)->document().setText("// better\n");
        QCOMPARE(readFile(m_game.sourcePath()), "// better\n");
        QVERIFY(consent::covers(workspace, m_game));
    }
};

PALANCA_TEST(HandedOutTest)
#include "HandedOutTest.moc"
