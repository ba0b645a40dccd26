#pragma once

namespace palanca {

constexpr int samplesPerSecond = 48000;

/// `value` held between the limits; `low` if it is not a number.
inline float withinLimits(float value, float low, float high) {
    return value > high ? high : value > low ? value : low;
}

/// Something for the mixer to play: a note, a tune or a file. It never makes the mixer wait.
class Signal {
public:
    virtual ~Signal() = default;

    /// Between -1 and 1.
    virtual float next() = 0;
    /// Infinite while the end is not in sight.
    virtual double secondsLeft() const = 0;
};

} // namespace palanca
