#include "course/classroom/Packing.h"
#include "content/workspace/Consent.h"
#include "course/classroom/Unpacking.h"
#include "engine/render/AssetFile.h"
#include "support/Course.h"
#include "support/Test.h"

#include <QScopeGuard>

#include <clocale>

using namespace palanca;
using namespace palanca::test;

class PackingTest : public QObject {
    Q_OBJECT

    static void scatter(const QString& folder, const QStringList& names) {
        for (const QString& name : names) writeFile(folder + '/' + name, name.toUtf8());
    }

    static QStringList namesIn(const FileSet& files) {
        QStringList names;
        for (const auto& file : files) names << file.first;
        return names;
    }

    static HandIn handedIn(const Course& course, const Workspace& workspace) {
        const HandIn work = orAbandon(Packing::pack(workspace, Packing::gamesOf(workspace), "Ana"));
        return orAbandon(HandIn::read(course.handIn(work)));
    }

private slots:
    void aFolderGivesOnlyWhatItsGameUses() {
        const Course course;
        const Workspace school(course.path("school"));
        const QString folder = school.ownFolder() + "/pong";
        QStringList used{"a/b/c/deep.png",   "arc one.svg", "art/ball.png", "bot.cpp",
                         "card.txt",         "hit 07.wav",  "macro.wav",    "raw.png",
                         "walk1.png",        "walk12.png",  "jump.input",   "hop.input",
                         "solutions/a.edits"};
        scatter(folder, used);
        scatter(folder,
                {"notes.txt", "notes.md", "passwords.json", "photo.png", "old.png", "ball.png",
                 "exam/game.cpp", "other.cpp", "one.svg", "walker.png", "../outside.png"});
        writeFile(folder + "/game.cpp",
                  "#define BEEP \"macro.wav\"\n"
                  "// canvas.picture(\"old.png\", box);\n"
                  "auto names = {\"./art/ball.png\", \"a/b/c/deep.png\", \"../outside.png\"};\n"
                  "auto raw = R\"(raw.png)\";\n"
                  "auto step = \"walk\" + std::to_string(n) + \".png\";\n"
                  "auto hit = snprintf(name, 20, \"hit %02d.wav\", n);\n");
        writeFile(folder + "/game.json", R"({"version": 1, "card": {"recording": "card.txt"}})");
        writeFile(
            folder + "/lesson.es.md",
            "![](arc%20one.svg) [a](experiment:jump.input?tick=1) [b](value:x?input=hop.input)");
        writeFile(school.folder() + "/DIARY.TXT", "Not a recording");

        const HandIn work = handedIn(course, school);
        used << "game.cpp"
             << "game.json"
             << "lesson.es.md";
        used.sort();
        QCOMPARE(namesIn(work.games.at(0).files), used);
        QVERIFY(work.recordings.empty());
    }

    void everyFormatGoesAlongInAnyCapitalsAndAccents() {
        const Course course;
        const Workspace school(course.path("school"));
        const QString kept = school.folderOf(*GameFolder::find("runner"));
        scatter(kept,
                {"Cancio\u0301n.MP3", "a.ogg", "b.JPG", "c.webp", "d.gif", "e.bmp", "me.jpg"});
        writeFile(
            kept + "/game.cpp",
            R"(canvas.music("canción.mp3"); f("a.ogg", "b.jpg", "c.webp", "d.gif", "e.bmp");)");
        QCOMPARE(
            namesIn(handedIn(course, school).games.at(0).files),
            QStringList({"Canción.MP3", "a.ogg", "b.JPG", "c.webp", "d.gif", "e.bmp", "game.cpp"}));
    }

    void aStockGameLeavesItsReplacedAndUnusedPicturesBehind() {
        const Course course;
        const Workspace school(course.path("school"));
        const QString kept = school.folderOf(*GameFolder::find("runner"));
        scatter(kept, {"hero.png", "coin.png", "me.png", "replaced/20261201-hero.png", "todo.txt"});
        writeFile(kept + "/game.cpp", "auto hero = \"hero.png\";");
        writeFile(kept + "/history/1.passed.cpp", "auto coin = \"coin.png\";");
        writeFile(kept + "/history/2.worked.cpp", "auto me = \"me.png\";");
        const HandedGame game = handedIn(course, school).games.at(0);
        QCOMPARE(namesIn(game.files), QStringList({"coin.png", "game.cpp", "hero.png"}));
        QCOMPARE(namesIn(game.kept), QStringList{"history/1.passed.cpp"});
    }

