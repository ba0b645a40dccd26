#pragma once

#include "compile/mistakes/Code.h"

namespace palanca::mistakes {

/// One statement, from its outermost bracket up to but not including `end`.
struct Bracketed {
    Index first = none;
    Index end = none;
};

Bracketed bracketedAround(const Code& code, Index open);

/// Tries `closer` in every place of a statement that lacks one, and picks the likeliest.
Problem placeCloser(const Code& code, Bracketed statement, std::string_view opener,
                    std::string_view closer);

} // namespace palanca::mistakes
