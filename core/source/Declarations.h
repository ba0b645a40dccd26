#pragma once

#include "source/Tokens.h"

#include <span>

namespace palanca {

using TokenSpan = std::span<const Token>;

/// One declaration outside any function or struct, from its first token to its last.
struct Declaration {
    enum class Kind { Variable, Prototype, Function, Type, Other };

    Kind kind = Kind::Other;
    TokenSpan tokens;
    std::string_view name; ///< the first that it declares; may be empty
    bool inNamespace = false;
};

/// The tokens that the compiler parses: no comments and no directives.
std::vector<Token> codeTokens(const std::vector<Token>& tokens);

/// Splits code by its brackets alone, so that it also works on a file that does not build.
std::vector<Declaration> findDeclarations(TokenSpan code);

/// The index of the bracket that closes the one at `open`, or of the last token.
std::size_t closingBracket(TokenSpan tokens, std::size_t open);

} // namespace palanca
