#pragma once

#include "engine/trace/Value.h"

namespace palanca::trace {

/// The way to a number in `Game` or in a global, whether or not its list reaches that far just now.
struct NumberProbe {
    /// Nothing if the path names no number, bool, character or enum in this program.
    static std::optional<NumberProbe> to(const Program& program, const QString& path);
    std::optional<double> numberIn(const Program& program, const Sampled::Reading& reading) const;

    Probe probe;
    TypeId type = 0;
    Value::Bits bits{0, 0};
};

/// Probes that find something new whenever that value becomes what it is, or stops being so. None
/// if it is not in `Game` or a global, cannot be read, or has too many parts.
std::vector<Probe> probesFor(const Program& program, const Value& value);

} // namespace palanca::trace
