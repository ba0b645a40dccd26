// Words and symbols in a shape that C++ does not have.
#include "compile/mistakes/Mistakes.h"

namespace palanca::mistakes {
namespace {

Problem misspelledSymbol(const Code& code, TextSpan span, const std::string& meant) {
    const QString typed = textOf(code.source().substr(span.offset, span.length));
    return code.problem(Problem::Kind::MisspelledSymbol, span, {textOf(meant), typed})
        .fixedBy(meant);
}

Finding wrongSymbol(const Code& code, Index at) {
    if (code[at - 1] == "=" && among(code[at], "< >") && code.touchesNext(at - 1))
        return misspelledSymbol(code, code.span(at - 1, at), std::string(code[at].text) + '=');
    if (code[at] == ":" && code.endsLine(at))
        return code.problem(Problem::Kind::MissingSemicolon, at).fixedBy(";");
    if (!among(code[at], ". :") || !code.isType(at - 1)) return std::nullopt;
    for (Index i = 0; i < at; i++)
        if (code[i] == "enum" && code[i + 2] == code[at - 1].text)
            return misspelledSymbol(code, code.span(at, at), "::");
    return std::nullopt;
}

Finding misplacedBody(const Code& code, Index close) {
    if (code[close] != ")") return std::nullopt;
    const Index word = code.partner(close) - 1;
    if (code[word] == "else") return code.problem(Problem::Kind::ElseWithCondition, word);
    if (!code.declaresName(word)) return std::nullopt;
    if (code[close + 1] == ";" && code[close + 2] == "{")
        return code.problem(Problem::Kind::SemicolonBeforeBody, close + 1).fixedBy("");
    if (code[close + 1] == "{" && code.functionBody(word) != none)
        return code.problem(Problem::Kind::NestedFunction, word, {textOf(code[word].text)});
    return std::nullopt;
}

} // namespace

Finding explainSyntax(const Code& code, const Diagnostic& error) {
    const Index at = code.at(error.line, error.column);
    if (error.says("invalid preprocessing directive"))
        return code.problem(Problem::Kind::BadComment, code.lineSpan(error.line));
    if (code[at] == "/" && code.statementStart(at) == at)
        return code.problem(Problem::Kind::BadComment, at);
    if (Finding found = wrongSymbol(code, at)) return found;
    for (const Index close : {at, at - 1, at - 2})
        if (Finding found = misplacedBody(code, close)) return found;
    if (among(code[at], "if for while switch return") && code.functionBody(at) == none)
        return code.problem(Problem::Kind::OutsideFunction, at);
    if (!error.says("^expected")) return std::nullopt;
    const bool isSymbol = code[at].kind == Token::Kind::Symbol;
    if (!isSymbol && code.isType(at - 1) && !code.isName(at))
        return code.problem(Problem::Kind::BadName, at, {textOf(code[at].text)});
    if (isSymbol && code[at - 1].kind == Token::Kind::Symbol && error.says("expression"))
        return code.problem(Problem::Kind::MissingValue, at - 1, {textOf(code[at - 1].text)});
    return std::nullopt;
}

} // namespace palanca::mistakes
