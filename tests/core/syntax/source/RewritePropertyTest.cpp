#include "engine/run/Assignment.h"
#include "runtime/numbers/Numbers.h"
#include "support/Property.h"
#include "support/Test.h"
#include "syntax/source/LiveCopy.h"
#include "syntax/source/Sections.h"

#include <bit>
#include <cmath>

using namespace palanca;
using namespace palanca::test;

namespace {

/// Lines that look like the declaration of SPEED, and are not.
std::string decoyLine() {
    return anyOf(
        {"// const float SPEED = 7; señal ♥", "/* const float SPEED = 7;\n*/",
         "// continued \\\nconst float SPEED = 7;",
         R"(const char* a = "\"; const float SPEED = 7; //";)",
         "const char* b = R\"x(\n)\";\nconst float SPEED = 7;\n)x\";",
         R"(char quote = '"', brace = '{', tick = '\'';)", "int million = 1'000'000;",
         "const float MAX_SPEED = 7;", "const float SPEED_X = 7.5f;", "const float SPEEDÑ = 7;",
         "const float speed = 7;", "#define DECLARE \\\n const float SPEED = 7;", "#include <a//b>",
         "#if 0\nconst float SPEED = 7; it's off\n#endif",
         "void f() {\n    const float SPEED = 7;\n}", "struct S {\n    const float SPEED = 7;\n};",
         "namespace n {\nconst float SPEED = 7;\n}", "// Windows-1252: a\xF1o", ""});
}

std::string mistakenLine() {
    return anyOf({"void g() {\n    if (x) {\n}", "}", "int x = (1 + ;", "const int OTHER = 3",
                  "auto s = \"never closed;", "float “curly” = 0,5;", "void h( {\n}"});
}

/// A file cut around the literal of SPEED, so the right result is known without scanning it.
struct CutSource {
    std::string before;
    std::string after;
};

CutSource sourceAroundSpeed(bool withMistake) {
    const auto lines = [] {
        std::string text;
        for (int count = anyInt(0, 6); count > 0; count--) text += decoyLine() + '\n';
        return text;
    };
    QByteArray before(anyOf({"", "\xEF\xBB\xBF"}));
    before += lines().c_str();
    if (withMistake) before += (mistakenLine() + '\n').c_str();
    before += anyOf({"const float SPEED = ", "static const double\tSPEED=",
                     "constexpr float\nSPEED /* = 7 */ =\n", "const float A = 7, SPEED = "});
    QByteArray after(anyOf({";", " ; // [1..7] px/s²\n", "/* 7 */, B = 7;\n"}));
    after += lines().c_str();
    const char* lineEnd = anyOf({"\n", "\r\n", "\r"});
    return {before.replace("\n", lineEnd).toStdString(),
            after.replace("\n", lineEnd).toStdString()};
}

void checkOnlyTheLiteralChanges(bool withMistake) {
    const auto [before, after] = sourceAroundSpeed(withMistake);
    const std::string suffix = anyOf({"", "f", "F"});
    const std::string literal = anyOf({"95.0", "-.95", "9.5e+1", "+ 95."}) + suffix;
    const int quarters = 2 * anyInt(-4000, 4000) + 1;
    const std::string written = (quarters < 0 ? "-" : "") + std::to_string(std::abs(quarters) / 4) +
                                (std::abs(quarters) % 4 == 1 ? ".25" : ".75");
    RC_ASSERT(withValues(before + literal + after, {{"SPEED", quarters / 4.0}}) ==
              before + written + suffix + after);
}

