#pragma once

#include "syntax/source/Constants.h"
#include "system/Result.h"

#include <QCoreApplication>

namespace palanca {

/// The values of one constant that a sweep or an aim may try.
struct Axis {
    Q_DECLARE_TR_FUNCTIONS(Axis)

public:
    /// Its slider's range and step.
    static Axis of(const Constant& constant);
    /// From `NAME=MIN..MAX`, or from `NAME` for its slider's range.
    static Result<Axis> parse(const QString& text, const std::vector<Constant>& constants);

    /// The nearest step within the range.
    double snap(double value) const;
    /// Evenly spread from end to end; fewer than `count` if there are not so many steps.
    std::vector<double> spread(int count) const;

    std::string constant;
    double min = 0;
    double max = 1;
    int decimals = 0;
    double present = 0; ///< its value in the source
};

} // namespace palanca
