// Words for the player, in English and Spanish.
#pragma once

namespace palanca {
void copyText(char* to, const char* from);
} // namespace palanca

// It keeps its own copy of the words, so it can outlive what it was made from.
struct Text {
    static constexpr int mostBytes = 1000;

    char english[mostBytes + 1] = {};
    char spanish[mostBytes + 1] = {};
    double numbers[4] = {}; // they take the place of each {}, with two decimals at most
    int count = 0;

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
    constexpr Text(int number) : Text(double(number)) {}
    constexpr Text(double number) : Text("{}") { numbers[count++] = number; }
    template <class String>
    requires requires(const String& string) { string.c_str(); }
    Text(const String& string) : Text(string.c_str()) {}
};

// say("Best: {} m", "Récord: {} m", best), with up to four numbers.
template <class... Numbers>
constexpr Text say(const char* english, const char* spanish, Numbers... numbers) {
    static_assert(sizeof...(numbers) <= 4, "say() takes up to four numbers");
    Text text(english, spanish);
    ((text.numbers[text.count++] = double(numbers)), ...);
    return text;
}

// say("{} m", metres), where both languages read the same.
template <class... Numbers> constexpr Text say(const char* both, double first, Numbers... rest) {
    return say(both, both, first, rest...);
}
