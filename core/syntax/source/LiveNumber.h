#pragma once

#include "syntax/tree/Tokens.h"

#include <optional>
#include <string>

namespace palanca {

/// A source in which one number is read from a variable, so that one build serves for every value
/// of it. The value is written into the built library itself. To a player, and to a recording, each
/// value is then just another build.
class LiveNumber {
public:
    /// Nothing if the compiler needs the value, as for an array's size or a case label.
    static std::optional<LiveNumber> of(std::string_view source, TextSpan number);

    /// What to build: the source line for line, and the same whatever the number's value.
    const std::string& copy() const { return m_copy; }
    /// Whether `source` differs in that number's value alone.
    bool covers(std::string_view source) const { return valueIn(source).has_value(); }
    /// A build of copy(), made to play as a build of `source` does. Nothing unless this covers it.
    std::optional<std::string> patched(std::string library, std::string_view source) const;

private:
    /// As the variable's bytes.
    std::optional<std::string> valueIn(std::string_view source) const;

    std::string m_before;
    std::string m_after;
    std::string_view m_type;
    std::string m_copy;
};

} // namespace palanca
