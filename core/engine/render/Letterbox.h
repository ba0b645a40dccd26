#pragma once

#include "runtime/wire/DrawList.h"

#include <QRectF>

namespace palanca {

/// Where a game's screen sits in an area: as large as fits, centred, with bars on two sides.
/// Empty if either has no size.
QRectF letterbox(Point screen, QSizeF area);

} // namespace palanca
