#pragma once

#include <QStringList>

namespace palanca {

/// The candidate that the fewest slips of the finger turn into `typed`; empty if there are none.
QString nearestName(const QString& typed, const QStringList& candidates);

/// As much of `typed` as a message should quote.
QString excerptOf(const QString& typed);

} // namespace palanca
