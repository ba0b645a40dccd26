#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace palanca {

/// UTF-8 as a reader counts it: an accent that was typed apart stays with its letter.
std::vector<std::string_view> lettersOf(std::string_view text);
/// Of the letter's first character.
char32_t codeOf(std::string_view letter);

/// These three know the letters of Western Europe, and leave any other as it is.
std::string inCapitals(std::string_view text);
std::string inSmallLetters(std::string_view text);
/// In small letters, with no accents and with single spaces between words. An ñ is not an n.
std::string plainly(std::string_view text);

} // namespace palanca
