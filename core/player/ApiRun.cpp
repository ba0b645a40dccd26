// The API's luck, text and outputs.

#include "palanca/numbers.h"
#include "palanca/run.h"
#include "player/GameCall.h"
#include "source/Numbers.h"

#include <algorithm>
#include <cmath>

palanca::GameCall palanca::gameCall;
using palanca::gameCall;

namespace {

constexpr std::size_t mostSoundsInAFrame = 32;
constexpr std::size_t mostMarksInAFrame = 4096;
constexpr std::size_t longestText = 1000;

void cue(palanca::SoundCue sound) {
    if (gameCall.outputs && gameCall.outputs->sounds.size() < mostSoundsInAFrame)
        gameCall.outputs->sounds.push_back(std::move(sound));
}

} // namespace

std::string palanca::spell(const Text& text, Language language) {
    const bool spanish = language == Language::Spanish;
    const std::string_view pattern = spanish ? text.spanish : text.english;
    std::string words(pattern.substr(0, longestText));
    for (int i = 0; i < text.count; i++) {
        const std::size_t gap = words.find("{}");
        if (gap == std::string::npos) break;
        std::string number = formatNumber(std::round(text.numbers[i] * 100) / 100);
        if (spanish) std::ranges::replace(number, '.', ',');
        words.replace(gap, 2, number);
    }
    return words;
}

float randomBetween(float low, float high) { return low + (high - low) * gameCall.luck.fraction(); }

int randomInt(int low, int high) {
    if (high < low) std::swap(low, high);
    const auto choices = std::uint64_t(std::int64_t(high) - low + 1);
    return int(low + std::int64_t(gameCall.luck.next() % choices));
}

bool chance(float probability) { return gameCall.luck.fraction() < probability; }
float noise(int number) { return palanca::Luck(std::uint64_t(number)).fraction(); }

void playSound(Sound sound) {
    cue({"", palanca::SoundCue::Wave(sound.wave), sound.fromPitch, sound.toPitch, sound.seconds,
         sound.volume, sound.delay});
}

void playSound(const char* file, float volume) { cue({.file = file, .volume = volume}); }

void markMoment(Text what) {
    using palanca::Language;
    if (gameCall.outputs && gameCall.outputs->marks.size() < mostMarksInAFrame)
        gameCall.outputs->marks.push_back({gameCall.tick, palanca::spell(what, Language::English),
                                           palanca::spell(what, Language::Spanish)});
}

void submitScore(int points) {
    if (gameCall.outputs) gameCall.outputs->score = points;
}

void playAgain() { gameCall.askedToPlayAgain = true; }
bool playingAgain() { return gameCall.playingAgain; }
