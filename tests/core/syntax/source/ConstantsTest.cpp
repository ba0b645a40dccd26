#include "syntax/source/Constants.h"
#include "runtime/numbers/Numbers.h"
#include "support/Test.h"
#include "syntax/source/Sections.h"

#include <cmath>

using namespace palanca;

namespace {

Constant onlyConstantOf(const QByteArray& source) {
    return findConstants(source.toStdString()).at(0);
}

QString namesAndValues(const QByteArray& source) {
    QStringList found;
    for (const Constant& constant : findConstants(source.toStdString()))
        found << QString::fromStdString(constant.name + '=' + formatNumber(constant.value));
    return found.join(' ');
}

} // namespace

class ConstantsTest : public QObject {
    Q_OBJECT

private slots:
    void findsTopLevelLiterals_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* name, const char* source, const char* found) {
            QTest::newRow(name) << QByteArray(source) << QString(found);
        };
        row("each type",
            "const int A=1; const float B=.5f; const double C=-2e3; const bool D=true;",
            "A=1 B=0.5 C=-2000 D=1");
        row("any order", "static int const A = 1; inline constexpr float B = 2;", "A=1 B=2");
        row("brackets", "const int A{1}; const int B(2); const int C = {3}, D = (4);",
            "A=1 B=2 C=3 D=4");
        row("bases", "const int A = 0xFF, B = 0b101, C = 010, D = 1'000;", "A=255 B=5 C=8 D=1000");
        row("converted", "const int A = 2.9; const bool B = 7;", "A=2 B=1");
        row("accents", "const int AÑOS = 14;", "AÑOS=14");
        row("computed", "const int A = 1 + 2, B = A, C = f(1, 2), D = 4;", "D=4");
        row("other types", "const long A = 1; const char B = 2; const int C[] = {3};", "");
        row("not const", "int A = 1; const int* B = 0;", "");
        row("not top-level",
            "void f() { const int A = 1; } struct S { static const int B = 2; };"
            "namespace n { const int C = 3; } const int D = 4;",
            "D=4");
        row("switched off", "#if 0\nconst int A = 1;\n#else\nconst int A = 2;\n#endif", "A=2");
        row("directive after a comment",
            "/* x\n*/ #if 0\nconst int A = 1;\n#endif\nconst int A = 2;", "A=2");
        row("continued comment", "// a \\\nconst int A = 1;\nconst int B = 2;", "B=2");
        row("comment in the number", "const int A = - /* keep me */ 1;", "");
        row("no semicolon", "const int A = 1\nconst int B = 2;", "A=1 B=2");
        row("open brace", "void f() { if (x) {\n}\nconst int A = 1;", "A=1");
        row("extra brace", "void f() { } }\nconst int A = 1;", "A=1");
        row("open string", "auto s = \"oops;\nint x;\nconst int A = 1;", "A=1");
    }
    void findsTopLevelLiterals() {
        QFETCH(QByteArray, source);
        QTEST(namesAndValues(source), "found");
    }

    void countsLinesWithAnyLineEnds() {
        QCOMPARE(onlyConstantOf("\xEF\xBB\xBF/* a\r\nb */\r\rconst int\nA = 1;").line, 5);
    }

    void readsRangeUnitAndStartFromTheComment() {
        const Constant window = onlyConstantOf("const float W = 0.45; // [0.10..1.00] px/s²\r\n");
        QVERIFY(window.statedRange == (Range{0.1, 1, 2}));
        QCOMPARE(window.unit, "px/s²");
        QVERIFY(!window.readAtStart);

        const Constant rows = onlyConstantOf("const int R = 5; /* [ -1 .. 8 ] ♥ start */");
        QVERIFY(rows.statedRange == (Range{-1, 8, 0}));
        QCOMPARE(rows.unit, "♥");
        QVERIFY(rows.readAtStart);
    }

    void aSenselessRangeIsNotUsed() {
        for (const char* comment : {"[9..1]", "[a..b]", "[1..2", "[0.5..9]", "see [1..9]", "[..]"})
            QVERIFY2(!onlyConstantOf(QByteArray("const int A = 5; // ") + comment).statedRange,
                     comment);
    }

    void aGuessedRangeHoldsTheValue() {
        for (const char* value : {"0", "1", "-40", "0.003", "2200", "1e-13", "-1e30"}) {
            const Constant constant = onlyConstantOf(QByteArray("const float A = ") + value + ';');
            const Range range = constant.range();
            QVERIFY2(range.min <= constant.value && constant.value <= range.max, value);
            QVERIFY2(range.min < range.max, value);
        }
    }

    void rewritesTheLiteralInItsOwnStyle_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<double>("value");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const QByteArray& before, double value, const QByteArray& after) {
            QTest::newRow(before) << "const " + before + ';' << value << "const " + after + ';';
        };
        row("float A = 1.5f", 2, "float A = 2.0f");
        row("float A = 1.F", -0.25, "float A = -0.25F");
        row("float A = 1.0f", 1e20, "float A = 1e+20f");
        row("float A=-3", 0.1, "float A=0.1");
        row("float A = 3u", -1, "float A = -1");
        row("int A{ 0x10 }", 17, "int A{ 17 }");
        row("int A = 0x10", 16, "int A = 0x10");
        row("bool A = false", 1, "bool A = true");
    }
    void rewritesTheLiteralInItsOwnStyle() {
        QFETCH(QByteArray, before);
        QFETCH(double, value);
        const std::string after = withValue(before.toStdString(), onlyConstantOf(before), value);
        QTEST(QByteArray::fromStdString(after), "after");
    }

    void typedNumbersTakeADotOrAComma() {
        QCOMPARE(parseNumber("0,5"), 0.5);
        QCOMPARE(parseNumber("+.5"), 0.5);
        QCOMPARE(parseNumber("-1e3"), -1000);
        QVERIFY(!std::signbit(*parseNumber("-0"))); // the source would get a plain 0
        for (const char* text :
             {"", "nan", "inf", "1e999", "1.2.3", "1,000.5", "5px", "+-1", "0x1"})
            QVERIFY2(!parseNumber(text), text);
    }

    void aFloatShowsWithoutItsNoise() {
        QCOMPARE(formatGameNumber(0.1F), "0.1");
        QCOMPARE(formatGameNumber(1.0 / 3), "0.3333333333333333");
        QCOMPARE(formatGameNumber(16777216.0F), "16777216");
    }

    void aSectionRunsToTheLastCodeBeforeTheNext() {
        const std::vector<CodeSection> expected{{"jump", 2, 4}, {"art", 6, 7}};
        QVERIFY(findSections("int a;\n// @lesson jump\r\nauto s = \"// @lesson no\";\nint b;\n\n"
                             "//@lesson  art\n// @lessons no\n") == expected);
    }
};

PALANCA_TEST(ConstantsTest)
#include "ConstantsTest.moc"
