// Semicolons, commas and other small marks. A compiler often names the token after the mistake.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Vocabulary.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule noSemicolon{
    "missing-semicolon",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "A semicolon is missing here. In C++ every instruction ends with "
                                 "`;` as a sentence ends with a full stop."),
    {"game.score = ⟦1⇒1;⟧ // one more\n", "top: const int LIVES = ⟦3⇒3;⟧\n",
     "top: struct Coin {\n    Vec at;\n⟦}⇒};⟧",
     "top: struct Coin {\n    Vec ⟦at⇒at;⟧\n    int worth;\n};",
     "if (input.up.held) { game.score⟦++⇒++;⟧ }", "for (int i = ⟦0⇒0;⟧ i < 3; i++) game.score++;",
     "game.score = 1⟦:⇒;⟧"}};

const Rule missingComma{
    "missing-comma",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "A comma seems to be missing between `%1` and `%2`."),
    {"draw: canvas.circle(game.ball, ⟦4⇒4,⟧ WHITE);",
     "top: const Vec CORNERS[] = {\n    {1, 2⟦}⇒},⟧\n    {3, 4},\n};",
     "top: enum class Fruit { ⟦Apple⇒Apple,⟧ Pear };", "top: void push(float ⟦x⇒x,⟧ float y) {}"}};

const Rule missingOperator{
    "missing-operator",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "Something is missing between `%1` and `%2`, such as `+`, `*` or `=`."),
    {"game.speed = ⟦2→2 *⟧ GRAVITY;"}};

const Rule bareCondition{
    "bare-condition",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "What follows `%1` goes in parentheses, like this: `%1 (…)`"),
    {"⟦if⟧ game.score > 3 {\n        game.score = 0;\n    }",
     "if (game.score > 3) game.score = 0;"}};

const Rule commasInFor{
    "commas-in-for",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "The three parts of a `for` are separated by semicolons, not "
                                 "commas: `for (int i = 0; i < 10; i++)`"),
    {"for (int i = 0⟦, i < 3,⇒; i < 3;⟧ i++) game.score += i;"},
    QT_TRANSLATE_NOOP("Problem", "Use semicolons")};

const Rule shortFor{
    "short-for",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "A `for` has three parts, with a semicolon between each two: `for "
                                 "(int i = 0; i < 10; i++)`"),
    {"⟦for⟧ (int i = 0; i < 3) game.score += i;", "⟦for→while⟧ (game.score < 3) game.score++;"}};

const Rule elseWithoutIf{
    "else-without-if",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "This `else` has no `if` just before it. When an `if` has several "
                                 "instructions, put them between `{` and `}`."),
    {"if (input.up.held)\n        game.score++;\n        game.speed = 0;\n    ⟦else⟧\n        "
     "game.score--;",
     "if (input.up.held) { game.score++; game.speed = 0; } else game.score--;"}};

const Rule semicolonBeforeElse{
    "semicolon-before-else",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "This semicolon ends the `if`, which leaves its `else` alone. No "
                                 "semicolon goes between `}` and `else`."),
    {"if (input.up.held) {}⟦;⇒⟧\n    else game.score++;"}};

bool endsDefinition(const Code& code, Index i) {
    const Index open = code[i] == "}" ? code.partner(i) : none;
    return open != none && among(code[code.statementStart(open)], "struct class union enum");
}

/// Whether the statement is complete at `i`, and what follows can only be another.
bool lacksSemicolon(const Code& code, Index i) {
    const Token& next = code[i + 1];
    if (!code.isInBlock(i + 1) || among(next, "; {")) return false;
    if (next != "}" && !code.isInBlock(i)) return false;
    if (next == "}" && !code.isBlock(code.partner(i + 1))) return false;
    if (endsDefinition(code, i)) return code.endsLine(i) || !code.isName(i + 1);
    if (code[i] == "return")
        return next == "}" || (code.endsLine(i) && code.indent(i + 1) <= code.indent(i));
    if (code[i] == ")" && code.isHeader(code.partner(i)))
        return code[code.partner(code.partner(i) - 2) - 1] == "do";
    const Token& first = code[code.statementStart(i)];
    if (!code.endsValue(i) || !(first.isWord() || among(first, "++ -- * ( [ ::"))) return false;
    if (next == "}" || i + 1 == code.size()) return true;
    if (!code.endsLine(i))
        return code.hasGapAfter(i) && (among(next, "else return if for while") ||
                                       (!code.isName(i) && code.declaresName(i + 2)));
    return next.isWord() ? !among(next, "and or") : among(next, "++ --");
}

/// `using A = B<C>` swallows the struct that follows it, and g++ complains much later.
Finding unfinishedAlias(const Code& code, Index before) {
    for (Index i = 0; i < before; i++)
        if (code[i] == ">" && code.endsLine(i) && code[i + 1].isWord() &&
            code[code.statementStart(i)] == "using")
            return missingSemicolon(code, i);
    return std::nullopt;
}

