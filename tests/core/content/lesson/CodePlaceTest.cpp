#include "content/lesson/CodePlace.h"

#include "support/Test.h"

using namespace palanca;

class CodePlaceTest : public QObject {
    Q_OBJECT

private slots:
    void aPlaceInTheCodeIsASectionADefinitionOrTheLikeliestLine() {
        const std::string source = "// @lesson one\n"
                                   "// if pressed, it jumps\n"
                                   "int twice(int n) { return 2 * n; }\n"
                                   "void jump() {\n"
                                   "    if (held) twice(1);\n"
                                   "}\n"
                                   "struct Cat {\n"
                                   "};\n"
                                   "    // The Cat\n";
        const SourceDocument document(source, source);
        const auto lines = [&document](const char* place) {
            const CodeSection found = findCodePlace(document, place);
            return QPoint(found.firstLine, found.lastLine);
        };
        QCOMPARE(lines("one"), QPoint(1, 9));
        QCOMPARE(lines("one/twice"), QPoint(3, 3));
        QCOMPARE(lines("one/jump"), QPoint(4, 6));
        QCOMPARE(lines("one/Cat"), QPoint(7, 8));
        QCOMPARE(lines("one/renamed"), QPoint(1, 9));
        QCOMPARE(lines("line:The,Cat"), QPoint(9, 9));
        QCOMPARE(lines("line:if,pressed,twice"), QPoint(5, 5));
        QCOMPARE(lines("line:absent"), QPoint(0, 0));
        QCOMPARE(lines("two"), QPoint(0, 0));
    }
};

PALANCA_TEST(CodePlaceTest)
#include "CodePlaceTest.moc"
