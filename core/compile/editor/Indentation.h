#pragma once

#include <string_view>

namespace palanca {

constexpr int indentWidth = 4;

/// The column at which a line starts, given all the source above it and the line's own text.
int indentationFor(std::string_view above, std::string_view line);

} // namespace palanca
