// What a Text can do. Each change is made to both of its languages.

#include "palanca/list.h"
#include "palanca/text.h"
#include "runtime/numbers/Numbers.h"
#include "runtime/player/GameCall.h"
#include "runtime/player/Heap.h"
#include "runtime/player/Letters.h"

#include <algorithm>
#include <cmath>
#include <cstring>

using palanca::Language;
using palanca::lettersOf;
using palanca::UsingHeap;

namespace {

/// Cuts it at the limit, and never leaves half a letter.
void putWords(char* to, std::string_view words) {
    std::size_t length = std::min<std::size_t>(words.size(), Text::mostBytes);
    while (length > 0 && length < words.size() && (words[length] & 0xC0) == 0x80) length--;
    std::memset(to + length, 0, std::strlen(to + length)); // equal texts are equal memory
    std::memcpy(to, words.data(), length);
}

Text changedBy(const Text& text, const auto& change) {
    const UsingHeap own(nullptr);
    Text changed;
    putWords(changed.english, change(text.english));
    putWords(changed.spanish, change(text.spanish));
    return changed;
}

bool inEitherLanguage(const Text& one, const Text& other, const auto& test) {
    const UsingHeap own(nullptr);
    return test(one.english, other.english) || test(one.spanish, other.spanish);
}

std::string spellNumber(double number, Language language) {
    std::string digits = palanca::formatNumber(std::round(number * 100) / 100);
    if (language == Language::Spanish) std::ranges::replace(digits, '.', ',');
    return digits;
}

void fillNextGap(char* words, int& from, std::string_view filling) {
    std::string filled(words);
    const std::size_t gap = filled.find("{}", from);
    if (gap == std::string::npos) return;
    putWords(words, filled.replace(gap, 2, filling));
    from = int(gap + filling.size());
}

} // namespace

void palanca::copyText(char* to, const char* from) {
    putWords(to, {from, strnlen(from, Text::mostBytes + 1)});
}

std::string palanca::spell(const Text& text, Language language) {
    return language == Language::Spanish ? text.spanish : text.english;
}

void palanca::Gaps::fill(const Text& words) {
    const UsingHeap own(nullptr);
    fillNextGap(text.english, english, words.english);
    fillNextGap(text.spanish, spanish, words.spanish);
}

void palanca::Gaps::fillNumber(double number) {
    const UsingHeap own(nullptr);
    fillNextGap(text.english, english, spellNumber(number, Language::English));
    fillNextGap(text.spanish, spanish, spellNumber(number, Language::Spanish));
}

Text::Text(double number) : Text("{}") { palanca::Gaps{*this}.fillNumber(number); }

int Text::length() const {
    const UsingHeap own(nullptr);
    return int(std::max(lettersOf(english).size(), lettersOf(spanish).size()));
}

// NOLINTNEXTLINE(readability-const-return-type): so that `text[0] = "a"` is an error, not a no-op
const Text Text::operator[](int index) const {
    if (index < 0 || index >= length()) palanca::failIndex(index, length());
    return part(index, 1);
}

Text Text::part(int first, int count) const {
    return changedBy(*this, [=](std::string_view words) {
        std::string kept;
        std::int64_t place = -std::int64_t(first);
        for (const std::string_view letter : lettersOf(words))
            if (place++ >= 0 && place <= count) kept += letter;
        return kept;
    });
}

Text Text::upper() const { return changedBy(*this, palanca::inCapitals); }
Text Text::lower() const { return changedBy(*this, palanca::inSmallLetters); }

float Text::number() const {
    const UsingHeap own(nullptr);
    std::string digits = palanca::plainly(english);
    std::ranges::replace(digits, ',', '.');
    return float(palanca::parseNumber(digits).value_or(0));
}

bool Text::equals(const Text& other) const {
    return inEitherLanguage(*this, other, std::equal_to<std::string_view>());
}

bool Text::contains(const Text& other) const {
    return inEitherLanguage(*this, other, [](const char* words, const char* piece) {
        return *piece && std::strstr(words, piece);
    });
}

bool Text::matches(const Text& other) const {
    return inEitherLanguage(*this, other, [](const char* one, const char* two) {
        return palanca::plainly(one) == palanca::plainly(two);
    });
}

void Text::removeLast() {
    *this = changedBy(*this, [](std::string_view words) {
        return words.substr(0, words.empty() ? 0 : words.size() - lettersOf(words).back().size());
    });
}

Text& Text::operator+=(const Text& more) {
    if (more.empty()) return *this;
    const UsingHeap own(nullptr);
    putWords(english, std::string(english) + more.english);
    putWords(spanish, std::string(spanish) + more.spanish);
    return *this;
}
