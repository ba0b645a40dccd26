#pragma once

#include <string>
#include <string_view>

namespace palanca {

/// What is really compiled for a library that goes with a game, such as its bot. For the `role`
/// "bot" it is the text of bot.cpp, line for line, and then palanca/bot-glue.h.
inline std::string companionCopy(const std::string& role, std::string_view source) {
    if (source.starts_with("\xEF\xBB\xBF")) source.remove_prefix(3);
    return "#line 1 \"" + role + ".cpp\"\n" + std::string(source) +
           "\n\n#line 1 \"palanca-glue\"\n#include \"palanca/" + role + "-glue.h\"\n";
}

} // namespace palanca
