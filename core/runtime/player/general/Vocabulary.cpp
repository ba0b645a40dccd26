#include "runtime/player/general/Vocabulary.h"

#include <algorithm>
#include <set>
#include <string_view>

namespace palanca::general {
namespace {

constexpr std::size_t longestAnswer = 24;
constexpr std::size_t mostAnswers = 2000;

/// ASCII's letters and digits, spaces between them, and the accented letters of UTF-8's Latin-1.
bool couldBeAnAnswer(std::string_view text) {
    if (text.size() < 3 || text.size() > longestAnswer || text.front() == ' ' || text.back() == ' ')
        return false;
    for (std::size_t i = 0; i < text.size(); i++) {
        const char letter = text[i];
        if (letter == '\xC3' && i + 1 < text.size() && (text[i + 1] & 0xC0) == 0x80)
            i++;
        else if (letter != ' ' && (letter < '0' || letter > '9') &&
                 ((letter | 0x20) < 'a' || (letter | 0x20) > 'z'))
            return false;
    }
    return true;
}

} // namespace

Vocabulary::Vocabulary(const LoadedLibrary& game) {
    std::set<std::string_view> texts;
    for (std::string_view rest = game.literals(); !rest.empty() && texts.size() < mostAnswers;) {
        const std::string_view text = rest.substr(0, rest.find('\0'));
        if (couldBeAnAnswer(text)) texts.insert(text);
        rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    }
    m_texts.assign(texts.begin(), texts.end());
}

std::string Vocabulary::pick(Dice& dice) const {
    if (!m_texts.empty() && dice.chance(0.45F)) return dice.among(m_texts);
    if (dice.chance(0.4F)) return {char('a' + dice.below(26))};
    return std::to_string(dice.below(dice.chance(0.9F) ? dice.chance(0.5F) ? 21 : 101 : 2100));
}

} // namespace palanca::general
