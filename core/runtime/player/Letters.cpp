#include "runtime/player/Letters.h"

#include <bit>

namespace palanca {
namespace {

constexpr char32_t combiningTilde = 0x303;
constexpr char32_t zeroWidthJoiner = 0x200D;
constexpr unsigned char leadOfLatin = 0xC3; // from À to ÿ
constexpr int caseDistance = 'a' - 'A';

bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

/// Accents, and what changes the look of an emoji.
bool joinsTheLetterBefore(char32_t code) {
    return (code >= 0x300 && code <= 0x36F) || (code >= 0xFE00 && code <= 0xFE0F) ||
           (code >= 0x1F3FB && code <= 0x1F3FF) || code == zeroWidthJoiner;
}

std::string withCaseMoved(std::string_view text, char firstPlain, char32_t firstAccented, int by) {
    std::string moved(text);
    for (std::size_t i = 0; i < text.size(); i++) {
        const bool isLatin = i > 0 && (unsigned char)text[i - 1] == leadOfLatin;
        const char32_t place = isLatin ? codeOf(text.substr(i - 1)) - firstAccented : 0;
        const bool isSign = place == U'×' - U'À';
        if (isLatin ? place <= U'Þ' - U'À' && !isSign
                    : text[i] >= firstPlain && text[i] < firstPlain + 26)
            moved[i] = char(text[i] + by);
    }
    return moved;
}

} // namespace

char32_t codeOf(std::string_view letter) {
    const auto lead = (unsigned char)letter[0];
    const int bytes = std::countl_one(lead);
    char32_t code = lead & (0x7F >> bytes);
    for (const char byte : letter.substr(1, bytes > 1 ? bytes - 1 : 0))
        code = code << 6 | (byte & 0x3F);
    return code;
}

std::vector<std::string_view> lettersOf(std::string_view text) {
    std::vector<std::string_view> letters;
    std::size_t start = 0;
    for (std::size_t i = 1; i <= text.size(); i++) {
        if (i < text.size() &&
            (continuesCharacter(text[i]) || text.substr(0, i).ends_with("\u200D") ||
             joinsTheLetterBefore(codeOf(text.substr(i)))))
            continue;
        letters.push_back(text.substr(start, i - start));
        start = i;
    }
    return letters;
}

std::string inCapitals(std::string_view text) {
    return withCaseMoved(text, 'a', U'à', -caseDistance);
}

std::string inSmallLetters(std::string_view text) {
    return withCaseMoved(text, 'A', U'À', caseDistance);
}

std::string plainly(std::string_view text) {
    constexpr std::string_view bare = "aaaaaa.ceeeeiiii..ooooo.ouuuuy.y"; // from à; a dot has none
    const std::string small = inSmallLetters(text);
    std::string plain;
    for (const std::string_view letter : lettersOf(small)) {
        const char32_t code = codeOf(letter);
        if (code <= ' ')
            plain += plain.empty() || plain.back() == ' ' ? "" : " ";
        else if (code == 'n' && letter.size() > 1 && codeOf(letter.substr(1)) == combiningTilde)
            plain += "ñ";
        else if (code < 0x80)
            plain += char(code);
        else if (code >= U'à' && code <= U'ÿ' && bare[code - U'à'] != '.')
            plain += bare[code - U'à'];
        else
            plain += letter;
    }
    if (plain.ends_with(' ')) plain.pop_back();
    return plain;
}

} // namespace palanca
