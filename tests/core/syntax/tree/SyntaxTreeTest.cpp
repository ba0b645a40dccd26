#include "syntax/tree/SyntaxTree.h"
#include "support/GameRun.h"
#include "support/Property.h"
#include "support/Test.h"
#include "syntax/source/ZeroedMembers.h"

using namespace palanca;
using namespace palanca::test;

namespace {

/// Such as `Function(Block(If(Expression)))`.
QString shapeOf(const Node& node) {
    static const QStringList kinds = QString("File Namespace Type Enum Alias Variable Prototype "
                                             "Function Block If Loop Switch Expression Other")
                                         .split(' ');
    QStringList inside;
    for (const Node& child : node.children) inside << shapeOf(child);
    return kinds.at(int(node.kind)) + (inside.isEmpty() ? "" : '(' + inside.join(' ') + ')');
}

bool nestsInOrder(const Node& node) {
    Index next = node.first;
    for (const Node& child : node.children) {
        if (child.first < next || child.last < child.first || child.last > node.last ||
            !nestsInOrder(child))
            return false;
        next = child.last + 1;
    }
    return true;
}

} // namespace

class SyntaxTreeTest : public QObject {
    Q_OBJECT

private slots:
    void statementsNest_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("shape");
        const auto row = [](const char* body, const char* shape) {
            QTest::newRow(body) << body << shape;
        };
        row("if (a) b(); else if (c) { d(); } else e();",
            "If(Expression If(Block(Expression) Expression))");
        row("for (;;) while (a) b++; int c;", "Loop(Loop(Expression)) Variable");
        row("do { a--; } while (a); return;", "Loop(Block(Expression)) Expression");
        row("switch (a) { case A::B: b(); break; }", "Switch(Block(Other Expression Expression))");
        row("a * b; Vec* c; a < b; List<int, 2> d = {};",
            "Expression Variable Expression Variable");
        row("a.removeIf([&](int n) { return n; });", "Expression(Function(Block(Expression)))");
        row("struct A { int b; A() : b{1} {} }; a = ", "Type(Variable Function(Block)) Expression");
    }
    void statementsNest() {
        QFETCH(QString, body);
        QFETCH(QString, shape);
        const std::string source = "void f() {" + body.toStdString() + "}";
        QCOMPARE(shapeOf(SyntaxTree(source).file()), "File(Function(Block(" + shape + ")))");
    }

    /// The name at /*use*/ means the one at /*here*/.
    void aNameIsLookedUpInItsScope_data() {
        QTest::addColumn<QString>("source");
        for (const char* source :
             {"int /*here*/a; void f() { { int a; } /*use*/a++; }",
              "int a; void f(int /*here*/a) { /*use*/a++; }",
              "int a; void f() { for (int b = 0, /*here*/a = 1; b; b++) /*use*/a++; }",
              "int /*here*/a; void f() { for (int a : b) {} /*use*/a++; int a; }",
              "int a; struct S { void f() { /*use*/a++; } int /*here*/a; };",
              "struct B { int /*here*/a; }; struct S : public B { void f(); }; void S::f() { "
              "/*use*/a++; }",
              "struct S { int /*here*/a; }; struct G { List<S, 4> s; int a; }; void f(G& g) { "
              "g.s[g.a]./*use*/a++; }",
              "enum class A { X }; enum class B { W, /*here*/X }; B b = B::/*use*/X;",
              "void f() { auto [k, /*here*/a] = g(); [&](int b) { return /*use*/a; }; }"})
            QTest::newRow(source) << source;
    }
    void aNameIsLookedUpInItsScope() {
        QFETCH(QString, source);
        const std::string text = source.toStdString();
        const SyntaxTree tree(text);
        const Symbol* found = tree.lookUp(tree.at(text.find("/*use*/")) + 1);
        QVERIFY(found);
        QCOMPARE(found->name, tree.at(text.find("/*here*/")) + 1);
    }

    void aTypeIsReadFromItsSpelling() {
        const SyntaxTree tree("static const std::vector<Vec>& a = z, *b; unsigned int c[2][3];");
        const std::vector<Symbol>& symbols = tree.symbols();
        QCOMPARE(symbols.size(), 3U);
        const SimpleType& first = symbols[0].type;
        QVERIFY(first.name == "vector" && first.item == "Vec" && first.isConst &&
                first.isReference);
        QVERIFY(symbols[0].isStatic && symbols[0].hasValue && !symbols[1].hasValue);
        QVERIFY(symbols[1].type.isPointer && !symbols[1].type.isConst &&
                !symbols[1].type.isReference);
        QVERIFY(symbols[2].type.name == "int" && symbols[2].type.isArray);
    }

    void anyDamageToAGameStillGivesATree() {
        const std::string whole = stockSource("invaders");
        QVERIFY(rc::check([&whole] {
            std::string source = whole;
            for (int cuts = anyInt(1, 30); cuts > 0; cuts--)
                source.replace(
                    std::size_t(anyInt(0, int(source.size()))), std::size_t(anyInt(0, 60)),
                    anyOf({"", "{", "}", "(", ")", "[", ";", " else ", " do ", " struct ", "<"}));
            const SyntaxTree tree(source);
            RC_ASSERT(nestsInOrder(tree.file()));
            for (Index i = 0; i < tree.size(); i++)
                if (const Symbol* symbol = tree.lookUp(i))
                    RC_ASSERT(tree[symbol->name] == tree[i].text);
        }));
    }

    void deepNestingIsCutShortRatherThanOverflowTheStack() {
        for (const QByteArray piece : {"{", "if (a) ", "[] {", "struct A {", "namespace {"}) {
            const std::string source = "void f() {" + piece.repeated(20'000).toStdString();
            QVERIFY(nestsInOrder(SyntaxTree(source).file()));
        }
    }

    void onlyPlainMembersWithNoValueAreZeroedAndOnlyBesideAConstructor() {
        const std::string members =
            "struct A { int a, b = 1, *c, d[2]; B e; int& f; static int g; int h : 2; ";
        QCOMPARE(withMembersZeroed(members + "};"), members + "};");
        QCOMPARE(withMembersZeroed(members + "A() { int i; } };"),
                 "struct A { int a{}, b = 1, *c{}, d[2]{}; B e; int& f; static int g; int h : 2; "
                 "A() { int i; } };");
    }
};

PALANCA_TEST(SyntaxTreeTest)
#include "SyntaxTreeTest.moc"
