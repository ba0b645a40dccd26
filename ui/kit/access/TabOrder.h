#pragma once

#include <QWidget>

namespace palanca {

/// For a window's focusNextPrevChild(): moves on in the order of its layouts. Qt's own order is the
/// one in which widgets were made, which sends a slider that has just been rebuilt to the far end.
/// False if there is nowhere to go.
bool tabThrough(QWidget& window, bool forwards);

} // namespace palanca
