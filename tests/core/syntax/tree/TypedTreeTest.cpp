#include "syntax/tree/TypedTree.h"

#include "support/Property.h"
#include "support/Test.h"

using namespace palanca;
using namespace palanca::test;

class TypedTreeTest : public QObject {
    Q_OBJECT

private slots:
    void anExpressionHasTheTypeThatCppGivesIt_data() {
        QTest::addColumn<QByteArray>("type");
        const auto row = [](const char* expression, const char* type) {
            QTest::newRow(expression) << QByteArray(type);
        };
        row("n / 2", "int");
        row("n / 2.0", "float");
        row("(float)n / 2", "float");
        row("static_cast<int>(rocks[0].at.x)", "int");
        row("rocks.last().at * 2", "Vec");
        row("-rocks.size()", "int");
        row("n < 2 && n > 0", "bool");
        row("n > 0 ? 1 : 0.5f", "float");
        row("first.at.x", "float");
        row("n + unknown", "");
    }

    void anExpressionHasTheTypeThatCppGivesIt() {
        QFETCH(QByteArray, type);
        const SyntaxTree library("struct Vec { float x; }; template <class Item> struct List { int "
                                 "size(); Item& last(); };");
        const std::string source = "struct Rock { Vec at; }; void f(List<Rock>& rocks, int n) { "
                                   "auto first = rocks[0]; it = " +
                                   std::string(QTest::currentDataTag()) + "; }";
        const TypedTree tree(source, &library);
        QCOMPARE(tree.typeOf(tree.rightOf(tree.at(source.find("it =") + 3))).name,
                 type.toStdString());
    }

    void operandsAreFoundWhateverTheOperatorsAndParentheses() {
        QVERIFY(rc::check([] {
            const std::pair<const char*, int> operators[] = {{"||", 0}, {"&&", 1}, {"==", 2},
                                                             {"<=", 3}, {"-", 4},  {"*", 5}};
            // With parentheses only where the reading would otherwise change.
            const std::function<std::string(int, int)> written = [&](int loosest, int depth) {
                if (depth == 0) return std::string(anyOf({"a", "-1", "f(a, 2)", "b[a + 1].c"}));
                const auto& [sign, level] = operators[anyInt(0, 5)];
                const std::string both =
                    written(level, depth - 1) + ' ' + sign + ' ' + written(level + 1, depth - 1);
                return level < loosest ? '(' + both + ')' : both;
            };
            const auto& [sign, level] = operators[anyInt(0, 5)];
            const std::string left = written(level, anyInt(0, 3));
            const std::string right = written(level + 1, anyInt(0, 3));
            const std::string source = "void g() { x = " + left + ' ' + sign + ' ' + right + "; }";
            const TypedTree tree(source);
            const Index root = tree.rootOf(tree.rightOf(6));
            RC_ASSERT(tree.text(tree.leftOf(root).first, root - 1) == left);
            RC_ASSERT(tree.text(root + 1, tree.rightOf(root).last) == right);
        }));
    }
};

PALANCA_TEST(TypedTreeTest)
#include "TypedTreeTest.moc"
