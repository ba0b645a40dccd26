#pragma once

#include "system/Result.h"

#include <chrono>
#include <functional>
#include <vector>

namespace palanca::benchmark {

constexpr double frameMilliseconds = 1000.0 / 60;

/// On a steady clock. Every time in the benchmark is in milliseconds.
double now();
double millisecondsOf(const std::function<void()>& work);

/// The least of the values that `share` of them do not exceed.
double percentile(std::vector<double> values, double share);
inline double median(const std::vector<double>& values) { return percentile(values, 0.5); }

/// These three run the event loop, and add no wake-ups of their own.
void waitUntil(const std::function<bool()>& isDone);
void waitFor(std::chrono::milliseconds time);
void runOnThread(const std::function<void()>& work);

/// Ends the benchmark: a row that cannot be measured has no figure.
[[noreturn]] void giveUp(const QString& why);

template <class Value> Value orGiveUp(Result<Value> result) {
    if (!result) giveUp(result.error().message);
    return std::move(*result);
}

} // namespace palanca::benchmark
