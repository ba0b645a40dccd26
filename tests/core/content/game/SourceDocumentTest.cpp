#include "content/game/SourceDocument.h"
#include "content/game/LineDiff.h"
#include "support/Test.h"

#include <rapidcheck.h>

using namespace palanca;

namespace {

std::string madeOfPieces(std::vector<std::string> pieces) {
    std::string text;
    for (const std::string& piece :
         *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(std::move(pieces))))
        text += piece;
    return text;
}

} // namespace

class SourceDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void oneGestureIsOneUndoStep() {
        SourceDocument document("const float A = 1;", "const float A = 1;");
        const auto drag = document.newGesture();
        for (const double value : {2.0, 30.0, 4.5}) document.setValues({{"A", value}}, drag);
        document.setValues({{"A", 7}}, document.newGesture());
        document.undoStack().undo();
        QCOMPARE(document.text(), "const float A = 4.5;");
        document.undoStack().undo();
        QCOMPARE(document.text(), "const float A = 1;");
        QVERIFY(!document.undoStack().canUndo());
    }

    void resettingBringsBackTheOriginalSpelling() {
        const std::string original = "const float A = 0.50f; const int B = 0x10;";
        SourceDocument document(original, original);
        document.setValues({{"A", 2}, {"B", 3}});
        QCOMPARE(document.text(), "const float A = 2.0f; const int B = 3;");
        document.setValues(document.tunedAwayFrom());
        QCOMPARE(document.text(), original);
    }

    void anyEditsUndoToTheStartAndRedoToTheEnd() {
        QVERIFY(rc::check([](const std::vector<bool>& startsGesture) {
            const std::vector<std::string> pieces = {"a", "ñ", "ó", "♥", "\n"};
            const std::string start = madeOfPieces(pieces);
            SourceDocument document(start, start);
            auto gesture = document.newGesture();
            for (const bool fresh : startsGesture) {
                if (fresh) gesture = document.newGesture();
                const std::string next = madeOfPieces(pieces);
                const std::string inserted = TextChange::between(document.text(), next).inserted;
                RC_ASSERT(QString::fromStdString(inserted).toStdString() == inserted);
                document.setText(next, gesture);
            }
            const std::string end = document.text();
            document.undoStack().setIndex(0);
            RC_ASSERT(document.text() == start);
            document.undoStack().setIndex(document.undoStack().count());
            RC_ASSERT(document.text() == end);
        }));
    }

    void aRetunedDocumentKnowsWhatReadingItAgainWould() {
        const std::string start = "const int A = 12, B{3}; // [0..9]\nconst bool C = 1;\n"
                                  "const double D = 0.5f, E = -4;\nconst float F = 10.5;\n";
        int shortCuts = 0;
        QVERIFY(rc::check([&] {
            SourceDocument document(start, start);
            for (int edit = 0; edit < 30 && !document.constants().empty(); edit++) {
                const TextSpan literal = (*rc::gen::elementOf(document.constants())).literal;
                const auto upTo = [](std::size_t most) {
                    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, most + 1));
                };
                const TextSpan span{literal.offset + upTo(literal.length), upTo(1)};
                const std::string typed = *rc::gen::element<std::string>(
                    "", "0", "1", "7", "9", "42", ".", ".5", "f", "-", "e", "99999999999");
                std::string text = document.text();
                shortCuts += afterRetuning(document.constants(), text, span, typed).has_value();
                document.setText(text.replace(span.offset, span.length, typed));
                RC_ASSERT(document.constants() == findConstants(text));
            }
        }));
        QCOMPARE_GT(shortCuts, 100);
    }

    void aDiffHoldsBothTexts() {
        QVERIFY(rc::check([] {
            const std::string before = madeOfPieces({"a\n", "b\n", "c\n", "\n"});
            const std::string after = madeOfPieces({"a\n", "b\n", "d\n", "\n"});
            std::string old;
            std::string fresh;
            for (const DiffLine& line : diffLines(before, after)) {
                if (line.kind != DiffLine::Kind::Added) old += line.text + '\n';
                if (line.kind != DiffLine::Kind::Removed) fresh += line.text + '\n';
            }
            RC_ASSERT(old == before && fresh == after);
        }));
    }

    void aDiffKeepsWhatLiesBetweenTwoChanges() {
        using enum DiffLine::Kind;
        const std::vector<DiffLine> expected = {
            {Removed, "a", 1}, {Added, "x", 1}, {Same, "b", 2}, {Added, "y", 3}};
        QCOMPARE(diffLines("a\nb\n", "x\nb\ny\n"), expected);
    }
};

PALANCA_TEST(SourceDocumentTest)
#include "SourceDocumentTest.moc"
