// Words for the player, in English and Spanish.
#pragma once

struct Text;

namespace palanca {
void copyText(char* to, const char* from);

// Fills the {} of a Text, one after another.
struct Gaps {
    Text& text;
    int english = 0; // where to look for the next
    int spanish = 0;

    void fill(const Text& words);
    void fillNumber(double number);
};
} // namespace palanca

// It keeps its own copy of the words, so it can live in Game. A run must not depend on the language
// that shows it, so every answer here takes both into account.
struct Text {
    static constexpr int mostBytes = 1000;

    char english[mostBytes + 1] = {};
    char spanish[mostBytes + 1] = {};

    constexpr Text() = default;
    constexpr Text(const char* both) : Text(both, both) {}
    constexpr Text(const char* inEnglish, const char* inSpanish) {
        if (__builtin_is_constant_evaluated()) {
            for (int i = 0; i < mostBytes && inEnglish[i]; i++) english[i] = inEnglish[i];
            for (int i = 0; i < mostBytes && inSpanish[i]; i++) spanish[i] = inSpanish[i];
        } else {
            palanca::copyText(english, inEnglish);
            palanca::copyText(spanish, inSpanish);
        }
    }
    constexpr Text(char letter) : english{letter}, spanish{letter} {}
    Text(double number); // with two decimals at most
    Text(int number) : Text(double(number)) {}
    Text(unsigned number) : Text(double(number)) {}
    Text(long number) : Text(double(number)) {}
    Text(unsigned long number) : Text(double(number)) {}
    Text(long long number) : Text(double(number)) {}
    Text(unsigned long long number) : Text(double(number)) {}
    template <class String>
    requires requires(const String& string) { string.c_str(); }
    Text(const String& string) : Text(string.c_str()) {}

    int length() const; // in letters; of the longer language
    bool empty() const { return !english[0] && !spanish[0]; }
    const Text operator[](int index) const; // one letter
    Text part(int first, int count) const;
    Text upper() const;
    Text lower() const;
    float number() const; // 0 if it is none

    bool contains(const Text& other) const;
    bool matches(const Text& other) const; // as ==, whatever the capitals, accents and spaces

    void removeLast();
    Text& operator+=(const Text& more);
    friend Text operator+(Text start, const Text& more) { return start += more; }
    friend bool operator==(const Text& one, const Text& other) { return one.equals(other); }
    template <class Stream> friend Stream& operator<<(Stream& out, const Text& text) {
        return out << text.english;
    }

private:
    bool equals(const Text& other) const; // in either language
};

namespace palanca {
template <class Value> void fillGap(Gaps& gaps, const Value& value) {
    if constexpr (requires { double(value); } && !__is_same(Value, char))
        gaps.fillNumber(double(value));
    else
        gaps.fill(value);
}
} // namespace palanca

// say("Best: {} m", "Récord: {} m", best): numbers and texts take the place of each {}.
template <class... Values>
constexpr Text say(const char* english, const char* spanish, Values... values) {
    Text text(english, spanish);
    [[maybe_unused]] palanca::Gaps gaps{text};
    (palanca::fillGap(gaps, values), ...);
    return text;
}

// say("{} m", metres), where both languages read the same.
template <class First, class... Values>
requires(!requires(const char* words, First first) { words = first; }) Text
    say(const char* both, First first, Values... rest) {
    return say(both, both, first, rest...);
}
