#include "StockRows.h"
#include "content/lesson/CodePlace.h"
#include "content/lesson/Teaching.h"
#include "content/lesson/TryLinks.h"
#include "support/Captures.h"
#include "support/Disk.h"
#include "support/GameRun.h"
#include "support/Test.h"
#include "syntax/tree/Tokens.h"

#include <QFile>

using namespace palanca;
using namespace palanca::test;

namespace {

QString wholeProse(const Lesson& lesson) {
    QString prose;
    for (const Lesson::Page& page : lesson.pages) prose += page.markdown;
    return prose;
}

QStringList linksIn(const QString& markdown) { return capturesOf(R"(\]\(([^)]+)\))", markdown); }
QStringList capitalNamesIn(const QString& markdown) {
    return capturesOf("`([A-Z][A-Z0-9_]+)`", markdown);
}

/// All that the two languages must share.
QStringList skeletonOf(const Lesson& lesson) {
    QStringList parts;
    for (const Lesson::Page& page : lesson.pages) {
        QStringList names = capitalNamesIn(page.markdown);
        names.sort();
        names.removeDuplicates();
        const QString links = linksIn(page.markdown).join(' ').replace(".es.svg", ".en.svg");
        parts << QString("%1 | %2 paragraphs | %3 | %4")
                     .arg(page.section + page.line)
                     .arg(page.markdown.trimmed().count("\n\n") + 1)
                     .arg(links, names.join(' '));
    }
    QString group;
    for (const Lesson::Slider& slider : lesson.sliders)
        parts << slider.name + (slider.top ? " top" : "") +
                     (std::exchange(group, slider.group) == slider.group ? "" : " starts a group");
    return parts;
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

    GameFolder m_game;
    Teaching m_teaching;
    std::string m_source;

    std::array<const Lesson*, 2> bothLessons() const {
        return {&m_teaching.english, &m_teaching.spanish};
    }

private slots:
    void initTestCase_data() { test::addStockRows(); }

    void init() {
        QFETCH_GLOBAL(QString, id);
        m_game = *GameFolder::find(id);
        m_teaching = Teaching::read(m_game);
        m_source = stockSource(id);
        for (const Error& error : m_teaching.errors) QFAIL(qPrintable(error.message));
    }

    void eachSectionOfTheCodeHasOnePageOfProse() {
        QStringList inCode;
        for (const CodeSection& section : findSections(m_source))
            inCode << QString::fromStdString(section.name);
        QVERIFY(!inCode.isEmpty());
        for (const Lesson* lesson : bothLessons()) {
            QStringList cited;
            for (const Lesson::Page& page : lesson->pages) {
                if (!page.section.isEmpty()) cited << page.section;
                QVERIFY2(!page.title.isEmpty() && page.markdown.count(' ') >= 30,
                         qPrintable(page.title));
            }
            QCOMPARE(cited, inCode);
        }
    }

    void everyNameInCapitalsIsInTheCode() {
        QStringList known = {"DT", "LEFT", "RIGHT", "UP", "DOWN", "SPACE", "ENTER", "CLICK"};
        for (const Token& token : tokenize(m_source))
            if (token.isWord()) known << QString::fromStdString(std::string(token.text));
        for (const Lesson* lesson : bothLessons())
            for (const QString& name : capitalNamesIn(wholeProse(*lesson)))
                QVERIFY2(known.contains(name), qPrintable(name));
    }

    void everyLinkLeadsSomewhere() {
        SourceDocument document(m_source, m_source);
        TryLinks trials(document);
        for (const Lesson* lesson : bothLessons()) {
            const QStringList links = linksIn(wholeProse(*lesson));
            QVERIFY(!links.filter("try:").isEmpty() && !links.filter(".svg").isEmpty());
            for (const QString& link : links) {
                if (link.startsWith("try:")) {
                    QVERIFY2(!trials.toggle(link) && trials.isOn(link), qPrintable(link));
                    QVERIFY2(!trials.toggle(link) && document.text() == m_source, qPrintable(link));
                } else if (link.startsWith("code:")) {
                    QVERIFY2(lesson->pageOf(link.mid(5)) >= 0, qPrintable(link));
                } else if (link.startsWith("page:")) {
                    QVERIFY2(std::size_t(link.mid(5).toInt() - 1) < lesson->pages.size(),
                             qPrintable(link));
                } else if (!link.contains(':')) {
                    QVERIFY2(QFile::exists(m_game.file(link)), qPrintable(link));
                }
            }
        }
    }

    void aPageAboutOneLineFindsALineWithAllItsWords() {
        const SourceDocument document(m_source, m_source);
        const QStringList lines = QString::fromStdString(m_source).split('\n');
        for (const Lesson::Page& page : m_teaching.english.pages)
            for (const QString& word : page.line.mid(5).split(',', Qt::SkipEmptyParts))
                QVERIFY2(
                    lines.value(findCodePlace(document, page.line).firstLine - 1).contains(word),
                    qPrintable(page.line));
    }

    void theTwoLanguagesHaveOneStructure() {
        QCOMPARE(skeletonOf(m_teaching.spanish), skeletonOf(m_teaching.english));
        for (std::size_t page = 0; page < m_teaching.english.pages.size(); page++)
            QVERIFY(m_teaching.english.pages[page].markdown !=
                    m_teaching.spanish.pages[page].markdown);
    }

    void everyConstantIsExplainedAndFiveComeFirst() {
        QStringList inCode;
        for (const Constant& constant : findConstants(m_source))
            inCode << QString::fromStdString(constant.name);
        inCode.sort();
        for (const Lesson* lesson : bothLessons()) {
            QStringList explained;
            for (const Lesson::Slider& slider : lesson->sliders) {
                explained << slider.name;
                QVERIFY2(!slider.help.isEmpty() && !slider.group.isEmpty(),
                         qPrintable(slider.name));
            }
            explained.sort();
            QCOMPARE(explained, inCode);
            QCOMPARE(std::ranges::count_if(lesson->sliders, &Lesson::Slider::top), 5);
        }
    }

    void everyCommentShowsInSpanishAndComesBack() {
        static const QRegularExpression wordless(
            R"(^(\[.*\]( \S{1,5})?( start)?|[^a-zA-Z]*|clang-format o\w+|NOLINT.*|@lesson.*)$)");
        QSet<QString> comments;
        for (const Token& token : tokenize(m_source))
            if (token.text.starts_with("//"))
                comments << QString::fromUtf8(token.text.substr(2)).trimmed();
        QSet<QString> entries;
        for (const QString& line : QString(readFile(m_game.file("comments.es.txt"))).split('\n'))
            if (line.startsWith("en ")) entries << line.mid(3).trimmed();
        for (const QString& comment : comments - entries)
            QVERIFY2(comment.contains(wordless), qPrintable("No Spanish for: " + comment));
        QCOMPARE(entries - comments, QSet<QString>());

        const std::string spanish = m_teaching.comments.toSpanish(m_source);
        QVERIFY(spanish != m_source);
        QCOMPARE(findSections(spanish), findSections(m_source));
        QCOMPARE(m_teaching.comments.toEnglish(spanish), m_source);
    }

    void theCardHasItsTextsInBothLanguages() {
        for (const Bilingual& text : {m_game.title, m_game.genre, m_game.teaches})
            QVERIFY(!text.english.isEmpty() && !text.spanish.isEmpty() &&
                    text.english != text.spanish);
    }
};

PALANCA_TEST(LessonsTest)
#include "LessonsTest.moc"
