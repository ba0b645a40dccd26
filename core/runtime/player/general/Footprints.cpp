#include "runtime/player/general/Footprints.h"

#include <algorithm>

namespace palanca::general {
namespace {

constexpr std::size_t mostPrints = 100'000;
constexpr Tick ticksToFadeByHalf = 40 * ticksPerSecond;
constexpr double depthOfALook = 0.25;
constexpr double depthOfAVisit = 1;

} // namespace

double Footprints::depthOf(const Print& print) const {
    return print.depth / (1 + double(m_now - print.tick) / ticksToFadeByHalf);
}

double Footprints::freshness(std::uint64_t cell) const {
    const auto found = m_prints.find(cell);
    return found == m_prints.end() ? 1 : 1 / (1 + depthOf(found->second));
}

void Footprints::deepen(std::uint64_t cell, double amount) {
    Print& print = m_prints[cell];
    print = {depthOf(print) + amount, m_now};
}

void Footprints::passTo(Tick tick, std::optional<std::uint64_t> cell) {
    m_now = tick;
    if (m_prints.size() > mostPrints) m_prints.clear();
    std::ranges::sort(m_foreseen);
    m_foreseen.erase(std::unique(m_foreseen.begin(), m_foreseen.end()), m_foreseen.end());
    for (const std::uint64_t foreseen : m_foreseen) deepen(foreseen, depthOfALook);
    m_foreseen.clear();
    if (cell) deepen(*cell, depthOfAVisit);
}

} // namespace palanca::general
