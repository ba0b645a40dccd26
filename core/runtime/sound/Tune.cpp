#include "runtime/sound/Tune.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace palanca {
namespace {

/// Takes the first of these that the text starts with, and gives its place among them.
std::optional<int> takeOneOf(std::string_view& text,
                             std::initializer_list<std::string_view> starts) {
    const auto found =
        std::ranges::find_if(starts, [text](auto each) { return text.starts_with(each); });
    if (found == starts.end()) return std::nullopt;
    text.remove_prefix(found->size());
    return int(found - starts.begin());
}

bool takeGap(std::string_view& text) {
    return takeOneOf(text, {" ", ",", "|", "\n", "\t", "\r", "\u00A0"}).has_value();
}

/// The octaves begin at C, and A4 is 440 Hz. It gives 0 if the word starts with no note.
float takePitch(std::string_view& word) {
    constexpr std::array semitonesAboveC{0, 2, 4, 5, 7, 9, 11};
    const std::optional<int> name = takeOneOf(
        word, {"do", "re", "mi", "fa", "sol", "la", "si", "c", "d", "e", "f", "g", "a", "b"});
    if (!name) return 0;
    const int shift = takeOneOf(word, {"#", "♯"}) ? 1 : takeOneOf(word, {"b", "♭"}) ? -1 : 0;
    const int octave = takeOneOf(word, {"0", "1", "2", "3", "4", "5", "6", "7", "8"}).value_or(4);
    const int semitones =
        semitonesAboveC.at(*name % semitonesAboveC.size()) + 12 * (octave - 4) - 9 + shift;
    return 440 * std::exp2(float(semitones) / 12);
}

void addWord(Tune& tune, const std::string& written) {
    std::string small = written;
    for (char& letter : small)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    std::string_view signs = small;
    const float pitch = takePitch(signs);
    if (signs.find_first_not_of("-.") != std::string_view::npos) {
        tune.badNotes.push_back(written);
        tune.notes.emplace_back();
        return;
    }
    if (pitch > 0) tune.notes.push_back({pitch});
    for (const char sign : signs) {
        if (sign == '-' && !tune.notes.empty())
            tune.notes.back().beats++;
        else
            tune.notes.emplace_back();
    }
}

} // namespace

Tune Tune::read(std::string_view text) {
    Tune tune;
    while (!text.empty()) {
        std::string word;
        for (; !text.empty() && !takeGap(text); text.remove_prefix(1)) word += text.front();
        addWord(tune, word);
    }
    return tune;
}

} // namespace palanca
