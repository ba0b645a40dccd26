#pragma once

#include <charconv>
#include <cstdlib>
#include <string>

namespace std {

/// This libc++ lacks it.
inline from_chars_result from_chars(const char* first, const char* last, double& value) {
    const string text(first, last);
    char* end = nullptr;
    value = strtod(text.c_str(), &end);
    const bool isDecimal = end != text.c_str() && text.find_first_of("xX \t\n") == string::npos;
    return {first + (end - text.c_str()), isDecimal ? errc() : errc::invalid_argument};
}

} // namespace std