std::string tokenSoup() {
    std::string text;
    for (int count = anyInt(0, 120); count > 0; count--)
        text += anyOf<std::string>({"const int A = 1",
                                    "const float B{",
                                    "const ",
                                    "static ",
                                    "struct ",
                                    "case ",
                                    "using ",
                                    "typedef ",
                                    "namespace ",
                                    "template",
                                    "operator",
                                    "List",
                                    "f",
                                    "A",
                                    "B",
                                    "1",
                                    "0x",
                                    "-",
                                    "=",
                                    ";",
                                    ",",
                                    ":",
                                    "{",
                                    "}",
                                    "(",
                                    ")",
                                    "[",
                                    "]",
                                    "<",
                                    ">",
                                    "&",
                                    "*",
                                    "\n",
                                    "\r",
                                    " ",
                                    "\\",
                                    "\"",
                                    "'",
                                    "R\"",
                                    "/*",
                                    "*/",
                                    "//",
                                    "// [",
                                    "..",
                                    "\n#",
                                    "\n#if 0\n",
                                    "\n#endif\n",
                                    "\n#define A ",
                                    "// @lesson ",
                                    "\xEF\xBB\xBF",
                                    std::string(1, '\0')});
    return text;
}

void checkItCanBeRewritten(const std::string& source) {
    findSections(source);
    const std::vector<Constant> constants = findConstants(source);
    const std::string copy = liveCopy(source, constants);
    RC_ASSERT(std::ranges::count(sourcePartOf(copy), '\n') == std::ranges::count(source, '\n') + 1);
    for (const Constant& constant : constants) {
        const double value = constant.value == 1 ? 0 : 1;
        const std::vector<Constant> after = findConstants(withValue(source, constant, value));
        RC_ASSERT(after.size() == constants.size());
        RC_ASSERT(findByName(after, constant.name)->value == value);
    }
}

} // namespace

class RewritePropertyTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLiteralChanges() {
        QVERIFY(rc::check([] { checkOnlyTheLiteralChanges(false); }));
    }

    void onlyTheLiteralChangesInCodeThatDoesNotBuild() {
        QVERIFY(rc::check([] { checkOnlyTheLiteralChanges(true); }));
    }

    void anyFiniteValueReadsBack() {
        QVERIFY(rc::check([](std::uint64_t bits) {
            const auto value = std::bit_cast<double>(bits * 0x9E3779B97F4A7C15);
            RC_PRE(std::isfinite(value));
            const std::string source = withValues("const double A = 1;", {{"A", value}});
            RC_ASSERT(findConstants(source).at(0).value == value);
        }));
    }

    void tuningLiveNumbersLeavesTheLiveCopyAsItWas() {
        QVERIFY(rc::check([] {
            const std::string source = "const float SPEED = 1.5f;\n" + decoyLine();
            const double value = anyInt(-9999, 9999) / 8.0;
            RC_ASSERT(liveCopy(withValues(source, {{"SPEED", value}})) == liveCopy(source));
        }));
    }

    void anyBytesCanBeScannedAndRewritten() {
        QVERIFY(rc::check([](const std::string& bytes) { checkItCanBeRewritten(bytes); }));
        QVERIFY(rc::check([] {
            for (int i = 0; i < 20; i++) checkItCanBeRewritten(tokenSoup());
        }));
    }

    /// Work that grew with the square of the size would take minutes on each of these.
    void aMebibyteOfOnePatternIsScanned_data() {
        QTest::addColumn<QByteArray>("opening");
        QTest::addColumn<QByteArray>("pattern");
        for (const char* pattern : {"#if 1\n", "R\"a\" ", "{} a ", "(", "const int A%=1;",
                                    "int f%(){f();}", "#define M M\n"})
            QTest::newRow(pattern) << QByteArray("a < ") << QByteArray(pattern);
        for (const char* pattern :
             {"static ", "static{", "case ", "List<", "int a[", "const int a="})
            QTest::newRow(pattern) << QByteArray("void f() {") << QByteArray(pattern);
        QTest::newRow("constexpr") << QByteArray("struct S ") << QByteArray("constexpr ");
    }
    void aMebibyteOfOnePatternIsScanned() {
        QFETCH(QByteArray, opening);
        QFETCH(QByteArray, pattern);
        QByteArray source = "const int FIRST = 1;\n" + (pattern.contains('%') ? "" : opening);
        for (int i = 0; source.size() < 1 << 20; i++)
            source += QByteArray(pattern).replace("%", QByteArray::number(i));
        source += '}';
        QCOMPARE(findConstants(source.toStdString()).at(0).name, "FIRST");
    }
};

PALANCA_TEST(RewritePropertyTest)
#include "RewritePropertyTest.moc"
