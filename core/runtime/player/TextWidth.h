#pragma once

#include <string_view>
#include <vector>

namespace palanca {

/// Of one line, in ems. It comes from a table, so that a game lays out its text alike everywhere.
float widthInEms(std::string_view line);

/// Breaks at each \n, and between words so that no line is wider than `ems`, unless that is 0. A
/// word that is too long by itself is broken where it reaches the edge.
std::vector<std::string_view> linesOf(std::string_view text, float ems);

} // namespace palanca
