#pragma once

// How colours and the symbols of a grid look.

#include "runtime/wire/DrawList.h"
#include "syntax/source/Grids.h"

#include <QIcon>

class QPainter;

namespace palanca {

QColor toQColor(Rgba color);
Rgba toRgba(const QColor& color);

/// One cell of a grid: its symbol, where there is room, on a tint that is always that symbol's.
void paintSymbol(QPainter& painter, const QRect& cell, char symbol);

QIcon colorIcon(Rgba color);
QIcon symbolIcon(char symbol);
QIcon gridIcon(const GridConstant& grid);

} // namespace palanca
