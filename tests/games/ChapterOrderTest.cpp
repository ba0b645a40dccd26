// No chapter uses what a later one teaches: not in its code, its tasks' programs, its solutions or
// the pieces of code in its text.
//
// The exception is the frame, which the first pages ask the learner to leave as it is: the include,
// the constant RADIUS with its slider, the heads of `draw` and `update`, and the parameter
// `Canvas& canvas` of any function that draws. What Palanca provides is used by its whole name,
// such as `canvas.circle` or `input.left.held`, and takes places and colours as numbers in braces.

#include "Chapters.h"
#include "support/Captures.h"
#include "support/Disk.h"
#include "support/Test.h"
#include "syntax/tree/SyntaxTree.h"

#include <QDirIterator>

using namespace palanca;
using namespace palanca::test;

namespace {

using UseOfIdea = bool (*)(const SyntaxTree&, Index);

struct IdeaOfChapter {
    const char* chapter;
    const char* spellings;
    UseOfIdea isOtherUse = nullptr;
};

/// By its body, since a call that stands alone in a text reads as a prototype.
bool namesOwnFunction(const SyntaxTree& code, Index i) {
    const Symbol* symbol = code.declaredAt(i);
    return symbol && symbol->kind == Symbol::Kind::Function && code[code.partner(i + 1) + 1] == "{";
}

bool picksOwnField(const SyntaxTree& code, Index i) {
    if (code[i] != ".") return false;
    while (code[i - 2] == ".") i -= 2;
    return !among(code[i - 1], "canvas input");
}

bool visitsAList(const SyntaxTree& code, Index i) {
    return code[i] == ":" && code[code.parent(i) - 1] == "for";
}

constexpr IdeaOfChapter ideasInOrder[] = {
    {"drawing", "canvas"},
    {"variables", "float int const = + - * /"},
    {"movement", "update input DT += -="},
    {"keys", "if < > <= >= true false held pressed"},
    {"logic", "&& || ! else == != bool"},
    {"functions", "void return", namesOwnFunction},
    {"for-loops", "for ++ --"},
    {"while-loops", "while do"},
    {"structs", "struct class Box Vec", picksOwnField},
    {"lists", "List [", visitsAList},
    {"references", "&"},
    {"scenes", "enum switch ::"},
    {"debugging", "Game game"},
};

std::string withoutTheFrame(QString code) {
    static const QRegularExpression frame(
        R"((const float )?RADIUS =|void draw\(Canvas& canvas\)|Canvas& canvas|Wave::\w+)");
    static const QRegularExpression headOfUpdate(R"((void update)?\(const Input& input\))");
    return code.remove(frame).replace(headOfUpdate, "update").toStdString();
}

/// The first token that uses it, or nothing.
QString useOf(const IdeaOfChapter& idea, const QString& piece) {
    const std::string source = withoutTheFrame(piece);
    const SyntaxTree code(source);
    for (Index i = 0; i < code.size(); i++)
        if (among(code[i], idea.spellings) || (idea.isOtherUse && idea.isOtherUse(code, i)))
            return QString::fromUtf8(code[i].text);
    return {};
}

QStringList piecesOfCodeIn(const QString& path) {
    const QString text = readFile(path);
    if (path.endsWith(".cpp")) return {text};
    if (path.endsWith(".edits")) return {capturesOf(R"(^[-+ ](.*)$)", text).join('\n')};
    return capturesOf(R"(```cpp\n([^`]*)```)", text) + capturesOf(R"((?<!`)`([^`\n]+)`)", text);
}

QStringList piecesOfCodeIn(const GameFolder& chapter) {
    QStringList pieces;
    QDirIterator files(chapter.path, {"*.cpp", "*.edits", "*.md"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) pieces << piecesOfCodeIn(files.next());
    return pieces;
}

} // namespace

class ChapterOrderTest : public QObject {
    Q_OBJECT

private slots:
    void theChaptersAreTheIdeasInOrder() {
        QStringList ids;
        for (const GameFolder& chapter : stockChapters()) ids << chapter.id;
        QStringList ideas;
        for (const IdeaOfChapter& idea : ideasInOrder) ideas << idea.chapter;
        QCOMPARE(ids, ideas);
    }

    void eachChapterUsesItsIdeaAndNoLaterOne() {
        const std::vector<GameFolder> chapters = stockChapters();
        for (std::size_t now = 0; now < chapters.size(); now++) {
            const QStringList pieces = piecesOfCodeIn(chapters[now]);
            QVERIFY2(!useOf(ideasInOrder[now], pieces.join('\n')).isEmpty(),
                     qPrintable(chapters[now].id));
            for (const IdeaOfChapter& later : std::span(ideasInOrder).subspan(now + 1))
                for (const QString& piece : pieces)
                    QVERIFY2(useOf(later, piece).isEmpty(),
                             qPrintable(QString("%1 uses “%2”, which %3 teaches, in: %4")
                                            .arg(chapters[now].id, useOf(later, piece),
                                                 later.chapter, piece)));
        }
    }

    void aUseIsFoundThoughItHasNoKeyword_data() {
        QTest::addColumn<QString>("chapter");
        QTest::addColumn<QString>("code");
        QTest::newRow("a function") << "functions"
                                    << "float twice(float x) {}";
        QTest::newRow("a field") << "structs"
                                 << "canvas.circle({ball.x, 9}, 4, WHITE);";
        QTest::newRow("a short for") << "lists"
                                     << "for (int one : all) {}";
        QTest::newRow("a reference") << "references"
                                     << "void f(Canvas& canvas, float& x) {}";
    }

    void aUseIsFoundThoughItHasNoKeyword() {
        QFETCH(QString, chapter);
        QFETCH(QString, code);
        const auto* idea = std::ranges::find_if(
            ideasInOrder, [&](const IdeaOfChapter& one) { return chapter == one.chapter; });
        QVERIFY(!useOf(*idea, code).isEmpty());
    }
};

PALANCA_TEST(ChapterOrderTest)
#include "ChapterOrderTest.moc"
