#include "runtime/player/TextWidth.h"

#include "runtime/player/Letters.h"

#include <array>
#include <cstdint>

namespace palanca {
namespace {

// Inter Bold's advances in hundredths of an em, with its figures of one width.
constexpr std::array<std::uint8_t, 95> advancesFromSpace{
    23, 32, 39, 65, 65, 86, 67, 21, 41, 41, 56, 68, 30, 47,  30, 39, 68, 68,  68,
    68, 68, 68, 68, 68, 68, 68, 30, 30, 68, 68, 68, 56, 103, 75, 66, 75, 73,  61,
    58, 76, 75, 28, 57, 69, 57, 91, 74, 78, 65, 78, 66, 65,  67, 73, 75, 104, 71,
    72, 67, 41, 39, 41, 49, 48, 50, 58, 64, 59, 64, 60, 39,  63, 62, 27, 27,  58,
    27, 91, 62, 61, 63, 63, 41, 56, 39, 62, 59, 85, 57, 59,  57, 41, 37, 41,  68};
constexpr std::array<std::uint8_t, 96> advancesFromNoBreakSpace{
    23, 32, 59, 67, 76, 57, 34, 59, 53, 91, 49, 63, 58, 47, 66, 56, 46, 68, 42,  44,
    50, 67, 61, 30, 37, 32, 48, 63, 88, 92, 97, 56, 75, 75, 75, 75, 75, 75, 103, 75,
    61, 61, 61, 61, 28, 28, 28, 28, 73, 74, 78, 78, 78, 78, 78, 68, 78, 73, 73,  73,
    73, 72, 67, 66, 58, 58, 58, 58, 58, 58, 91, 59, 60, 60, 60, 60, 27, 27, 27,  27,
    60, 62, 61, 61, 61, 61, 61, 68, 61, 62, 62, 62, 62, 59, 61, 59};

/// Of the other letters it gives a generous guess, since a fallback font may draw them.
float advanceOf(std::string_view letter) {
    const char32_t code = codeOf(letter);
    if (code < ' ') return 0;
    if (code <= '~') return float(advancesFromSpace.at(code - ' ')) / 100;
    if (code >= 0xA0 && code <= 0xFF) return float(advancesFromNoBreakSpace.at(code - 0xA0)) / 100;
    if (code >= U'‘' && code <= U'„') return 0.45F;
    if (code >= 0x1F000) return 1.25F; // emoji
    return code >= 0x2000 ? 1.0F : 0.7F;
}

void wrapInto(std::vector<std::string_view>& lines, std::string_view text, float ems) {
    std::size_t start = 0;
    std::size_t afterSpace = 0;
    float width = 0;
    for (const std::string_view letter : lettersOf(text)) {
        const auto place = std::size_t(letter.data() - text.data());
        width += advanceOf(letter);
        if (letter == " ") afterSpace = place + 1;
        while (letter != " " && width > ems && place > start) {
            const std::size_t end = afterSpace > start ? afterSpace : place;
            const std::string_view line = text.substr(start, end - start);
            lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
            start = end;
            width = widthInEms(text.substr(start, place + letter.size() - start));
        }
    }
    lines.push_back(text.substr(start));
}

} // namespace

float widthInEms(std::string_view line) {
    float width = 0;
    for (const std::string_view letter : lettersOf(line)) width += advanceOf(letter);
    return width;
}

std::vector<std::string_view> linesOf(std::string_view text, float ems) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find('\n', start);
        const std::string_view line = text.substr(start, end - start);
        ems > 0 ? wrapInto(lines, line, ems) : lines.push_back(line);
    }
    return lines;
}

} // namespace palanca
