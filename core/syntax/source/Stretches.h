#pragma once

// Small pieces of C++, recognised by the tokens around them.

#include "syntax/tree/Tokens.h"

namespace palanca {

/// The tokens from `start` up to the first `stop`.
TokenSpan stretchUntil(TokenSpan tokens, std::size_t start, std::string_view stop);

/// From `start` up to its semicolon, past any that stand inside brackets.
TokenSpan statementFrom(TokenSpan tokens, std::size_t start);

/// `[2][N]`, from its first bracket.
TokenSpan squareBracketsFrom(TokenSpan tokens, std::size_t open);

/// From the `<` of `List<Item, N>` up to its `>`, or to the end of the statement if it has none.
TokenSpan angleBracketsFrom(TokenSpan tokens, std::size_t open);

} // namespace palanca
