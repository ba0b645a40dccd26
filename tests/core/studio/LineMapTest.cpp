#include "studio/inside/LineMap.h"
#include "compile/editor/Lines.h"
#include "support/Test.h"

#include <random>

using namespace palanca;

class LineMapTest : public QObject {
    Q_OBJECT

private slots:
    void linesFollowAnInsertionAndARewrittenOneHasNoPair() {
        const LineMap inserted("a\nb\nc", "a\nnew\nb\nc");
        QCOMPARE(inserted.toEdited(2), 3);
        QCOMPARE(inserted.toBuilt(2), 0);
        const LineMap rewritten("a\nb\nc", "x\nb\ny");
        QCOMPARE(rewritten.toEdited(1), 0);
        QCOMPARE(rewritten.toEdited(2), 2);
    }

    void pairedLinesAreEqualAndInOrder() {
        std::mt19937 random(16); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same cases every time
        const auto anyText = [&random] {
            std::string text(random() % 12, ' ');
            for (char& letter : text) letter = "ab\n\n"[random() % 4];
            return text;
        };
        for (int i = 0; i < 2000; i++) {
            const std::string built = anyText();
            const std::string edited = anyText();
            const LineMap map(built, edited);
            int last = 0;
            for (int line = 1; line <= std::ssize(splitLines(built)); line++) {
                const int pair = map.toEdited(line);
                if (pair == 0) continue;
                QVERIFY(pair > last);
                last = pair;
                QCOMPARE(map.toBuilt(pair), line);
                QVERIFY(splitLines(built).at(std::size_t(line - 1)) ==
                        splitLines(edited).at(std::size_t(pair - 1)));
            }
        }
    }
};

PALANCA_TEST(LineMapTest)
#include "LineMapTest.moc"
