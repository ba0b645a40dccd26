#include "syntax/trace/Hooks.h"

#include "support/Property.h"
#include "support/Test.h"

using namespace palanca;
using namespace palanca::test;

class HooksTest : public QObject {
    Q_OBJECT

private slots:
    void statementsAreFoundAtTheLinesThatTheCompilerCounts() {
        const Statements statements("int live;\n#line 1 \"game.cpp\"\nconst int N = 0;\n#line 1\n"
                                    "void f() {\n    if (a) g();\n}\n");
        QCOMPARE(statements.size(), 2);
        QCOMPARE(statements[0].condition, "a");
        QCOMPARE(statements.at(2, 9), 0);
        QCOMPARE(statements.at(2, 12), 1);
        QCOMPARE(statements.at(3, 1), -1);
    }

    void anyAssemblyOfAnySourceKeepsItsLinesInOrder() {
        QVERIFY(rc::check([] {
            std::string source = "void f() {";
            for (int count = anyInt(0, 30); count > 0; count--)
                source +=
                    anyOf({"if (a)", "else ", "do ", "while (b)", "for (x : y)", "{", "}", "\n",
                           "g();", "return;", "[&] {", "(", ")", "case 1:", "struct S"});
            std::vector<std::string> lines{".file 1 \"game.cpp\"", ".cfi_startproc"};
            for (int count = anyInt(0, 60); count > 0; count--)
                lines.emplace_back(anyOf({".cfi_startproc", ".cfi_endproc", "movq %rsp, %rbp",
                                          ".loc 1 1 11", ".loc 1 1 20", ".loc 1 2 1", ".loc",
                                          ".L2:", ".L:", "jmp .L2", "call g", "leave", "ret", ""}));
            std::string assembly;
            for (const std::string& line : lines) assembly += line + '\n';

            const std::string hooked = withHooks(assembly, Statements(source));
            std::size_t at = 0;
            for (const std::string& line : lines) {
                at = hooked.find(line + '\n', at);
                RC_ASSERT(at != std::string::npos);
                at += line.size() + 1;
            }
        }));
    }
};

PALANCA_TEST(HooksTest)
#include "HooksTest.moc"
