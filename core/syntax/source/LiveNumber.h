#pragma once

#include "syntax/tree/Tokens.h"

#include <optional>
#include <string>

namespace palanca {

/// The live constant that stands for the number. No recording names it: see Library.
inline constexpr std::string_view liveNumberName = "palanca_number";

/// A source in which one number is read from a variable, so that one build serves for every value
/// of it.
class LiveNumber {
public:
    /// Nothing if the compiler needs the value, as for an array's size or a case label.
    static std::optional<LiveNumber> of(std::string_view source, TextSpan number);

    /// What to build: the source line for line, and the same whatever the number's value.
    const std::string& copy() const { return m_copy; }
    /// Nothing unless `source` differs in that number's value alone.
    std::optional<double> valueIn(std::string_view source) const;

private:
    std::string m_before;
    std::string m_after;
    std::string_view m_type;
    std::string m_copy;
};

} // namespace palanca
