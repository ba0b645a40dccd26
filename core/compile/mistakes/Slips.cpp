// Slips that C++ accepts, with another meaning than the one that the learner had in mind.
#include "compile/mistakes/Mistakes.h"

namespace palanca::mistakes {
namespace {

const Rule assignedInCondition{
    "assignment-in-condition",
    Rule::Builds,
    QT_TRANSLATE_NOOP(
        "Problem", "A single `=` stores a value. To ask whether two values are equal, write `==`."),
    {"if (game.score ⟦=⇒==⟧ 3) game.speed = 0;", "fails: if (GRAVITY ⟦=⇒==⟧ 0) game.score++;"}};

const Rule comparedAsStatement{
    "comparison-as-statement",
    Rule::Builds,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`==` only compares, so this changes nothing. To store a value, write a single `=`."),
    {"game.score ⟦==⇒=⟧ 3;"}};

const Rule bodyCutOff{
    "empty-body",
    Rule::Builds,
    QT_TRANSLATE_NOOP(
        "Problem",
        "This semicolon ends the `%1` too soon, so the code after it does not belong to the `%1`."),
    {"if (input.up.held)⟦;⇒⟧\n        game.score++;", "for (int i = 0; i < 3; i++)⟦;⇒⟧ {\n    }",
     "fails: if (input.up.held)⟦;⇒⟧ {\n        game.score++;\n    } else {\n        "
     "game.score--;\n    }"}};

const Rule commaForPoint{
    "decimal-comma",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "C++ writes decimals with a dot: `%1`, not `%2`."),
    {"top: const float DRAG = ⟦0,5⇒0.5⟧;", "bounce(game, ⟦2,5⇒2.5⟧);",
     "top: const Vec WIND = {⟦1,5⇒1.5⟧, 2};", "builds: game.speed *= ⟦0,5⇒0.5⟧;"},
    QT_TRANSLATE_NOOP("Problem", "Use a dot")};

const Rule commaLostBetweenTexts{
    "comma-between-texts",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "A comma is missing after this text, so C++ joins it to the next "
                                 "one, and the two become one."),
    {"top: const Grid CAVE = {\"###\",\n    ⟦\"#.#\"⇒\"#.#\",⟧ // a gap\n    \"###\"};",
     "top: const Text PETS[] = {\"cat\", ⟦\"dog\"⇒\"dog\",⟧ \"fish\", \"rat\"};"},
    QT_TRANSLATE_NOOP("Problem", "Add the comma")};

bool isWholeNumber(const Token& token) {
    return token.kind == Token::Kind::Number &&
           token.text.find_first_not_of("0123456789") == std::string_view::npos;
}

Finding assignmentInCondition(const Code& code, Index sign) {
    Index open = code.parent(sign);
    // Double parentheses are how a programmer says that the assignment is meant.
    const bool isClause =
        among(code[open - 1], "&& ||") || among(code[code.partner(open) + 1], "&& ||");
    if (code[open] == "(" && !code[open - 1].isWord() && isClause && !code.isName(sign + 1))
        open = code.parent(open);
    if (!code.isHeader(open) || code.declaresName(sign - 1)) return std::nullopt;
    const Index semicolon = code.find(open + 1, ";");
    const bool isCondition = code[open - 1] == "for" ? semicolon != none && sign > semicolon &&
                                                           sign < code.find(semicolon + 1, ";")
                                                     : sign > semicolon;
    if (!isCondition || among(code[sign + 1], "< > =")) return std::nullopt;
    return code.problem(assignedInCondition, sign).fixedBy("==");
}

Finding comparisonAsStatement(const Code& code, Index sign) {
    if (!code.isInBlock(sign) || code.functionBody(sign) == none) return std::nullopt;
    for (Index i = code.statementStart(sign); i < sign; i++) {
        if (!code.isName(i) && !among(code[i], ". -> [")) return std::nullopt;
        i = std::max(i, code.partner(i));
    }
    if (code[code.find(sign, "; ? && ||")] != ";") return std::nullopt;
    return code.problem(comparedAsStatement, sign).fixedBy("=");
}