    void whatWasOnlyOpenedStaysBehind() {
        const Course course;
        Workspace school(course.path("school"));
        school.set(settings::learner, "Ana");
        const GameFolder folder = orAbandon(GameFolder::open(course.game()));
        consent::give(school, folder);
        const QString kept = school.folderOf(folder);
        writeFile(kept + "/progress.json", R"({"version": 1, "page": 2, "best": [7]})");
        writeFile(school.folder() + "/games/snake/progress.json",
                  R"({"version": 1, "hung": false})");
        writeFile(school.folder() + "/games/runner/progress.json",
                  R"({"version": 1, "best": [7]})");
        const auto idsHandedIn = [&] {
            QStringList ids;
            for (const HandedGame& game : handedIn(course, school).games) ids << game.id;
            return ids;
        };
        QCOMPARE(idsHandedIn(), QStringList{"runner"});

        writeFile(kept + "/game.cpp", Course::source(2));
        QCOMPARE(idsHandedIn(), QStringList({"runner", "paseo"}));
        writeFile(kept + "/game.cpp", Course::source());
        QCOMPARE(idsHandedIn(), QStringList{"runner"});
        writeFile(kept + "/progress.json", R"({"exercises": {"faster": {"prediction": "Yes"}}})");
        QCOMPARE(idsHandedIn(), QStringList({"runner", "paseo"}));
    }

    void badlyNamedPicturesTravelTwiceAndTheGameStillFindsThem() {
        PALANCA_NOT_ON_WINDOWS("Windows allows no such names.");
        const Course course;
        const QStringList names{
            "Captura 10:15:02.png", "Captura 10?15?02.png", "CON.png", "Hero.png", "hero.png",
            "drago\u0301n.png"};
        const Workspace school(course.path("school"));
        scatter(school.ownFolder() + "/aux", names);
        writeFile(school.ownFolder() + "/aux/game.cpp",
                  ('"' + names.join("\", \"") + '"').toUtf8());
        writeFile(school.folder() + "/10:15.TXT", "# ticks 9\n");

        const Workspace home(course.path("home"));
        QVERIFY(unpacking::asOwn(home, handedIn(course, school)));
        const HandIn again = handedIn(course, home);
        QCOMPARE(namesIn(again.recordings), QStringList{"10_15.TXT"});
        const GameFolder game = orAbandon(unpacking::asReceived(school, again, again.games.at(0)));
        QVERIFY(game.path.endsWith("/aux_"));
        for (const QString& name : names)
            QCOMPARE(std::get<QByteArray>(readAsset(game.path, name, 99)), name.toUtf8());
    }

    void accentsSurviveAnyLocaleAtEitherEnd() {
        const Course course;
        const QByteArray before = std::setlocale(LC_ALL, nullptr);
        const auto restore = qScopeGuard([&before] { std::setlocale(LC_ALL, before.constData()); });
        const FileSet files{{"piñata/dragón.png", "x"}};
        for (const char* writer : {"C", isOnWindows() ? ".1252" : "C.UTF-8"}) {
            for (const char* reader : {"C", isOnWindows() ? ".1252" : "C.UTF-8"}) {
                QVERIFY(std::setlocale(LC_ALL, writer));
                QVERIFY(!Archive::write(course.path("zip"), files));
                constexpr int utf8Flag = 8; // in the eighth byte; Windows goes by it
                QVERIFY(readFile(course.path("zip")).at(7) & utf8Flag);
                QVERIFY(std::setlocale(LC_ALL, reader));
                QVERIFY(orAbandon(Archive::read(course.path("zip"))) == files);
            }
        }
    }
};

PALANCA_TEST(PackingTest)
#include "PackingTest.moc"
