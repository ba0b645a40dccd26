#pragma once

#include "studio/inside/ValueHistory.h"

#include <QPointF>

namespace palanca {

/// (tick, value) in order, for a plot that many columns wide: at most five points a column, however
/// long the run, and no peak is lost. A value that is not finite is a gap in the line.
std::vector<QPointF> outlineOf(const ValueHistory::Series& series, int columns);

} // namespace palanca