Finding forHeaderProblem(const Code& code, Index open) {
    if (code.find(open + 1, ":") != none && code.find(open + 1, "?") == none) return std::nullopt;
    std::vector<Index> marks;
    for (Index i = code.find(open + 1, ", ;"); i != none; i = code.find(i + 1, ", ;"))
        marks.push_back(i);
    const auto semicolons = std::ranges::count_if(marks, [&](Index i) { return code[i] == ";"; });
    if (semicolons >= 2) return std::nullopt;
    for (Index i = open + 1; i < code.partner(open) && semicolons == 1; i++)
        if (code.parent(i + 1) == open && code.hasGapAfter(i)) return missingSemicolon(code, i);
    if (std::ssize(marks) == semicolons) return code.problem(shortFor, open - 1);

    const TextSpan span = code.span(marks.front(), marks.back());
    Problem problem = code.problem(commasInFor, span);
    if (marks.size() != 2) return problem;
    problem.fix = {span, std::string(code.text(marks.front(), marks.back()))};
    problem.fix->replacement.front() = problem.fix->replacement.back() = ';';
    return problem;
}

/// Whether the call is known to take `change` more arguments than it has, and not as many.
bool wantsOtherCount(const Code& code, Index open, int change) {
    const std::vector<Signature> signatures = signaturesOf(code, open - 1);
    const auto takes = [&](int count) {
        return std::ranges::any_of(signatures,
                                   [count](const Signature& one) { return one.takes(count); });
    };
    return takes(itemsIn(code, open) + change) && !takes(itemsIn(code, open));
}

Finding decimalCommaAmong(const Code& code, Index open) {
    std::vector<Problem> suspects;
    for (Index i = code.find(open + 1, ","); i != none; i = code.find(i + 1, ","))
        if (Finding found = asDecimalComma(code, i)) suspects.push_back(*found);
    return suspects.size() == 1 ? Finding(suspects[0]) : std::nullopt;
}

Finding gapProblem(const Code& code, Index i) {
    const bool isHeading =
        code[i] == ")" && (code.isHeader(code.partner(i)) || !code.isName(i + 1));
    if (code[code.statementStart(i)] == "/" || !code.hasGapAfter(i) ||
        (isHeading && code.isInBlock(i)) || code.isBlock(i + 1))
        return std::nullopt;
    const Index open = code.parent(i);
    const QStringList sides = {textOf(code[i].text), textOf(code[i + 1].text)};
    const bool inCall = code[open] == "(" && code.isName(open - 1);
    if (code.declaresName(i) && code.isName(i + 1) && among(code[i + 2], "= ;"))
        return badName(code, {i, i + 1});
    if (!inCall && (code[open] != "{" || code.isBlock(open)))
        return code.problem(missingOperator, i, sides);
    Problem problem = code.problem(missingComma, i, sides);
    const bool mayBeProduct = code[i].kind == Token::Kind::Number && code[i + 1].isWord();
    const bool inParameters = inCall && code.declaresName(open - 1) && code.declaresName(i);
    if (inParameters || (inCall ? wantsOtherCount(code, open, 1) : !mayBeProduct))
        problem.fix = code.insertAfter(i, ",");
    return problem;
}

/// A ; straight after `if (…)` is what leaves its else alone.
Problem strayElse(const Code& code, Index word) {
    const Index body =
        code[word - 1] == "}" ? code.partner(word - 1) : code.statementStart(word - 1);
    if (Finding found = findSlip(code, body - 1); found && found->is("empty-body")) return *found;
    if (code[word - 1] == ";" && code.isBlock(code.partner(word - 2)))
        return code.problem(semicolonBeforeElse, word - 1).fixedBy("");
    return code.problem(elseWithoutIf, word);
}

} // namespace

Problem missingSemicolon(const Code& code, Index after) {
    Problem problem = code.problem(noSemicolon, after);
    problem.fix = code.insertAfter(after, ";");
    return problem;
}

Finding explainPunctuation(const Code& code, const Diagnostic& error) {
    if (error.inHeader) return std::nullopt;
    const Index at = code.at(error.line, error.column);
    const Index start = code.statementStart(at);
    if (among(code[start], "if while for switch") && code[start + 1] != "(" &&
        code[start + 1] != "constexpr")
        return code.problem(bareCondition, start, {textOf(code[start].text)});
    if (code[at] == ":" && code.endsLine(at) && code.endsValue(at - 1))
        return code.problem(noSemicolon, at).fixedBy(";");
    if (Finding found = unfinishedAlias(code, at + 1)) return found;
    if (code[start] == "for")
        if (Finding found = forHeaderProblem(code, start + 1)) return found;

    for (Index i = std::max(0, start - 1); i <= at || code[i].line == error.line; i++) {
        const bool endsHere = i == at || i == at - 1;
        if (lacksSemicolon(code, i) && (i < at || endsHere || error.says("^expected")))
            return missingSemicolon(code, i);
        const bool hasOneTooMany =
            code[i] == "(" ? wantsOtherCount(code, i, -1)
                           : code[i] == "{" && code[i - 3] == "Vec" && itemsIn(code, i) == 3;
        Finding found = hasOneTooMany ? decimalCommaAmong(code, i) : findSlip(code, i);
        if (!found || i < start) continue;
        if (found->is("decimal-comma")) return found;
        if (found->is("assignment-in-condition") && !error.says("declared|member named"))
            return found;
    }
    if (code[at] == "else") return strayElse(code, at);
    if (!error.says("^expected|^extraneous")) return std::nullopt;
    for (const Index i : {at - 1, at, at + 1})
        if (Finding found = gapProblem(code, i)) return found;
    return std::nullopt;
}

} // namespace palanca::mistakes
