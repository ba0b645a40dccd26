#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace palanca {

struct DiffLine {
    enum class Kind { Same, Removed, Added };

    Kind kind = Kind::Same;
    std::string text;
    int number = 0; ///< in the new text, or in the old one if it was removed
    bool operator==(const DiffLine&) const = default;
};

/// Every line of both texts, in order, keeping as many as it can the same.
std::vector<DiffLine> diffLines(std::string_view before, std::string_view after);

} // namespace palanca
