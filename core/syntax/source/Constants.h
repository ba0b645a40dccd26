#pragma once

#include "syntax/tree/Tokens.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace palanca {

struct Range {
    double min = 0;
    double max = 1;
    int decimals = 0; ///< a slider's step is one in the last of them
    bool operator==(const Range&) const = default;
};

/// A top-level `const` number or bool that is set to a literal.
struct Constant {
    enum class Type { Bool, Int, Float, Double };

    std::string name;
    Type type = Type::Float;
    double value = 0;
    int line = 0;

    std::optional<Range> statedRange; ///< from the comment `[min..max] unit start`
    std::string unit;
    bool readAtStart = false;
    bool live = false; ///< can change under a running game, with no compiler

    std::size_t nameOffset = 0;
    TextSpan literal; ///< with its sign and suffix
    std::string suffix;

    /// The stated range, or else a likely one around the present value.
    Range range() const;
    /// False for a fraction in an int, or a number too large for the type.
    bool accepts(double newValue) const;
    bool operator==(const Constant&) const = default;
};

/// In the order of the source, which need not build.
std::vector<Constant> findConstants(std::string_view source);

/// The constants of `source` once `replaced` holds `digits`, without reading it all again. Nothing
/// unless that only turns one unsigned literal into another, as a slider does.
std::optional<std::vector<Constant>> afterRetuning(std::vector<Constant> constants,
                                                   std::string_view source, TextSpan replaced,
                                                   std::string_view digits);

/// The constant, colour, grid or sound of that name, or null.
template <class Item>
const Item* findByName(const std::vector<Item>& items, std::string_view name) {
    for (const Item& item : items)
        if (item.name == name) return &item;
    return nullptr;
}

/// `source` with that one literal rewritten. The constant must come from this very source, and
/// accept the value.
std::string withValue(std::string_view source, const Constant& constant, double value);

} // namespace palanca
