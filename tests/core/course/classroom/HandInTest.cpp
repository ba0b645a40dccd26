#include "AnyZip.h"
#include "content/workspace/Consent.h"
#include "content/workspace/History.h"
#include "content/workspace/Progress.h"
#include "course/classroom/Packing.h"
#include "course/classroom/Unpacking.h"
#include "support/Course.h"
#include "support/Disk.h"
#include "support/Property.h"
#include "support/Test.h"

#include <QDirIterator>

namespace palanca::test {
namespace {

FileSet everyFileIn(const QString& folder) {
    FileSet files;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files[QDir(folder).relativeFilePath(path)] = readFile(path);
    }
    return files;
}

} // namespace

class HandInTest : public QObject {
    Q_OBJECT

    const GameFolder m_runner = *GameFolder::find("runner");
    const QByteArray m_withPicture = Course::source(1, {}, "const char* FACE = \"niño.png\";");

    /// An edited stock game with an exercise passed, a game of her own, and a recording.
    HandIn packedAtSchool(const Course& course) {
        Workspace school(course.path("school"));
        const QString kept = school.folderOf(m_runner);
        writeFile(kept + "/game.cpp", "// at school\n");
        const History history(kept + "/history");
        history.keep("// it passed\n", History::Reason::Passed);
        Progress(school, m_runner).changeExercise("coins", [&history](ExerciseRecord& record) {
            record.version = QFileInfo(history.versions().front().path).fileName();
            record.prediction = "¿Más rápido?";
            record.hintsOpened = 2;
        });
        const QString own = school.ownFolder() + "/piñata";
        writeFile(own + "/game.cpp", m_withPicture);
        writeFile(own + "/niño.png", QByteArray("\x89PNG\0\1", 6));
        writeFile(school.folder() + "/salto.txt", "# ticks 9\nversion 1\n");
        writeFile(school.folder() + "/diary.txt", "Not a recording");
        return *HandIn::read(
            course.handIn(*Packing::pack(school, Packing::gamesOf(school), "Inés Núñez")));
    }

private slots:
    void anotherComputerGetsCodeAssetsProgressAndRecordings() {
        const Course course;
        const HandIn work = packedAtSchool(course);
        QCOMPARE(work.learner, "Inés Núñez");
        Workspace home(course.path("home"));
        const Result<unpacking::Restored> restored = unpacking::asOwn(home, work);
        QVERIFY(restored);
        QCOMPARE(restored->games.size(), 2U);
        QVERIFY(restored->besideMine.empty());

        QCOMPARE(readFile(home.folderOf(m_runner) + "/game.cpp"), "// at school\n");
        const ExerciseRecord record = Progress(home, m_runner).exercise("coins");
        QCOMPARE(record.prediction, "¿Más rápido?");
        QCOMPARE(record.hintsOpened, 2);
        QCOMPARE(readFile(home.folderOf(m_runner) + "/history/" + record.version),
                 "// it passed\n");
        QCOMPARE(readFile(restored->games[1].file("niño.png")), QByteArray("\x89PNG\0\1", 6));
        QVERIFY(consent::covers(home, restored->games[1]));
        QVERIFY(QFile::exists(home.folder() + "/salto.txt"));
        QVERIFY(!QFile::exists(home.folder() + "/diary.txt"));
    }

    void restoringOverwritesNothingAndTwiceAddsNothing() {
        const Course course;
        const HandIn work = packedAtSchool(course);
        Workspace home(course.path("home"));
        writeFile(home.folderOf(m_runner) + "/game.cpp", "// at home\n");
        writeFile(home.ownFolder() + "/piñata/game.cpp", "// another piñata\n");
        writeFile(home.folder() + "/salto.txt", "# ticks 1\n");
        const FileSet before = everyFileIn(home.folder());

        const Result<unpacking::Restored> restored = unpacking::asOwn(home, work);
        const FileSet after = everyFileIn(home.folder());
        QVERIFY(std::ranges::includes(after, before));
        const GameFolder copy = restored->besideMine.at(0);
        QCOMPARE(readFile(copy.sourcePath()), "// at school\n");
        QCOMPARE(readFile(copy.file("lesson.es.md")), readFile(m_runner.file("lesson.es.md")));
        QCOMPARE(Progress(home, copy).exercise("coins").hintsOpened, 2);
        QCOMPARE(readFile(restored->games[1].sourcePath()), m_withPicture);
        QCOMPARE(restored->games[1].id, "piñata");
        QVERIFY(after.contains("salto-2.txt"));

        QVERIFY(unpacking::asOwn(home, work));
        QVERIFY(everyFileIn(home.folder()) == after);
    }

