#pragma once

#include <QString>

namespace palanca::benchmark {

struct Figure {
    double value = 0;
    QString unit;
};

/// For a figure divided by its baseline.
struct Target {
    double ratio = 1;
    bool isCeiling = true;
};
constexpr Target atMost(double ratio) { return {ratio, true}; }
constexpr Target atLeast(double ratio) { return {ratio, false}; }

/// Prints the results in Markdown, as they come.
class Table {
public:
    Table();

    void add(const QString& what, const Figure& measured, const Figure& baseline, Target target);
    /// Against one frame at 60 Hz.
    void addDelay(const QString& what, double milliseconds, double mostFrames);
    int missed() const { return m_missed; }

private:
    int m_missed = 0;
};

} // namespace palanca::benchmark
