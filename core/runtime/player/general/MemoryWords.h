#pragma once

// A game's memory as the general bot reads it: words of four bytes, with no names and no types.

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace palanca::general {

using Words = std::vector<std::uint32_t>;

/// A heap grows, and what it gains is zero.
inline std::uint32_t wordAt(const Words& words, std::size_t index) {
    return index < words.size() ? words[index] : 0;
}

/// Any other word is more likely a float, or letters.
constexpr std::optional<int> wholeNumberIn(std::uint32_t word) {
    constexpr int largest = 20'000;
    const auto number = std::int32_t(word);
    return number >= -largest && number <= largest ? std::optional(number) : std::nullopt;
}

/// Half of a pointer into a library. It differs from one process to the next, so nothing may
/// depend on its value.
inline bool isPartOfAnAddress(const Words& words, std::size_t index) {
    const std::uint32_t upperHalf = wordAt(words, index | 1);
    return upperHalf >= 0x5000 && upperHalf <= 0xFFFF;
}

/// The int or the float that is there, if it is of a size that games use.
inline std::optional<float> numberAt(const Words& words, std::size_t index) {
    if (index >= words.size() || isPartOfAnAddress(words, index)) return std::nullopt;
    if (const std::optional<int> whole = wholeNumberIn(words[index])) return float(*whole);
    const auto number = std::bit_cast<float>(words[index]);
    return number > -1e7F && number < 1e7F ? std::optional(number) : std::nullopt;
}

} // namespace palanca::general
