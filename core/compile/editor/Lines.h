#pragma once

// Text, line by line. Lines count from 1.

#include <string>
#include <string_view>
#include <vector>

namespace palanca {

/// Without their line ends. There is always at least one.
std::vector<std::string_view> splitLines(std::string_view text);
int lineAtOffset(std::string_view text, std::size_t offset);

/// Where a line of `before` is in `after`, or the nearest place if it was rewritten.
int lineAfterEdits(std::string_view before, std::string_view after, int line);

/// `stored` and `shown` match line for line. `shown` has become `edited`, which matches
/// `translated`. Gives `stored` with only the edited lines taken from `translated`.
std::string withEditedLines(std::string_view stored, std::string_view shown,
                            std::string_view edited, std::string_view translated);

/// Takes the `//` off these lines if they all have it, and otherwise puts it on.
std::string withCommentsToggled(std::string_view source, int firstLine, int lastLine);

} // namespace palanca
