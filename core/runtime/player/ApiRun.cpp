// The API's luck and outputs.

#include "palanca/numbers.h"
#include "palanca/run.h"
#include "runtime/player/GameCall.h"
#include "runtime/player/Heap.h"

#include <algorithm>

// A web page's globals are all constructed again at each run, so the player's have no constructor.
constinit palanca::GameCall palanca::gameCall;
using palanca::gameCall;

namespace {

constexpr std::size_t mostSoundsInAFrame = 32;
constexpr std::size_t mostMarksInAFrame = 4096;

bool hasRoomForASound() {
    return gameCall.outputs && gameCall.outputs->sounds.size() < mostSoundsInAFrame;
}

} // namespace

float randomBetween(float low, float high) {
    return low + (high - low) * gameCall.luck.api.fraction();
}

int randomInt(int low, int high) {
    if (high < low) std::swap(low, high);
    const auto choices = std::uint64_t(std::int64_t(high) - low + 1);
    return int(low + std::int64_t(gameCall.luck.api.next() % choices));
}

bool chance(float probability) { return gameCall.luck.api.fraction() < probability; }
float noise(int number) { return palanca::RandomNumbers(std::uint64_t(number)).fraction(); }

void playSound(Sound sound) {
    const palanca::UsingHeap own(nullptr);
    if (hasRoomForASound())
        gameCall.outputs->sounds.push_back({"", palanca::SoundCue::Wave(sound.wave),
                                            sound.fromPitch, sound.toPitch, sound.seconds,
                                            sound.volume, sound.delay});
}

void playSound(const char* file, float volume) {
    const palanca::UsingHeap own(nullptr);
    palanca::SoundCue cue{.file = file, .volume = volume}; // a null name fails in a replay too
    if (hasRoomForASound()) gameCall.outputs->sounds.push_back(std::move(cue));
}

void markMoment(const Text& what) {
    using palanca::Language;
    const palanca::UsingHeap own(nullptr);
    if (gameCall.outputs && gameCall.outputs->marks.size() < mostMarksInAFrame)
        gameCall.outputs->marks.push_back({gameCall.tick, palanca::spell(what, Language::English),
                                           palanca::spell(what, Language::Spanish)});
}

void submitScore(int points) {
    if (gameCall.outputs) gameCall.outputs->score = points;
}

void playAgain() { gameCall.askedToPlayAgain = true; }
bool playingAgain() { return gameCall.playingAgain; }
