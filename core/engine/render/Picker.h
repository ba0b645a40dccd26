#pragma once

#include "engine/render/Typesetter.h"

namespace palanca {

/// Finds the shapes of a picture by place. Places are in the game's screen pixels.
class Picker {
public:
    /// The topmost shape of the game's that shows there, looking through tints and faint glows.
    /// Null over the bare background.
    const Shape* shapeAt(const DrawList& list, QPointF point);
    QRectF boundsOnScreen(const DrawList& list, const Shape& shape);

private:
    QRectF textBounds(const DrawList& list, const Shape& shape);

    Typesetter m_typesetter;
};

} // namespace palanca
