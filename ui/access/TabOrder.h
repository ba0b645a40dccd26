#pragma once

#include <QWidget>

namespace palanca {

/// Where Tab stops in that window, in the order of its layouts. Qt's own order is the one in which
/// widgets were made, which sends a slider that has just been rebuilt to the far end.
QWidgetList tabStops(QWidget& window);

/// For a window's focusNextPrevChild(). False if there is nowhere to go.
bool tabThrough(QWidget& window, bool forwards);

} // namespace palanca
