#include "content/workspace/Consent.h"
#include "content/workspace/Learners.h"
#include "content/workspace/Progress.h"
#include "support/Disk.h"
#include "support/ScopedVariable.h"
#include "support/Test.h"

#include <QDir>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class RenamedDocumentsTest : public QObject {
    Q_OBJECT

    QString inHome(const QString& name) const { return m_home->filePath(name); }
    void tellTheDesktop(const QString& documents) {
        writeFile(inHome(".config/user-dirs.dirs"),
                  "XDG_DOCUMENTS_DIR=\"$HOME/" + documents.toUtf8() + "\"\n");
    }
    void workIn(const QString& workspace) {
        Workspace(workspace).set(settings::volume, 5);
        writeFile(workspace + "/games/runner/game.cpp", "// mine");
    }

    std::optional<QTemporaryDir> m_home;
    std::optional<ScopedVariable> m_variable;

private slots:
    void initTestCase() { PALANCA_NOT_ON_WINDOWS("A new language renames no folder."); }

    void init() {
        m_home.emplace();
        m_variable.emplace("HOME", m_home->path());
        tellTheDesktop("Documents");
    }
    void cleanup() { m_variable.reset(); }

    void theWorkIsFoundUnderAnyName_data() {
        QTest::addColumn<QString>("desktop");
        QTest::addColumn<QString>("work");
        QTest::newRow("left behind") << "Documentos"
                                     << "Documents/Palanca";
        QTest::newRow("the reverse") << "Documents"
                                     << "Documentos/Palanca";
        QTest::newRow("any language") << "Dokumente"
                                      << "文档/Palanca";
        QTest::newRow("deeper") << "Cloud/Documentos"
                                << "Cloud/Documents/Palanca";
        QTest::newRow("no documents then") << "Documentos"
                                           << "Palanca";
        QTest::newRow("no documents now") << ""
                                          << "Documentos/Palanca";
    }
    void theWorkIsFoundUnderAnyName() {
        QFETCH(QString, desktop);
        QFETCH(QString, work);
        tellTheDesktop(desktop);
        // An earlier release has started once with nothing in it.
        Workspace(Workspace::usualFolder()).set(settings::muted, true);
        workIn(inHome(work));
        QCOMPARE(Workspace::usualFolder(), inHome(work));
    }

    void aSharedLoginIsFoundToo() {
        QVERIFY(Learners(Workspace::usualFolder()).findOrAdd("Ana"));
        tellTheDesktop("Documentos");
        QCOMPARE(Learners(Workspace::usualFolder()).here().at(0).name, "Ana");
    }

    void neitherADownloadNorABackupIsTakenForIt() {
        workIn(inHome("Downloads/Palanca"));
        QCOMPARE(Workspace::usualFolder(), inHome("Documents/Palanca"));
        workIn(inHome("Documents/Palanca"));
        workIn(inHome("Backup/Palanca"));
        QCOMPARE(Workspace::usualFolder(), inHome("Documents/Palanca"));
    }

    void gamesInTheRenamedFolderKeepTheirCardsAndScores() {
        for (const char* name : {"class/pong", "Palanca/own/Maze"})
            writeFile(inHome("Documents/") + name + "/game.cpp", "// a game");
        {
            Workspace before(Workspace::usualFolder());
            const GameFolder pong = *GameFolder::open(inHome("Documents/class/pong"));
            consent::give(before, pong);
            Progress(before, pong).addScore(Progress::Rules::Changed, 7);
            before.set(settings::lastGame, inHome("Documents/Palanca/own/Maze"));
        }
        QVERIFY(QDir().rename(inHome("Documents"), inHome("Documentos")));
        tellTheDesktop("Documentos");
        Workspace after(Workspace::usualFolder());
        const GameFolder pong = *GameFolder::open(inHome("Documentos/class/pong"));
        QVERIFY(consent::covers(after, pong));
        QCOMPARE(Progress(after, pong).best(Progress::Rules::Changed)[0], 7);
        QCOMPARE(after.get(settings::lastGame), inHome("Documentos/Palanca/own/Maze"));
    }

    void aMoveToAStickIsStillFollowed() {
        const QTemporaryDir stick;
        const auto ana = [] { return Learners(Workspace::usualFolder()).findOrAdd("Ana")->folder; };
        QVERIFY(!Workspace(ana()).moveTo(stick.path()));
        QVERIFY(QDir().rename(inHome("Documents"), inHome("Documentos")));
        QCOMPARE(Workspace(ana()).folder(), stick.path());
    }
};

PALANCA_TEST(RenamedDocumentsTest)
#include "RenamedDocumentsTest.moc"
