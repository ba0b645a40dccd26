#pragma once

#include "syntax/tree/Tokens.h"

#include <cstdint>
#include <optional>
#include <string>

namespace palanca {

/// A number as it stands in the code. It changes in steps of its last digit, and keeps its form,
/// so that 0.9 goes to 1.0 and never turns into an int.
struct WrittenNumber {
    TextSpan span;          ///< with a minus sign that is its own, and not a subtraction
    std::int64_t steps = 0; ///< -125 for -1.25f
    int decimals = 0;
    bool hasPoint = false;
    std::string prefix{}; ///< the 0x of 0xFF
    int base = 10;
    int width = 1;        ///< the fewest digits to write
    std::string suffix{}; ///< with any exponent

    /// With that many steps more, as far as its type goes.
    std::string spelled(std::int64_t moreSteps) const;
    /// The steps for one notch of a drag: more than one in a long number.
    std::int64_t stride() const;
};

/// The number that covers this offset, or ends at it. None in a comment or between quotes.
std::optional<WrittenNumber> numberAt(std::string_view source, std::size_t offset);

/// `source` with that number, which must come from it, changed by so many steps.
std::string withSteps(std::string_view source, const WrittenNumber& number, std::int64_t moreSteps);

} // namespace palanca
