#include "syntax/source/Definitions.h"
#include "support/GameRun.h"
#include "support/Test.h"

#include <random>

using namespace palanca;

class DefinitionsTest : public QObject {
    Q_OBJECT

private slots:
    void aNameLeadsToItsDefinition_data() {
        QTest::addColumn<QString>("marked"); // @ is the caret, and $ where it leads
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << text; };
        row("a constant", "const int $A = 1; int f() { return @A; }");
        row("the end of a name", "int $ab; int f() { return ab@; }");
        row("the innermost", "int a; int f(int $a) { { int a; } return @a; }");
        row("a member", "struct A { int x; }; struct B { int $x; }; int f(B b) { return b.@x; }");
        row("a member of auto", "struct A { int $hp; }; void f() { for (auto a : g()) a.@hp++; }");
        row("an enum value", "enum class S { $Play }; S s = S::@Play;");
        row("a type", "struct $Ship {}; void f(@Ship s) {}");
        row("a body", "void g(); void f() { @g(); } void $g() {}");
        row("from a prototype", "void @g(); void $g() {}");
        row("an overload", "void g(int) {} void $g(int, int) {} void f() { @g(1, h(2, 3)); }");
        row("a method",
            "struct A { void g(); }; void g() {} void A::$g() {} void f(A a) { a.@g(); }");
        row("a macro", "#define $N 3\nint a = @N;");
        row("the API's", "struct A { int box; }; void f(Canvas& c) { c.@box(); }");
        row("a comment", "int a; // @a");
    }
    void aNameLeadsToItsDefinition() {
        QFETCH(QString, marked);
        const qsizetype caret = QString(marked).remove('$').indexOf('@');
        const qsizetype target = marked.remove('@').indexOf('$');
        const auto found = definitionAt(marked.remove('$').toStdString(), std::size_t(caret));
        QCOMPARE(found ? qsizetype(found->offset) : -1, target);
    }

    void functionsAreListedWithTheirStructs() {
        QStringList names;
        for (const DefinedFunction& function :
             findFunctions("void p();\nstruct A { void in() {} };\nvoid A::out() {}\n"
                           "namespace { int f() { return [] { return 1; }(); } }"))
            names << QString("%1 %2").arg(function.line).arg(function.name.c_str());
        QCOMPARE(names, QStringList({"2 A::in", "3 A::out", "4 f"}));
    }

    void inAnyBrokenTextADefinitionSpellsTheSameName() {
        const std::string whole = test::stockSource("runner");
        std::mt19937 dice(1);
        int found = 0;
        for (int round = 0; round < 150; round++) {
            const std::string source =
                std::string(whole).erase(dice() % whole.size(), dice() % 200);
            const std::vector<Token> tokens = tokenize(source);
            Token word;
            while (!word.isWord()) word = tokens[dice() % tokens.size()];
            const std::optional<TextSpan> definition = definitionAt(source, word.offset);
            if (!definition) continue;
            found++;
            QCOMPARE(source.substr(definition->offset, definition->length), std::string(word.text));
        }
        QVERIFY(found > 30);
    }
};

PALANCA_TEST(DefinitionsTest)
#include "DefinitionsTest.moc"
