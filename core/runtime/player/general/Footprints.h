#pragma once

#include "runtime/wire/Event.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace palanca::general {

/// How well the general bot knows each part of the world, from having been there or having looked
/// ahead to it. That wears off, so it goes back in the end to a door that was locked.
class Footprints {
public:
    /// From 1 for a cell that it does not know, down towards 0.
    double freshness(std::uint64_t cell) const;
    /// It counts from the next passTo(), and once however often it is said until then.
    void foresee(std::uint64_t cell) { m_foreseen.push_back(cell); }
    void passTo(Tick tick, std::optional<std::uint64_t> cell);

private:
    struct Print {
        double depth = 0;
        Tick tick = 0;
    };

    double depthOf(const Print& print) const;
    void deepen(std::uint64_t cell, double amount);

    std::unordered_map<std::uint64_t, Print> m_prints;
    std::vector<std::uint64_t> m_foreseen;
    Tick m_now = 0;
};

} // namespace palanca::general
