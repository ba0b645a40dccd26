#pragma once

#include "run/Recording.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <random>

namespace palanca {

constexpr Tick minute = 60 * ticksPerSecond;

[[noreturn]] inline void giveUp(const QString& why) {
    std::fprintf(stderr, "%s\n", qPrintable(why));
    std::exit(2);
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

inline double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

/// Practice by a restless player, who changes a key five times a second.
inline Recording restlessRun(unsigned seed, Tick length) {
    Recording recording{seed};
    recording.add(Event::setAt(0, "PRACTICE", 1));
    recording.add(Event::keyAt(30, GameKey::Enter, true));
    recording.add(Event::keyAt(31, GameKey::Enter, false));
    std::mt19937 luck(seed);
    std::array<bool, 5> isDown{}; // the arrows and space
    for (Tick tick = 60; tick < length; tick += 12) {
        const std::size_t key = luck() % isDown.size();
        isDown.at(key) = !isDown.at(key);
        recording.add(Event::keyAt(tick, GameKey(key), isDown.at(key)));
    }
    return recording;
}

} // namespace palanca
