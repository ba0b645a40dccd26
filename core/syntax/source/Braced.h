#pragma once

#include "syntax/tree/SyntaxTree.h"

#include <optional>
#include <string>

namespace palanca {

/// A top-level constant, or one item of a constant array, whose value is written in braces.
struct BracedConstant {
    std::string name; ///< `SKINS[1]` for an item of an array
    int line = 0;
    std::vector<TokenSpan> parts; ///< what stands between its commas
};

/// Those of one type, in the order of the source. No two have the same name.
std::vector<BracedConstant> findBracedConstants(const SyntaxTree& tree, std::string_view type);

/// The parts of `{1, 2}`, `Type{1, 2}` or `Type(1, 2)`, and none of anything else.
std::vector<TokenSpan> bracedParts(TokenSpan value, std::string_view type);

/// Only at the commas outside brackets. A last comma starts no part.
std::vector<TokenSpan> splitAtCommas(TokenSpan tokens);

/// What is between the quotes, if this is one string with no escape in it.
std::optional<std::string_view> plainString(TokenSpan tokens);

} // namespace palanca
