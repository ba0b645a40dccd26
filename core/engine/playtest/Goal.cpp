#include "engine/playtest/Goal.h"

#include "runtime/numbers/Numbers.h"

#include <cmath>

namespace palanca {

Result<Goal> Goal::parse(const QString& text) {
    const std::optional<Measure> measure = measureNamed(text.section('=', 0, 0).trimmed());
    QString number = text.section('=', 1).trimmed();
    const bool percent = measure == Measure::WinRate && number.endsWith('%');
    if (percent) number.chop(1);
    const std::optional<double> value = parseNumber(number.toStdString());
    if (!measure || !value)
        return Error{tr("“%1” is not a goal. Write one like seconds=60, score=25 or win_rate=0.5.")
                         .arg(text)};

    const Goal goal{*measure, percent ? *value / 100 : *value};
    if (goal.measure == Measure::WinRate && (goal.target < 0 || goal.target > 1))
        return Error{tr("A win rate goes from 0 to 1, or from 0% to 100%.")};
    if (goal.measure == Measure::Seconds && goal.target <= 0)
        return Error{tr("A run lasts more than 0 seconds.")};
    return goal;
}

Goal Goal::suggested(Measure measure, const Summary& present) {
    const double target = 0.85 * present.measured(measure).value_or(Estimate{}).value;
    if (measure == Measure::WinRate) return {measure, std::round(target * 20) / 20};
    if (target < 1) return {measure, 1};
    const double secondDigit = std::pow(10, std::floor(std::log10(target)) - 1);
    return {measure, std::round(target / secondDigit) * secondDigit};
}

double Goal::tolerance() const {
    return measure == Measure::WinRate ? 0.05 : std::abs(target) / 10;
}

bool Goal::isMetBy(Estimate estimate) const {
    constexpr double rounding = 1e-9; // 55% is within five points of 50%
    return !estimate.atLeast && std::abs(estimate.value - target) <= tolerance() + rounding;
}

} // namespace palanca
