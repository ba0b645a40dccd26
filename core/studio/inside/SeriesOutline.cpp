#include "studio/inside/SeriesOutline.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace palanca {
namespace {

QPointF plotted(const ValueHistory::Point& point) {
    return {double(point.tick), point.number.value_or(std::numeric_limits<double>::quiet_NaN())};
}

/// Its first, lowest, highest and last, each once.
void addColumn(std::span<const ValueHistory::Point> column, std::vector<QPointF>& outline) {
    std::vector<const ValueHistory::Point*> kept{&column.front(), &column.back()};
    const ValueHistory::Point* lowest = nullptr;
    const ValueHistory::Point* highest = nullptr;
    for (const ValueHistory::Point& point : column) {
        if (!point.number || !std::isfinite(*point.number)) continue;
        if (!lowest || point.number < lowest->number) lowest = &point;
        if (!highest || point.number > highest->number) highest = &point;
    }
    if (lowest) kept.insert(kept.end(), {lowest, highest});
    std::ranges::sort(kept);
    kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
    for (const ValueHistory::Point* point : kept) outline.push_back(plotted(*point));
}

} // namespace

std::vector<QPointF> outlineOf(const ValueHistory::Series& series, int columns) {
    const Tick width = std::max(series.upTo, 0) / columns + 1;
    std::vector<QPointF> outline;
    for (auto first = series.points.begin(); first != series.points.end();) {
        const auto end =
            std::ranges::lower_bound(first, series.points.end(), (first->tick / width + 1) * width,
                                     {}, &ValueHistory::Point::tick);
        addColumn({first, end}, outline);
        // A number stays as it is until the next point, and must not slope towards it.
        const Tick heldUntil = end == series.points.end() ? series.upTo : end->tick - 1;
        if (heldUntil > outline.back().x()) outline.emplace_back(heldUntil, outline.back().y());
        first = end;
    }
    return outline;
}

} // namespace palanca
