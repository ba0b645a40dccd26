#pragma once

#include "syntax/source/Constants.h"
#include "syntax/tree/Tokens.h"

namespace palanca {

/// What C++ makes of numbers, constants, brackets and `+ - * /`. Nothing if there is anything else
/// in it, or a division by zero.
std::optional<double> evaluateArithmetic(TokenSpan tokens, const std::vector<Constant>& constants);

} // namespace palanca
