// Words for the player, in English and Spanish.
#pragma once

struct Text {
    const char* english = "";
    const char* spanish = "";
    double numbers[4] = {}; // they take the place of each {}, with two decimals at most
    int count = 0;

    constexpr Text() = default;
    constexpr Text(const char* both) : english(both), spanish(both) {}
    constexpr Text(const char* inEnglish, const char* inSpanish)
        : english(inEnglish), spanish(inSpanish) {}
    constexpr Text(int number) : Text(double(number)) {}
    constexpr Text(double number) : english("{}"), spanish("{}"), numbers{number}, count(1) {}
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
