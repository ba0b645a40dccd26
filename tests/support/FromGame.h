#pragma once

#include "kit/viewport/Viewport.h"

namespace palanca {

/// From the game's screen to the widget.
inline QPointF fromGame(const Viewport& viewport, QPointF inGame) {
    const QPointF corner = viewport.toGame({0, 0});
    return (inGame - corner) * 1000 / (viewport.toGame({1000, 0}) - corner).x();
}

} // namespace palanca
