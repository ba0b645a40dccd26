#pragma once

#include "syntax/tree/SyntaxTree.h"

#include <optional>
#include <set>

namespace palanca {

/// The names whose values are taken once, by the compiler or as the game loads: those that size
/// an array, label a case, or are needed to initialise a global or a static, directly or through
/// a function, a struct or a macro. Changing such a constant under a running game would leave a
/// stale copy behind. In doubt a name is frozen, which only makes its slider slower; no set
/// at all means that any name could be.
std::optional<std::set<std::string_view>> frozenNames(const SyntaxTree& tree);

} // namespace palanca
