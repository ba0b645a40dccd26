#pragma once

#include <cstdint>

namespace palanca {

/// SplitMix64. Recordings depend on its exact sequence, so it can never change.
class RandomNumbers {
public:
    constexpr explicit RandomNumbers(std::uint64_t seed = 0) : m_state(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// From 0 up to, but never, 1.
    float fraction() { return float(next() >> 40) / float(1 << 24); }

private:
    std::uint64_t m_state;
};

} // namespace palanca
