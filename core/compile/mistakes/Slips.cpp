// Slips that C++ accepts, with another meaning than the one that the learner had in mind.
#include "compile/mistakes/Mistakes.h"
#include "runtime/numbers/Numbers.h"

namespace palanca::mistakes {
namespace {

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
    if (!isCondition || among(code[sign + 1], "< >")) return std::nullopt;
    return code.problem(Problem::Kind::AssignmentInCondition, sign).fixedBy("==");
}

Finding comparisonAsStatement(const Code& code, Index sign) {
    if (!code.isInBlock(sign) || code.functionBody(sign) == none) return std::nullopt;
    for (Index i = code.statementStart(sign); i < sign; i++) {
        if (!code.isName(i) && !among(code[i], ". -> [")) return std::nullopt;
        i = std::max(i, code.partner(i));
    }
    if (code[code.find(sign, "; ? && ||")] != ";") return std::nullopt;
    return code.problem(Problem::Kind::ComparisonAsStatement, sign).fixedBy("=");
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
    Problem problem = code.problem(Problem::Kind::EmptyBody, semicolon, {textOf(word.text)});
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

Finding wholeDivision(const Code& code, Index slash) {
    if (!isWholeNumber(code[slash - 1]) || !isWholeNumber(code[slash + 1])) return std::nullopt;
    const std::optional<double> top = parseNumber(code[slash - 1].text);
    if (!top || *top == 0 || top >= parseNumber(code[slash + 1].text)) return std::nullopt;
    // In `speed * 1 / 2` and `(float)1 / 2` it is not the 1 that is divided.
    const bool hasSign = among(code[slash - 2], "- +") && !code.endsValue(slash - 3);
    if (among(code[slash - (hasSign ? 3 : 2)], "* / % )")) return std::nullopt;
    const std::string meant =
        std::string(code[slash - 1].text) + ".0" +
        std::string(code.text(slash - 1, slash + 1).substr(code[slash - 1].text.size()));
    return code
        .problem(Problem::Kind::WholeDivision, code.span(slash - 1, slash + 1),
                 {textOf(code.text(slash - 1, slash + 1)), textOf(meant)})
        .fixedBy(meant);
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
        .problem(Problem::Kind::DecimalComma, code.span(comma - 1, comma + 1),
                 {textOf(meant), textOf(code.text(comma - 1, comma + 1))})
        .fixedBy(meant);
}

Finding findSlip(const Code& code, Index at) {
    if (code[at] == "=") return assignmentInCondition(code, at);
    if (code[at] == "==") return comparisonAsStatement(code, at);
    if (code[at] == ";") return emptyBody(code, at);
    if (code[at] == "," && code[at + 1].kind == Token::Kind::Number) return decimalComma(code, at);
    if (code[at] == "/") return wholeDivision(code, at);
    if (code[at] == "return") return returnRunsOn(code, at);
    return std::nullopt;
}

} // namespace palanca::mistakes
