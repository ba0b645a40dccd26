#pragma once

#include <QStringList>

namespace palanca::trace {

/// The pieces of `game.shots[i]->x`: game, shots, [i] and x. None if it is anything else.
QStringList piecesOf(const QString& path);

} // namespace palanca::trace
