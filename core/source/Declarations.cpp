#include "source/Declarations.h"

#include <algorithm>
#include <utility>

namespace palanca {
namespace {

bool startsConstant(const Token& token) {
    return token.startsLine && (token == "const" || token == "constexpr" || token == "static");
}

bool touchesLeftMargin(const Token& token) {
    const char before = token.offset == 0 ? '\n' : *(token.text.data() - 1);
    return before == '\n' || before == '\r';
}

/// What a declaration declares shows before its first `=` or bracket.
Declaration classify(TokenSpan tokens) {
    Declaration found{.kind = Declaration::Kind::Variable, .tokens = tokens};
    int angles = 0;
    for (std::size_t i = 0; i < tokens.size(); i++) {
        const Token& token = tokens[i];
        if (token == "<") angles++;
        if (token == ">") angles--;
        if (angles > 0) continue;
        if (token == "using" && i + 2 < tokens.size() && tokens[i + 2] == "=")
            return {.tokens = tokens, .name = tokens[i + 1].text};
        if (token == "typedef" && tokens.size() > 2 && tokens[tokens.size() - 2].isWord())
            return {.tokens = tokens, .name = tokens[tokens.size() - 2].text};
        if (token == "enum" || token == "using" || token == "typedef" || token == "static_assert")
            return {.tokens = tokens};
        if ((token == "struct" || token == "class" || token == "union") && i + 1 < tokens.size())
            return {Declaration::Kind::Type, tokens, tokens[i + 1].text};
        if (token == "operator") return {Declaration::Kind::Function, tokens, token.text};
        if (token == "(" && i + 1 < tokens.size() && tokens[i + 1] != "*") {
            const bool hasBody = tokens.back() == "}";
            found.kind = hasBody ? Declaration::Kind::Function : Declaration::Kind::Prototype;
        }
        if (token == "=" || token == "," || token.opensBracket()) break;
        if (token.isWord()) found.name = token.text;
    }
    return found;
}

/// One past the last token of the declaration that begins at `start`.
std::size_t declarationEnd(TokenSpan code, std::size_t start, bool balanced) {
    int depth = 0;
    bool mayBeFunction = true;
    bool hasValue = false;
    for (std::size_t i = start; i < code.size(); i++) {
        if (i > start && startsConstant(code[i])) {
            const Token& before = code[i - 1];
            const bool forgotSemicolon =
                depth == 0 && (before.closesBracket() || (hasValue && before != ">"));
            if (forgotSemicolon || (!balanced && touchesLeftMargin(code[i]))) return i;
        }
        if (code[i].opensBracket()) depth++;
        if (code[i].closesBracket()) depth--;
        if (depth > 0) continue;
        hasValue = hasValue || code[i] == "=";
        if (depth < 0 || code[i] == ";") return i + 1;
        const bool continues = i + 1 < code.size() && (code[i + 1] == "{" || code[i + 1] == ",");
        if (code[i] == "}" && !continues && std::exchange(mayBeFunction, false) &&
            classify(code.subspan(start, i + 1 - start)).kind == Declaration::Kind::Function)
            return i + 1;
    }
    return code.size();
}

/// One past the brace of `namespace a::b {` at `start`, or 0 if there is none.
std::size_t namespaceBody(TokenSpan code, std::size_t start) {
    if (code[start] != "namespace") return 0;
    std::size_t i = start + 1;
    while (i < code.size() && (code[i].isWord() || code[i] == ":")) i++;
    return i < code.size() && code[i] == "{" ? i + 1 : 0;
}

} // namespace

std::vector<Token> codeTokens(const std::vector<Token>& tokens) {
    std::vector<Token> code = tokens;
    std::erase_if(code, [](const Token& token) {
        return token.kind == Token::Kind::Comment || token.kind == Token::Kind::Directive;
    });
    return code;
}

std::vector<Declaration> findDeclarations(TokenSpan code) {
    const bool balanced = std::ranges::count_if(code, &Token::opensBracket) ==
                          std::ranges::count_if(code, &Token::closesBracket);
    std::vector<Declaration> declarations;
    int namespaces = 0;
    for (std::size_t at = 0; at < code.size();) {
        if (const std::size_t body = namespaceBody(code, at)) {
            namespaces++;
            at = body;
        } else if (code[at] == "}" || code[at] == ";") {
            if (code[at++] == "}") namespaces = std::max(0, namespaces - 1);
        } else {
            const std::size_t end = declarationEnd(code, at, balanced);
            declarations.push_back(classify(code.subspan(at, end - at)));
            declarations.back().inNamespace = namespaces > 0;
            at = end;
        }
    }
    return declarations;
}

std::size_t closingBracket(TokenSpan tokens, std::size_t open) {
    int depth = 0;
    for (std::size_t i = open; i < tokens.size(); i++) {
        if (tokens[i].opensBracket()) depth++;
        if (tokens[i].closesBracket() && --depth == 0) return i;
    }
    return tokens.size() - 1;
}

} // namespace palanca
