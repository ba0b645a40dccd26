#include "compile/mistakes/CompilerWarnings.h"

#include "compile/mistakes/Mistakes.h"
#include "system/Await.h"

namespace palanca::mistakes {
namespace {

const Rule noEffect{
    "no-effect",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "This works out a value and throws it away, so it changes nothing. To change "
                      "a variable, use `=` or `+=`, as in `score += 1;`"),
    {"⟦game.score + 1→game.score += 1⟧;",
     "if (input.up.held) ⟦-game.speed→game.speed = -game.speed⟧;",
     "⟦game.ball + Vec{1, 0}→game.ball += Vec{1, 0}⟧;",
     "for (int i = 0; i < 8; ⟦i + 2→i += 2⟧) game.score++;", "(void)input;"}};

const Rule missingBraces{
    "missing-braces",
    Rule::Builds,
    QT_TRANSLATE_NOOP(
        "Problem", "This looks like part of the `%1` above, but with no braces that takes only one "
                   "instruction, so this one runs anyway. Put them all between `{` and `}`."),
    {"if (game.score > 5)\n        game.score = 0;\n        ⟦game.timer = 0⟧;",
     "for (int lap : game.laps)\n        game.score += lap;\n        ⟦game.speed++⟧;",
     "if (game.score > 5)\n        game.score = 0;\n    game.timer = 0;",
     "if (input.left.held) game.score = -1; if (input.right.held) game.score = 1;"}};

const Rule missingBreak{
    "missing-break",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "With no `break;` after this, the next `case` runs as well. End this one "
                      "with `break;` or, if you mean it, with `[[fallthrough]];`"),
    {"switch (game.score) { case 0: ⟦game.timer = 1⇒game.timer = 1; break⟧; case 1: game.timer = "
     "2; }",
     "switch (game.score) { case 0: case 1: game.timer = 1; [[fallthrough]]; default: game.speed = "
     "2; }"}};

const Rule changedTwice{
    "changed-twice",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "This instruction changes a variable and also uses it elsewhere, "
                                 "in an order that the compiler chooses. Split it in two."),
    {"int n = game.score; ⟦game.score = n++ + n⟧;", "int n = game.score; game.score = n++;"}};

const Rule comparedWithItself{
    "compared-with-itself",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "This compares something with itself, so the answer is always the "
                                 "same. One side was probably meant to be something else."),
    {"if (⟦game.score == game.score→game.score == MAX_LIVES⟧) game.speed = 0;"}};

/// From a token to the end of the statement, or of the part of a heading, that it is in.
Expression partAround(const Code& code, Index at) {
    while (!code.isInBlock(at) && !code.isHeader(code.parent(at))) at = code.parent(at);
    Index first = code.isInBlock(at) ? code.statementStart(at) : code.parent(at) + 1;
    const bool isLabelled = among(code[first], "case default");
    for (Index mark = code.find(first, isLabelled ? ":" : ";"); mark != none && mark < at;
         mark = code.find(first, isLabelled ? ":" : ";"))
        first = mark + 1;
    const Index end = code.find(first, "; ) }");
    return {first, end == none ? at : end - 1};
}

Finding fallsThrough(const Code& code, Index at) {
    // g++ names the statement that falls, and clang++ the label that it falls to.
    const Node* choice = code.around(at, Node::Kind::Switch);
    if (!choice || choice->children.empty()) return std::nullopt;
    const Node* last = nullptr;
    for (const Node& statement : choice->children[0].children) {
        if (statement.first >= at && among(code[statement.first], "case default")) break;
        last = &statement;
    }
    if (!last) return std::nullopt;
    const Index end = code[last->last] == ";" ? last->last - 1 : last->last;
    const bool isOneLine = code[last->first].line == code[end].line;
    return code.problem(missingBreak, Expression{isOneLine ? last->first : end, end})
        .fixedBy(code.insertAfter(last->last, " break;"));
}

Finding outsideItsGuard(const Code& code, const Diagnostic& warning) {
    const std::string guard = warning.captured(R"((?:this|previous) '(\w+)')");
    Index at = code.at(warning.line, warning.column);
    if (code[at] == guard) // g++ names the statement in a note
        at = code.at(textOf(warning.captured(R"(game\.cpp:(\d+):\d+: note)")).toInt(),
                     textOf(warning.captured(R"(game\.cpp:\d+:(\d+): note)")).toInt());
    if (code[at - 1] == ";" && code.isHeader(code.partner(at - 2)))
        return std::nullopt; // empty-body
    if (guard == "if" && code[at] == "if" && !code.endsLine(at - 1))
        return std::nullopt; // two short ones that share a line
    const Expression part = partAround(code, at);
    const bool isOneLine = code[part.first].line == code[part.last].line;
    return code.problem(missingBraces, isOneLine ? part : Expression{at, at}, {textOf(guard)});
}

} // namespace

/// To the compiler, a sum of Vecs is a call that may have an effect.
Finding findUnusedSum(const Code& code, Index at) {
    if (code.binding(at) < Binding::Sum) return std::nullopt;
    const Expression sum = code.withOperands(at);
    if (!code.isStatement(sum) || code.typeOf(sum).name != "Vec") return std::nullopt;
    return code.problem(noEffect, sum);
}

Finding explainWarning(const Code& code, const Diagnostic& warning) {
    if (warning.inHeader || code.size() == 0) return std::nullopt;
    const Index at = code.at(warning.line, warning.column);
    if (warning.says("misleading-indentation")) return outsideItsGuard(code, warning);
    if (warning.says("implicit-fallthrough")) return fallsThrough(code, at);
    if (warning.says(R"(-Wunused-(value|result|comparison))"))
        return code.problem(noEffect, partAround(code, at));
    if (warning.says("sequence-point|unsequenced"))
        return code.problem(changedTwice, partAround(code, at));
    if (warning.says("self-comparison"))
        return code.problem(comparedWithItself, partAround(code, at));
    if (!warning.says(R"(\[-Wuninitialized)")) return std::nullopt;
    const Index use = nearestSpelled(code, at, warning.captured(R"('(\w+)[^']*' is)"));
    // The real build gives a struct's fields their zero.
    const Symbol* variable = code.own(use);
    return variable && isNumber({variable->type.name}) ? Finding(readBeforeSet(code, use))
                                                       : std::nullopt;
}

} // namespace palanca::mistakes

namespace palanca {

CompilerWarnings::CompilerWarnings(QObject* parent) : QObject(parent) {
    connect(&m_compilation, &Compilation::finished, this,
            [this](const Compilation::Outcome& outcome) {
                emit finished(std::holds_alternative<Library>(outcome) ? m_compilation.words()
                                                                       : QString());
            });
}

QString CompilerWarnings::askAndWait(const std::string& source) {
    CompilerWarnings warnings;
    return awaitSignal(warnings, &CompilerWarnings::finished, [&] { warnings.ask(source); });
}

/// The source is included, since g++ does not judge indentation in a text that has a #line.
void CompilerWarnings::ask(const std::string& source) {
    m_compilation.start(
        {.text = "#include \"game.cpp\"\n",
         .quotedName = "game.cpp",
         .quotedText = source,
         .warnings = {"-Wunused-value", "-Wmisleading-indentation", "-Wimplicit-fallthrough",
                      "-Wuninitialized", "-Wsequence-point", "-Wtautological-compare"}});
}

} // namespace palanca
