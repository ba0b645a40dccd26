#include "engine/playtest/Axis.h"

#include "engine/run/Assignment.h"

#include <cmath>

namespace palanca {
namespace {

constexpr double fewestAxisSteps = 20;
constexpr int mostAxisDecimals = 9;

Axis axisBetween(const Constant& constant, double min, double max) {
    const bool whole =
        constant.type == Constant::Type::Int || constant.type == Constant::Type::Bool;
    int decimals = whole ? 0 : constant.range().decimals;
    while (!whole && decimals < mostAxisDecimals &&
           (max - min) * std::pow(10, decimals) < fewestAxisSteps)
        decimals++;
    return {constant.name, min, max, decimals, constant.value};
}

} // namespace

Axis Axis::of(const Constant& constant) {
    const Range range = constant.range();
    return {constant.name, range.min, range.max, range.decimals, constant.value};
}

Result<Axis> Axis::parse(const QString& text, const std::vector<Constant>& constants) {
    const QString name = text.section('=', 0, 0).trimmed();
    const Constant* constant = findByName(constants, name.toStdString());
    if (!constant) return Assignment::parse(name, "0", constants).error();
    if (!text.contains('=')) return of(*constant);

    const QStringList ends = text.section('=', 1).split("..");
    if (ends.size() != 2) return Error{tr("“%1” should read NAME=MIN..MAX.").arg(text)};
    const Result<Assignment> low = Assignment::parse(name, ends[0].trimmed(), constants);
    if (!low) return low.error();
    const Result<Assignment> high = Assignment::parse(name, ends[1].trimmed(), constants);
    if (!high) return high.error();
    if (low->value >= high->value)
        return Error{tr("In “%1”, the first number must be less than the second.").arg(text)};
    return axisBetween(*constant, low->value, high->value);
}

double Axis::snap(double value) const {
    if (value <= min || value >= max) return std::clamp(value, min, max);
    const double scale = std::pow(10, decimals);
    return std::clamp(std::round(value * scale) / scale, min, max) + 0.0; // never -0
}

std::vector<double> Axis::spread(int count) const {
    std::vector<double> values;
    for (int i = 0; i < count; i++) {
        const double value = snap(std::lerp(min, max, double(i) / std::max(1, count - 1)));
        if (values.empty() || value != values.back()) values.push_back(value);
    }
    return values;
}

} // namespace palanca
