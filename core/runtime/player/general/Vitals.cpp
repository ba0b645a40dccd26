#include "runtime/player/general/Vitals.h"

#include <algorithm>
#include <utility>

namespace palanca::general {
namespace {

constexpr float mostBlows = 10; // health that starts at 100 is seldom lost a point at a time
constexpr float mostHealth = 1000;

} // namespace

void Vitals::noteLoss(const Words& start, const Words& before, const Words& after) {
    const auto ranOut = [&](std::size_t index) {
        return numberAt(before, index).value_or(0) > 0 && numberAt(after, index).value_or(1) <= 0;
    };
    if (std::exchange(m_hasSeenALoss, true)) {
        std::erase_if(m_vitals, [&](const Vital& vital) { return !ranOut(vital.index); });
        return;
    }
    for (std::size_t i = 0; i < start.size(); i++) {
        const float full = numberAt(start, i).value_or(0);
        if (full >= 2 && full <= mostHealth && full == float(int(full)) && ranOut(i) &&
            numberAt(before, i) < full)
            m_vitals.push_back({i, std::min(full, mostBlows) / full});
    }
}

double Vitals::health(const Words& memory) const {
    double health = 0;
    for (const Vital& vital : m_vitals)
        health += vital.weight * numberAt(memory, vital.index).value_or(0);
    return health;
}

} // namespace palanca::general
