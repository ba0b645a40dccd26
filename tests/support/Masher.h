#pragma once

#include "engine/run/Recording.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace palanca::test {

constexpr Tick mashedTicks = 40 * ticksPerSecond;

/// Makes up play and slider moves from a seed.
class Masher {
public:
    explicit Masher(Seed seed) : m_seed(seed), m_dice(seed) {}

    int below(int count) { return int(m_dice() % unsigned(count)); }

    /// Enter at tick 30, then any keys and the mouse. One direction is favoured, so as to travel.
    Recording play() {
        Recording recording{m_seed};
        hold(recording, GameKey::Enter, 30, 1);
        const auto favourite = GameKey(below(4));
        for (Tick tick = 40; tick < mashedTicks; tick += 1 + below(20)) {
            const int choice = below(40);
            if (choice < 8) hold(recording, favourite, tick, below(90));
            if (choice < 18) hold(recording, GameKey(below(4)), tick, below(25));
            if (choice >= 18 && choice < 32) hold(recording, GameKey::Space, tick, below(20));
            if (choice >= 32 && choice < 35) hold(recording, GameKey::Click, tick, 0);
            if (choice == 35) hold(recording, letterKey(char('a' + below(26))), tick, below(9));
            if (choice >= 36 && choice < 39)
                recording.add(Event::mouseAt(tick, {coordinate(), coordinate()}));
            if (choice == 39) // twice, so that a game which Enter pauses goes on
                for (const Tick delay : {0, 12}) hold(recording, GameKey::Enter, tick + delay, 1);
        }
        return recording;
    }

    /// Each constant at one end of its slider, or anywhere along it.
    Assignments mix(const std::vector<Constant>& constants) {
        Assignments values;
        for (const Constant& constant : constants) {
            const Range range = constant.range();
            const double scale = std::pow(10, range.decimals);
            const double part = std::clamp(below(301) - 100, 0, 100) / 100.0;
            const double value = range.min + part * (range.max - range.min);
            values.push_back({constant.name, std::round(value * scale) / scale});
        }
        return values;
    }

    /// Play, with a mix of values at the start and another every few seconds.
    Recording playWithSliders(const std::vector<Constant>& constants) {
        Recording recording = play();
        for (Tick tick = 0; tick < mashedTicks; tick += 60 + below(600))
            for (const Assignment& value : mix(constants))
                recording.add(Event::setAt(tick, value.name, value.value));
        return recording;
    }

private:
    float coordinate() { return float(below(1000) - 100); }
    static void hold(Recording& recording, GameKey key, Tick from, Tick ticks) {
        recording.add(Event::keyAt(from, key, true));
        recording.add(Event::keyAt(from + ticks, key, false));
    }

    Seed m_seed;
    std::mt19937 m_dice;
};

} // namespace palanca::test
