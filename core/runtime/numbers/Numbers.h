#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace palanca {

/// A finite number as a person types it, with a dot or a comma for decimals, in any locale.
std::optional<double> parseNumber(std::string_view text);

/// The shortest text that reads back as `value`, with a dot. It is also a C++ literal.
std::string formatNumber(double value);

/// As formatNumber, but a value that came from a float shows as that float: 0.1, not 0.10000000149.
std::string formatGameNumber(double value);

struct Literal {
    double value = 0;
    std::string_view suffix; ///< such as the f of 1.5f
};

/// Reads a C++ number with no sign, such as 1.5f, 0xFF or 1'000.
std::optional<Literal> parseLiteral(std::string_view text);

} // namespace palanca
