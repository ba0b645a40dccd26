#pragma once

#include "runtime/player/general/MemoryWords.h"

namespace palanca::general {

/// Finds a game's lives or health: a number that runs out just when a run is lost, every time.
class Vitals {
public:
    /// The memory early in play, and just before and after a loss.
    void noteLoss(const Words& start, const Words& before, const Words& after);
    /// About 1 for each life or blow that is left, and 0 if no such number is known.
    double health(const Words& memory) const;

private:
    struct Vital {
        std::size_t index = 0;
        double weight = 1;
    };

    std::vector<Vital> m_vitals;
    bool m_hasSeenALoss = false;
};

} // namespace palanca::general
