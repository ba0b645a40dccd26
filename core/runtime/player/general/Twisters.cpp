#include "runtime/player/general/Twisters.h"

#include <algorithm>
#include <array>
#include <span>

namespace palanca::general {
namespace {

// A twister is 624 random numbers of 32 bits, and then its place among them. The first is the seed,
// which may be small.
using TwisterWord = std::uint_fast32_t; // 64 bits on Linux, and 32 on Windows
constexpr std::size_t numbersOfATwister = 624;
constexpr std::size_t numbersStirred = numbersOfATwister - 1;

/// About half of such numbers have each of their top bits set, unlike those of a game's own arrays.
bool looksRandom(std::span<const TwisterWord> numbers) {
    return std::ranges::all_of(std::array{28, 29, 30, 31}, [numbers](int bit) {
        const auto set = std::size_t(std::ranges::count_if(
            numbers, [bit](TwisterWord number) { return (number >> bit & 1) != 0; }));
        return set > numbers.size() / 3 && set < numbers.size() * 2 / 3;
    });
}

} // namespace

void stirTwisters(pages::Bytes memory, RandomNumbers& luck) {
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(memory.data()) % 8;
    if (memory.size() <= skipped) return;
    const std::span words(reinterpret_cast<TwisterWord*>(memory.data() + skipped),
                          (memory.size() - skipped) / sizeof(TwisterWord));
    std::size_t inARow = 0;
    for (std::size_t i = 0; i < words.size(); i++) {
        const bool isAPlace = words[i] <= numbersOfATwister;
        if (isAPlace && inARow >= numbersStirred) {
            const std::span numbers = words.subspan(i - numbersStirred, numbersStirred);
            if (looksRandom(numbers))
                std::ranges::generate(numbers, [&luck] { return luck.next() >> 32; });
        }
        inARow = !isAPlace && std::uint64_t(words[i]) >> 32 == 0 ? inARow + 1 : 0;
    }
}

} // namespace palanca::general
