#include "compile/editor/Completion.h"
#include "compile/editor/Indentation.h"
#include "compile/editor/Lines.h"
#include "compile/editor/Printout.h"
#include "support/Test.h"

using namespace palanca;

class EditorRulesTest : public QObject {
    Q_OBJECT

    const ApiReference m_api = installedApiReference(Language::English);

    QStringList namesAfter(const std::string& source) const {
        QStringList names;
        for (const ApiName& name : completeAt(source, source.size(), m_api).names)
            names << QString::fromStdString(name.name);
        return names;
    }

private slots:
    void aLineStartsWhereItsStatementBelongs() {
        QCOMPARE(indentationFor("", ""), 0);
        QCOMPARE(indentationFor("void f() { // {\n", ""), 4);
        QCOMPARE(indentationFor("void f() {\n  a(\"{\");\n", ""), 2);
        QCOMPARE(indentationFor("void f() {\n    if (a &&\n        b) {\n", ""), 8);
        QCOMPARE(indentationFor("void f() {\n    if (a &&\n        b) {\n", "  }"), 4);
        QCOMPARE(indentationFor("void f() {\n    for (;;)\n", "{"), 4);
        QCOMPARE(indentationFor("void f() {\n    for (;;)\n        a();\n", ""), 4);
        QCOMPARE(indentationFor("void f() {\n    for (;;)\n        if (a)\n", ""), 12);
        QCOMPARE(indentationFor("Grid A = {\"#\",\n          \"#\",\n", ""), 10);
        QCOMPARE(indentationFor("Grid A = {\"#\",\n          \"#\"};\n", ""), 0);
        QCOMPARE(indentationFor("}}) a;\n", "}"), 0);
    }

    void commentsKeepTheirLinesInStep() {
        const std::string code = "  a;\n\n    // b\nc;";
        QCOMPARE(withCommentsToggled(code, 1, 3), "  // a;\n\n  //   // b\nc;");
        QCOMPARE(withCommentsToggled(withCommentsToggled(code, 1, 3), 1, 3), code);
        QCOMPARE(withCommentsToggled(code, 2, 2), code);
    }

    void aLineIsFollowedThroughEdits() {
        QCOMPARE(lineAfterEdits("a\nb\nc", "a\nb\nx\nc", 2), 2);
        QCOMPARE(lineAfterEdits("a\nb\nc", "x\na\nb\nc", 2), 3);
        QCOMPARE(lineAfterEdits("a\nb\nc", "x\ny\nb\nz", 2), 3);
        QCOMPARE(lineAfterEdits("a\nb\nc", "a\nB\nc", 2), 2);
        QCOMPARE(lineAfterEdits("a\nb\nc", "", 9), 1);
    }

    void bothLanguagesExplainTheSameNames() {
        const ApiReference spanish = installedApiReference(Language::Spanish);
        QVERIFY(m_api.size() > 100);
        QVERIFY(std::ranges::equal(m_api, spanish, {}, &ApiName::name, &ApiName::name));
    }

    void membersFollowTheTypeOfTheirOwner() {
        const std::string game = "enum class Scene { Title, Play = 2 };\n"
                                 "struct Game { List<Vec, 9> shots; int a = MOST, b[2];\n"
                                 "bool low() const { int inner; } };\n"
                                 "void f(const Game& g, Canvas& pen, Input input) { ";
        QCOMPARE(namesAfter(game + "g."), QStringList({"shots", "a", "b", "low"}));
        QCOMPARE(namesAfter(game + "g.shots.rem"), QStringList({"removeAt", "removeIf"}));
        QCOMPARE(namesAfter(game + "pen.ci"), QStringList{"circle"});
        QCOMPARE(namesAfter(game + "input.left."), QStringList({"held", "pressed", "released"}));
        QCOMPARE(namesAfter(game + "Scene::"), QStringList({"Title", "Play"}));
        QCOMPARE(namesAfter(game + "Wave::S"), QStringList({"Sine", "Square", "Saw"}));
        QCOMPARE(namesAfter(game + "key_j"), QStringList{"KEY_J"});
    }

    void nothingIsOfferedInCommentsQuotesOrNumbers() {
        for (const char* source : {"// rand", "/* a\nrand", "f(\"rand", "x = 1.", "#inc"})
            QCOMPARE(namesAfter(source), QStringList());
    }

    void aSignIsExplainedOnlyInItsUsualMeaning() {
        const std::string code = R"(const int TOP[] = {1}; enum class E {}; using L = List<E, 9>;
void f(const List<Vec, 4>& all, const char* s, int n) { // if
    if (n >= 2 && n * 3 < 9 & 1) g("for", all[0], *s);
})";
        const auto at = [&code](const char* text) { return languageAt(code, code.find(text)); };
        QCOMPARE(at("har*"), "char");
        QCOMPARE(at("= 2"), ">=");
        QCOMPARE(at("& all"), "&");
        QCOMPARE(at("* 3"), "*");
        QCOMPARE(at("< 9"), "<");
        QCOMPARE(at("const int"), "const");
        QCOMPARE(at("class"), "enum");
        QCOMPARE(at("], *s"), "]");
        for (const char* other : {"<Vec", ">&", "* s", "& 1", "all", "if\n", "for", " g(",
                                  "[] =", "= List", ">;", "const List", "*s)"})
            QVERIFY2(at(other).empty(), other);
    }

    void aPrintoutKeepsOnlyItsLastLinesAndCutsLongOnes() {
        Printout printout;
        QCOMPARE(printout.text(), "");
        printout.append("\na\xC3");
        printout.append("\xB1o\a\n");
        QCOMPARE(printout.text(), "\naño");
        printout.append(QByteArray(5000000, 'x'));
        QCOMPARE(printout.text(), QString(Printout::longestLine, 'x') + "…");
        for (int i = 1; i <= 1000; i++) printout.append('\n' + QByteArray::number(i));
        QVERIFY(printout.text().startsWith("801\n") && printout.text().endsWith("\n1000"));
    }
};

PALANCA_TEST(EditorRulesTest)
#include "EditorRulesTest.moc"
