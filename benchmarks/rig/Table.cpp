#include "rig/Table.h"

#include "rig/Timing.h"

#include <QLocale>

#include <cstdio>

namespace palanca::benchmark {
namespace {

QString withThreeDigits(double value) {
    const int decimals = value >= 100 ? 0 : value >= 10 ? 1 : value >= 1 ? 2 : 3;
    return QLocale(QLocale::English).toString(value, 'f', decimals);
}

QString spelled(const Figure& figure) { return withThreeDigits(figure.value) + ' ' + figure.unit; }

void printCells(const QStringList& cells) {
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

} // namespace

Table::Table() {
    printCells({"What", "Palanca", "Baseline", "Ratio", "Target", "Result"});
    printCells({"---", "--:", "--:", "--:", "--:", "---"});
}

void Table::add(const QString& what, const Figure& measured, const Figure& baseline,
                Target target) {
    const double ratio = measured.value / baseline.value;
    const bool met = target.isCeiling ? ratio <= target.ratio : ratio >= target.ratio;
    m_missed += met ? 0 : 1;
    printCells({what, spelled(measured), spelled(baseline), withThreeDigits(ratio),
                (target.isCeiling ? "≤ " : "≥ ") + withThreeDigits(target.ratio),
                met ? "met" : "**missed**"});
}

void Table::addDelay(const QString& what, double milliseconds, double mostFrames) {
    add(what, {milliseconds, "ms"}, {frameMilliseconds, "ms"}, atMost(mostFrames));
}

} // namespace palanca::benchmark
