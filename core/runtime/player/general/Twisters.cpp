#include "runtime/player/general/Twisters.h"

#include <algorithm>
#include <span>

namespace palanca::general {
namespace {

// A twister is 624 random numbers of 32 bits, each kept in 64, and then its place among them. The
// first is the seed, which may be small.
constexpr std::size_t numbersOfATwister = 624;
constexpr std::size_t numbersStirred = numbersOfATwister - 1;

/// About half of such numbers have their top bit set, unlike those of a game's own arrays.
bool looksRandom(std::span<const std::uint64_t> numbers) {
    const auto high = std::size_t(
        std::ranges::count_if(numbers, [](std::uint64_t number) { return number >> 31 != 0; }));
    return high > numbers.size() / 3 && high < numbers.size() * 2 / 3;
}

} // namespace

void stirTwisters(pages::Bytes memory, RandomNumbers& luck) {
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(memory.data()) % 8;
    if (memory.size() <= skipped) return;
    const std::span words(reinterpret_cast<std::uint64_t*>(memory.data() + skipped),
                          (memory.size() - skipped) / 8);
    std::size_t inARow = 0;
    for (std::size_t i = 0; i < words.size(); i++) {
        const bool isAPlace = words[i] <= numbersOfATwister;
        if (isAPlace && inARow >= numbersStirred) {
            const std::span numbers = words.subspan(i - numbersStirred, numbersStirred);
            if (looksRandom(numbers))
                std::ranges::generate(numbers, [&luck] { return luck.next() >> 32; });
        }
        inARow = !isAPlace && words[i] >> 32 == 0 ? inARow + 1 : 0;
    }
}

} // namespace palanca::general
