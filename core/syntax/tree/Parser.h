#pragma once

// The two passes that make a SyntaxTree.

#include "syntax/tree/SyntaxTree.h"

namespace palanca {

Node parseNodes(const LinkedTokens& code);
std::vector<Symbol> findSymbols(const LinkedTokens& code, const Node& file);

/// The type that is spelled from a token on, with its `const`, `static` and the like.
struct TypeSpelling {
    SimpleType type{};
    Index next = none; ///< the token after it; `none` if no type starts there
    bool isStatic = false;
};
TypeSpelling readType(const LinkedTokens& code, Index first);

/// Past any `[[nodiscard]]` and the like.
Index pastAttributes(const LinkedTokens& code, Index first);

/// Whether a statement that starts here declares variables.
bool startsVariables(const LinkedTokens& code, Index first);

} // namespace palanca
