#include "content/workspace/Progress.h"
#include "content/workspace/SourceFile.h"
#include "support/Disk.h"
#include "support/Test.h"

#include <QDirIterator>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

/// Moving to a folder that holds another copy of the same work.
class MergingTest : public QObject {
    Q_OBJECT

    void put(const QString& name, const QByteArray& bytes, int daysAgo) {
        writeFile(m_disk->filePath(name), bytes);
        QFile file(m_disk->filePath(name));
        QVERIFY(file.open(QIODevice::Append));
        file.setFileTime(QDateTime::currentDateTime().addDays(-daysAgo),
                         QFile::FileModificationTime);
    }
    QByteArrayList allOnTheStick() const {
        QByteArrayList all;
        for (QDirIterator file(stick(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            all << readFile(file.next());
        std::ranges::sort(all);
        return all;
    }
    QString stick() const { return m_disk->filePath("stick"); }

    std::unique_ptr<QTemporaryDir> m_disk;
    const GameFolder m_runner = *GameFolder::find("runner");

private slots:
    void init() { m_disk = std::make_unique<QTemporaryDir>(); }

    void theNewerFileWinsAndTheOtherIsKeptOnce_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("mineIsNewer");
        for (const char* name :
             {"games/runner/game.cpp", "games/runner/cat.png", "win.input", "own/Pong/game.cpp",
              "own/Pong/solutions/a.edits", "received/Leo/maze/game.cpp", "folders/a-1/boom.wav"})
            for (const bool mineIsNewer : {true, false})
                QTest::addRow("%s %d", name, mineIsNewer) << QString(name) << mineIsNewer;
    }
    void theNewerFileWinsAndTheOtherIsKeptOnce() {
        QFETCH(QString, name);
        QFETCH(bool, mineIsNewer);
        put((mineIsNewer ? "home/" : "stick/") + name, "newer", 1);
        put((mineIsNewer ? "stick/" : "home/") + name, "older", 2);
        Workspace workspace(m_disk->filePath("home"));
        for (const char* folder : {"stick", "home", "stick"}) {
            QVERIFY(!workspace.moveTo(m_disk->filePath(folder)));
            QCOMPARE(readFile(stick() + '/' + name), "newer");
            QCOMPARE(allOnTheStick().count("older"), 1);
        }
    }

    void passesAndScoresAddUp() {
        put("home/games/runner/progress.json",
            R"({"page": 5, "best": [90, 40], "exercises": {"a": {"passedWith": "1.cpp"},
                "b": {"steps": [false], "hints": 3}, "c": {"hints": 1}}})",
            1);
        put("stick/games/runner/progress.json",
            R"({"page": 2, "best": [70, 40], "bestChanged": [8], "exercises": {
                "b": {"steps": [true], "passedWith": "2.cpp"}, "c": {"prediction": "Up"}}})",
            2);
        for (const bool isOpen : {false, true}) {
            Workspace workspace(m_disk->filePath("home"));
            std::optional<Progress> progress;
            if (isOpen) progress.emplace(workspace, m_runner);
            QVERIFY(!workspace.moveTo(stick()));
            if (!isOpen) progress.emplace(workspace, m_runner);
            QCOMPARE(progress->page(), 5);
            QCOMPARE(progress->best(Progress::Rules::Original), BestScores({90, 70, 40}));
            QCOMPARE(progress->best(Progress::Rules::Changed), BestScores({8}));
            QVERIFY(progress->exercise("a").passed());
            QVERIFY(progress->exercise("b") == ExerciseRecord({{true}, "2.cpp"}));
            QVERIFY(progress->exercise("c") == ExerciseRecord({{}, "", "Up", 1}));
        }
    }

    void theOpenGameShowsWhicheverCodeIsNewer_data() {
        QTest::addColumn<int>("daysAgo");
        QTest::addColumn<QByteArray>("shown");
        QTest::newRow("the stick's") << 1 << QByteArray("// stick");
        QTest::newRow("mine") << 3 << QByteArray("// home");
    }
    void theOpenGameShowsWhicheverCodeIsNewer() {
        QFETCH(int, daysAgo);
        QFETCH(QByteArray, shown);
        put("home/games/runner/game.cpp", "// home", 2);
        put("stick/games/runner/game.cpp", "// stick", daysAgo);
        Workspace workspace(m_disk->filePath("home"));
        const auto file = std::move(*SourceFile::open(workspace, m_runner));
        QVERIFY(!workspace.moveTo(stick()));
        QCOMPARE(file->document().text(), shown.toStdString());
        QCOMPARE(readFile(file->path()), shown);
        QVERIFY(readFile(file->history().versions().at(0).path) != shown);
    }

    void theFoldersAgreedToInEitherCopyKeepTheirCards() {
        Workspace(stick()).set(settings::trustedFolders, {"/a", "/b"});
        Workspace workspace(m_disk->filePath("home"));
        workspace.set(settings::trustedFolders, {"/b", "/c"});
        QVERIFY(!workspace.moveTo(stick()));
        QCOMPARE(Workspace(stick()).get(settings::trustedFolders), QStringList({"/b", "/c", "/a"}));
    }
};

PALANCA_TEST(MergingTest)
#include "MergingTest.moc"
