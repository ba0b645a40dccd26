#pragma once

#include "syntax/tree/Tokens.h"

#include <optional>
#include <string>

namespace palanca {

/// Where this source defines the name that covers the offset, or ends at it. For a function that
/// is the one with a body that takes so many arguments, rather than a prototype.
std::optional<TextSpan> definitionAt(std::string_view source, std::size_t offset);

struct DefinedFunction {
    std::string name; ///< `Ship::fire` for a member
    std::size_t offset = 0;
    int line = 0;
};

/// Those with a body and a name, in the order of the source, which need not build.
std::vector<DefinedFunction> findFunctions(std::string_view source);

} // namespace palanca
