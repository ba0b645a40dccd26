#pragma once

#include "Desk.h"

#include <functional>

namespace palanca::test {

/// Gets a window as it is at one stop of the tour, and a name for that stop.
using Visit = std::function<void(QWidget& window, const QString& where)>;

/// With the horror game open, shows every tab, every dialog and the picker, and ends back at
/// the game. It finds tabs and dialogs by itself, so a new one is visited too.
void tour(Desk& desk, const Visit& visit);

void settleLayouts();

/// The visible controls that the keyboard can reach, by Qt's own list.
QWidgetList focusableIn(QWidget& window);
/// What a screen reader calls it.
QString spokenName(QWidget& widget);
/// For a test's message.
QString describeWidget(QWidget& widget);
/// The widgets that are cut off, or too small for their text.
QStringList clippedIn(QWidget& window);

} // namespace palanca::test
