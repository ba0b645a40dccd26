#include "runtime/player/TextWidth.h"

#include "runtime/player/Letters.h"

#include <array>
#include <cstdint>

namespace palanca {
namespace {

// Inter Bold's advances, rounded up, with its figures of one width.
constexpr float unitsInAnEm = 200;
constexpr std::array<std::uint8_t, 95> advancesFromSpace{
    47,  65,  79,  130, 131, 172, 135, 42,  82,  82,  113, 136, 61,  94,  60,  78,  137, 137, 137,
    137, 137, 137, 137, 137, 137, 137, 60,  61,  136, 136, 136, 113, 207, 150, 133, 151, 146, 123,
    117, 153, 150, 57,  114, 138, 114, 183, 148, 157, 130, 157, 132, 131, 134, 146, 150, 208, 143,
    145, 134, 82,  78,  82,  98,  96,  100, 117, 128, 118, 128, 120, 78,  127, 125, 55,  55,  117,
    55,  183, 125, 123, 127, 127, 82,  113, 78,  125, 118, 171, 115, 118, 115, 82,  75,  82,  136};
constexpr std::array<std::uint8_t, 96> advancesFromNoBreakSpace{
    47,  65,  118, 135, 153, 115, 69,  119, 107, 183, 98,  126, 116, 94,  133, 113,
    92,  136, 85,  89,  100, 134, 122, 60,  75,  65,  97,  126, 176, 184, 194, 113,
    150, 150, 150, 150, 150, 150, 207, 151, 123, 123, 123, 123, 57,  57,  57,  57,
    146, 148, 157, 157, 157, 157, 157, 136, 157, 146, 146, 146, 146, 145, 135, 133,
    117, 117, 117, 117, 117, 117, 183, 118, 120, 120, 120, 120, 55,  55,  55,  55,
    120, 125, 123, 123, 123, 123, 123, 136, 123, 125, 125, 125, 125, 118, 123, 118};

/// Of the other letters it gives a generous guess, since a fallback font may draw them.
float advanceOf(std::string_view letter) {
    const char32_t code = codeOf(letter);
    if (code < ' ') return 0;
    if (code <= '~') return float(advancesFromSpace.at(code - ' ')) / unitsInAnEm;
    if (code >= 0xA0 && code <= 0xFF)
        return float(advancesFromNoBreakSpace.at(code - 0xA0)) / unitsInAnEm;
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
