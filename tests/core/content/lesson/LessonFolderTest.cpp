#include "content/lesson/Diagram.h"
#include "content/lesson/Teaching.h"
#include "course/exercise/Exercises.h"
#include "studio/FolderReview.h"
#include "support/Course.h"
#include "support/Test.h"

namespace palanca::test {

class LessonFolderTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkIsFollowedOnlyWithinTheFolder() {
        PALANCA_NOT_ON_WINDOWS("Windows has no such links.");
        const Course course;
        writeFile(course.path("private.md"), "## Private\n");
        writeFile(course.game() + "/text.md", "## Public\n");
        QVERIFY(QFile::link(course.path("private.md"), course.game() + "/lesson.en.md"));
        QVERIFY(QFile::link("text.md", course.game() + "/lesson.es.md"));
        QVERIFY(QFile::link("../private.md", course.game() + "/exercises.es.md"));
        const GameFolder game = *GameFolder::open(course.game());

        const Teaching teaching = Teaching::read(game);
        QVERIFY(teaching.english.pages.empty());
        QCOMPARE(teaching.spanish.pages.at(0).title, "Public");
        QVERIFY(teaching.errors.at(0).message.contains("leads out of the game's folder"));
        QVERIFY(Exercises::read(game).error().message.contains("leads out of the game's folder"));
    }

    void aDiagramNamesNoOtherFile() {
        QVERIFY(isSelfContainedSvg("<?xml version='1.0'?><svg><rect width='1'/></svg>"));
        for (const char* svg :
             {"<svg><image href='../a.png'/></svg>",
              "<svg xmlns:s='s'><s:image href='../a.png'/></svg>",
              "<!DOCTYPE svg [<!ENTITY e '&#60;image href=\"../a.png\"/>'>]><svg>&e;</svg>",
              "<?xml-stylesheet type='text/css' href='../a.css'?><svg/>", "\x1f\x8b<svg/>"})
            QVERIFY2(!isSelfContainedSvg(svg), svg);
    }

    void theReviewNamesADiagramThatThePageWouldRefuse() {
        const Course course;
        writeFile(course.game() + "/lesson.en.md", "![a](drawn.svg)\n\n![b](pasted.svg)\n");
        writeFile(course.game() + "/drawn.svg", "<svg><rect width='1'/></svg>");
        writeFile(course.game() + "/pasted.svg", "<svg><image href='a.png'/></svg>");
        QStringList said;
        for (const Error& mistake : FolderReview::mistakesIn(*GameFolder::open(course.game()), {}))
            said << mistake.message;
        QCOMPARE(said.filter("line 3: “pasted.svg” cannot be shown").size(), 1);
        QVERIFY(said.filter("drawn.svg").isEmpty());
    }
};

PALANCA_TEST(LessonFolderTest)

} // namespace palanca::test

#include "LessonFolderTest.moc"