Finding emptyBody(const Code& code, Index semicolon) {
    const Index open = code[semicolon - 1] == ")" ? code.partner(semicolon - 1) : none;
    if (!code.isHeader(open) || code[semicolon + 1] == "else") return std::nullopt;
    const Token& word = code[open - 1];
    if (word != "if") { // a loop can do all its work in its heading
        const bool endsDo = code[code.partner(open - 2) - 1] == "do" ||
                            code[code.statementStart(open - 2) - 1] == "do";
        const bool bodyFollows =
            code[semicolon + 1] == "{" || code.indent(semicolon + 1) > code.indent(open);
        if ((word == "while" && endsDo) || !bodyFollows) return std::nullopt;
    }
    Problem problem = code.problem(bodyCutOff, semicolon, {textOf(word.text)});
    return code[semicolon + 1] == "}" ? problem : problem.fixedBy("");
}

Finding decimalComma(const Code& code, Index comma) {
    const Index open = code.parent(comma);
    const bool inGroup = code[open] == "(" && !code.endsValue(open - 1) && code[open - 1] != ">" &&
                         !code.isType(open - 1);
    if (!code.isInBlock(comma) && !inGroup) return std::nullopt;
    if (among(code[comma + 2], "> ,") || code[code.statementStart(comma)] == "case")
        return std::nullopt;
    return asDecimalComma(code, comma);
}

/// A Grid's row is never cut in two. In another list it is a slip only as the one exception among
/// commas, and not where a sentence is cut beside a space or a line break.
Finding textsRunTogether(const Code& code, Index text) {
    const auto isJoint = [&code](Index i) {
        return code[i].text.starts_with('"') && code[i + 1].text.starts_with('"');
    };
    const Index open = code.parent(text);
    if (!isJoint(text) || code[open] != "{" || code.isBlock(open)) return std::nullopt;
    const std::string_view first = code[text].text;
    const std::string_view second = code[text + 1].text;
    const Problem problem =
        code.problem(commaLostBetweenTexts, text).fixedBy(std::string(first) + ',');
    const Index grid = code.find(code.statementStart(open), "Grid");
    if (grid != none && grid < open) return problem;

    if (first.ends_with(" \"") || first.ends_with("\\n\"") || second.starts_with("\" ") ||
        second.starts_with("\"\\n"))
        return std::nullopt;
    int commas = 0;
    for (Index i = open + 1; i < code.partner(open); i++) {
        if (i != text && isJoint(i)) return std::nullopt;
        if (code[i] == "," && code.parent(i) == open) commas++;
    }
    return commas >= 2 ? Finding(problem) : std::nullopt; // one comma: a Text in two languages
}

/// With no semicolon, a bare return takes the next line's call as its value.
Finding returnRunsOn(const Code& code, Index word) {
    if (!code.endsLine(word) || !code.isName(word + 1) || code.indent(word + 1) > code.indent(word))
        return std::nullopt;
    const Node* function = code.declarationAt(word);
    if (!function || code[function->first] != "void") return std::nullopt;
    return missingSemicolon(code, word);
}

} // namespace

Finding asDecimalComma(const Code& code, Index comma) {
    const Token& decimals = code[comma + 1];
    if (!isWholeNumber(code[comma - 1]) || decimals.kind != Token::Kind::Number ||
        decimals.text.find('.') != std::string_view::npos || !code.touchesNext(comma - 1) ||
        !code.touchesNext(comma))
        return std::nullopt;
    const std::string meant = std::string(code[comma - 1].text) + '.' + std::string(decimals.text);
    return code
        .problem(commaForPoint, code.span(comma - 1, comma + 1),
                 {textOf(meant), textOf(code.text(comma - 1, comma + 1))})
        .fixedBy(meant);
}

Finding findSlip(const Code& code, Index at) {
    if (code[at] == "=") return assignmentInCondition(code, at);
    if (code[at] == "==") return comparisonAsStatement(code, at);
    if (code[at] == ";") return emptyBody(code, at);
    if (code[at] == "," && code[at + 1].kind == Token::Kind::Number) return decimalComma(code, at);
    if (code[at].kind == Token::Kind::Quoted) return textsRunTogether(code, at);
    if (code[at] == "return") return returnRunsOn(code, at);
    return std::nullopt;
}

} // namespace palanca::mistakes