    void aGameWithAMistakeInItsManifestStillTravels() {
        const Course course;
        const Workspace school(course.path("school"));
        writeFile(school.ownFolder() + "/pong/game.cpp", Course::source());
        writeFile(school.ownFolder() + "/pong/game.json", "{,}");
        const Result<HandIn> work = Packing::pack(school, Packing::gamesOf(school), "A");
        QVERIFY(work);
        const auto restored = unpacking::asOwn(Workspace(course.path("home")), *work);
        QVERIFY(restored);
        QCOMPARE(readFile(restored->games.at(0).sourcePath()), Course::source());
    }

    void aClassmatesGameIsNotHandedInAsOnesOwn() {
        const Course course;
        Workspace mine(course.path("mine"));
        mine.set(settings::learner, "Me");
        const HandIn theirs = Course::workOf("../../Them", Course::source());
        const GameFolder received = *unpacking::asReceived(mine, theirs, theirs.games[0]);
        QVERIFY(received.isInside(mine.receivedFolder()));
        QVERIFY(!consent::covers(mine, received));
        consent::give(mine, received);
        QVERIFY(consent::covers(Workspace(mine.folder()), received));
        QVERIFY(Packing::pack(mine, Packing::gamesOf(mine), "Me")
                    .error()
                    .message.contains("nothing to hand in"));
    }

    void aHostileArchiveIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const char* target, const char* reason) {
            QTest::newRow(name) << QByteArray(name) << QByteArray(target) << QString(reason);
        };
        row("games/a/../../../out.cpp", "", "a file named");
        row("/out.cpp", "", "a file named");
        row("C:out.cpp", "", "a file named");
        row("games/a/up", "../../..", "a link");
        row("GAMES/A/GAME.CPP", "", "two files");
    }
    void aHostileArchiveIsRefusedByName() {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, target);
        QFETCH(QString, reason);
        const QTemporaryDir folder;
        writeAnyZip(folder.filePath("x"), {{"games/a/game.cpp", "x"}, {name, {}, target}});
        const QString message = HandIn::read(folder.filePath("x")).error().message;
        QVERIFY2(message.contains(reason) && message.contains(name), qPrintable(message));
    }

    void aSmallFileCannotUnpackPastTheLimits() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("x");
        const QByteArray zeros(33 << 20, '\0');
        writeAnyZip(path, {{"a", zeros}, {"b", zeros}});
        QVERIFY(QFileInfo(path).size() < 1 << 20);
        QCOMPARE(HandIn::read(path).error().message, "It is past the limit of 64 MiB.");

        std::vector<ZipEntry> many;
        for (int i = 0; i <= 2000; i++) many.push_back({QByteArray::number(i)});
        writeAnyZip(path, many);
        QCOMPARE(HandIn::read(path).error().message, "It is past the limit of 2000 files.");
    }

    void aDamagedFileIsRefusedOrGivesTheSameCode() {
        const Course course;
        const QByteArray whole = readFile(course.handIn(Course::workOf("A", Course::source())));
        QVERIFY(rc::check([&] {
            QByteArray bytes = whole;
            const int place = anyInt(0, int(whole.size()) - 1);
            if (anyInt(0, 3) == 0)
                bytes.truncate(place);
            else
                bytes[place] = char(bytes[place] ^ anyInt(1, 255));
            writeFile(course.path("damaged"), bytes);
            const Result<HandIn> read = HandIn::read(course.path("damaged"));
            if (read) RC_ASSERT(read->games.at(0).source() == Course::source());
        }));
    }

    void aNewerFormatAsksForAnUpdate() {
        const QTemporaryDir folder;
        writeAnyZip(folder.filePath("x"), {{"hand-in.json", "{\"version\": 2}"}});
        QVERIFY(HandIn::read(folder.filePath("x")).error().message.contains("newer Palanca"));
    }

    void theSampleOfVersionOneOpens() {
        const Result<HandIn> sample = HandIn::read(samplePath("hand-in-v1.palanca"));
        QVERIFY(sample);
        QCOMPARE(sample->learner, "Alumna de prueba");
        const HandedGame& game = sample->games.at(0);
        QCOMPARE(game.stock()->path, m_runner.path);
        QCOMPARE(game.record("high-jump").prediction, "El doble");
        QVERIFY(game.passedVersion("high-jump")->contains("1020"));
        QVERIFY(sample->recordings.contains("runner.txt"));
    }
};

PALANCA_TEST(HandInTest)

} // namespace palanca::test

#include "HandInTest.moc"
