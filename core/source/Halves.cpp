#include "source/Halves.h"

#include "source/Declarations.h"
#include "source/LiveCopy.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr std::size_t fewestTokensToHalve = 1000;
constexpr std::size_t tokensOfGlue = 900; // what compiling it costs, as so many tokens of a body

bool hasAnyOf(TokenSpan tokens, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(tokens, [words](const Token& token) {
        return std::ranges::find(words, token.text) != words.end();
    });
}

bool isOtherDirective(const Token& token) {
    return token.kind == Token::Kind::Directive && !token.text.starts_with("#line 1 ") &&
           !token.text.starts_with("#include \"palanca.h\"");
}

/// From its opening brace on.
TokenSpan bodyOfFunction(TokenSpan tokens) {
    std::size_t at = 0;
    while (at < tokens.size() && tokens[at] != "{")
        at = (tokens[at] == "(" ? closingBracket(tokens, at) : at) + 1;
    const bool isLast = at < tokens.size() && closingBracket(tokens, at) == tokens.size() - 1;
    return isLast ? tokens.subspan(at) : TokenSpan();
}

bool meansTheSameInTwoFiles(const Declaration& declaration) {
    const TokenSpan tokens = declaration.tokens;
    if (declaration.inNamespace || tokens.size() < 2) return false;
    const bool isConstant = tokens[0] == "const" || tokens[0] == "constexpr";
    switch (declaration.kind) {
    case Declaration::Kind::Variable:
        return (isConstant || declaration.name.starts_with(livePrefix)) &&
               !hasAnyOf(tokens, {"static", "extern", "inline"});
    case Declaration::Kind::Prototype: // `const Vec SIZE(4, 3);` looks like one
        return !hasAnyOf(tokens, {"static", "extern"}) && !isConstant;
    case Declaration::Kind::Function: {
        const TokenSpan body = bodyOfFunction(tokens);
        return !body.empty() &&
               !hasAnyOf(tokens.first(tokens.size() - body.size()), {"static", "extern", ":"});
    }
    case Declaration::Kind::Type:
    case Declaration::Kind::Other: break;
    }
    const bool declaresNoVariable = !hasAnyOf(tokens, {"{"}) || tokens[tokens.size() - 2] == "}";
    return declaresNoVariable && !isConstant && !hasAnyOf(tokens, {"static", "extern"});
}

/// Empty for a function that each caller's file needs whole.
TokenSpan movableBody(const Declaration& declaration) {
    if (declaration.kind != Declaration::Kind::Function) return {};
    const TokenSpan body = bodyOfFunction(declaration.tokens);
    const TokenSpan head = declaration.tokens.first(declaration.tokens.size() - body.size());
    return hasAnyOf(head, {"auto", "template", "inline", "constexpr", "consteval"}) ? TokenSpan()
                                                                                    : body;
}

} // namespace

std::optional<std::array<std::string, 2>> halvesOf(std::string_view liveCopy) {
    const std::string_view game = liveCopy.substr(0, liveCopy.rfind(glueStart));
    const std::vector<Token> tokens = tokenize(game);
    const std::vector<Token> code = codeTokens(tokens);
    const std::vector<Declaration> declarations = findDeclarations(code);
    std::size_t weight = 0;
    for (const Declaration& declaration : declarations) weight += movableBody(declaration).size();
    if (weight < fewestTokensToHalve || std::ranges::any_of(tokens, isOtherDirective) ||
        !std::ranges::all_of(declarations, meansTheSameInTwoFiles))
        return std::nullopt;

    // Neighbours stay together, as they call the same templates, which each half compiles anew.
    std::array<std::string, 2> halves;
    std::size_t copied = 0;
    std::size_t weightOfFirst = tokensOfGlue;
    const auto copyUpTo = [&](std::size_t end, std::string_view addition = {}) {
        for (std::string& half : halves) half.append(game, copied, end - copied).append(addition);
        copied = end;
    };
    for (const Declaration& declaration : declarations) {
        // An inline variable has one address and one value, whichever file names it.
        if (declaration.kind == Declaration::Kind::Variable)
            copyUpTo(declaration.tokens[0].offset, "inline ");
        const TokenSpan body = movableBody(declaration);
        if (body.empty()) continue;
        copyUpTo(body[0].offset);
        const std::string_view text = game.substr(copied, body.back().end() - copied);
        const bool goesFirst = 2 * weightOfFirst + body.size() <= weight + tokensOfGlue;
        if (goesFirst) weightOfFirst += body.size();
        halves[goesFirst ? 0 : 1] += text;
        halves[goesFirst ? 1 : 0] += ';' + std::string(std::ranges::count(text, '\n'), '\n');
        copied += text.size();
    }
    copyUpTo(game.size());
    halves[0] += liveCopy.substr(game.size());
    return halves;
}

} // namespace palanca
