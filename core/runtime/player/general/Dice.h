#pragma once

#include "runtime/player/RandomNumbers.h"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace palanca::general {

/// The general bot's own luck. It takes nothing from libm, so every computer draws the same.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_numbers(seed) {}

    std::uint64_t bits() { return m_numbers.next(); }
    bool chance(float probability) { return m_numbers.fraction() < probability; }
    std::size_t below(std::size_t count) { return bits() % count; }
    int between(int least, int most) { return least + int(below(std::size_t(most - least) + 1)); }
    const auto& among(const auto& choices) { return choices[below(choices.size())]; }

    /// Each doubling is about as likely as the one before it.
    std::size_t mostlyLow(std::size_t count) {
        const std::size_t reach = std::size_t(1) << below(std::size_t(std::bit_width(count)) + 1);
        return below(std::min(reach, count));
    }

    /// A whole number from a bell around 0.
    int error(float spread) {
        float sum = -1.5F;
        for (int i = 0; i < 3; i++) sum += m_numbers.fraction();
        const float amount = 2 * spread * sum;
        return int(amount < 0 ? amount - 0.5F : amount + 0.5F);
    }

private:
    RandomNumbers m_numbers;
};

} // namespace palanca::general
