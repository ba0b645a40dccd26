#include "content/lesson/CommentCatalogue.h"
#include "content/lesson/Lesson.h"
#include "content/lesson/TryLinks.h"
#include "support/Test.h"

using namespace palanca;

class LessonFormatTest : public QObject {
    Q_OBJECT

private slots:
    void headingsStartPagesExceptInsideCode() {
        const Lesson lesson = Lesson::parse(
            "# Genre\nIntro\n## [The `jump`](code:jump)\n```\n## not a page\n```\n"
            "## [Sliders](sliders:)\n### Air\n- [G](slider:top) Pulls\n  you down.\n");
        QCOMPARE(lesson.pages.size(), 2U);
        QCOMPARE(lesson.pages[1].title, "The jump");
        QCOMPARE(lesson.pageOf("jump"), 1);
        QCOMPARE(lesson.pageOf(""), -1);
        QVERIFY(lesson.pages[1].markdown.contains("## not a page"));
        QCOMPARE(lesson.sliders.at(0).group + '/' + lesson.sliders.at(0).help,
                 "Air/Pulls you down.");
    }

    void onlyWholeStockCommentsAreSwapped() {
        const auto catalogue = CommentCatalogue::parse("version 1\n\nen Jump\nes Salta\n", "c.txt");
        QCOMPARE(catalogue->toSpanish("f(\"// Jump\"); // Jump\n// Jump high\n/* Jump */\n"),
                 "f(\"// Jump\"); // Salta\n// Jump high\n/* Jump */\n");
    }

    void aMistakeInTheCatalogueIsNamedWithItsLine() {
        QVERIFY(CommentCatalogue::parse("en A\nes X\nen B\nes X\n", "c.txt")
                    .error()
                    .message.startsWith("c.txt, line 4:"));
        QVERIFY(CommentCatalogue::parse("en A\nen B\n", "c.txt")
                    .error()
                    .message.startsWith("c.txt, line 2:"));
        QVERIFY(!CommentCatalogue::parse("en A\nes X \\\n", "c.txt"));
    }

    void aTrialGoesBackToTheLearnersOwnValues() {
        SourceDocument document("const int A = 1, B = 2;", "const int A = 5, B = 2;");
        TryLinks trials(document);
        QVERIFY(!trials.toggle("try:A=9"));
        document.setValues({{"B", 3}});
        QVERIFY(trials.isOn("try:A=9") && !trials.toggle("try:A=9"));
        QCOMPARE(document.text(), "const int A = 5, B = 3;");
        QVERIFY(trials.toggle("try:C=1").value_or(Error{}).message.contains("“C”"));
    }
};

PALANCA_TEST(LessonFormatTest)
#include "LessonFormatTest.moc"
