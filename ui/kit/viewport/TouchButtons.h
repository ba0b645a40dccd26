#pragma once

#include "kit/viewport/Sketch.h"
#include "runtime/wire/Event.h"

#include <optional>
#include <set>

namespace palanca {

/// On-screen buttons: arrows under the left thumb, actions under the right. Places are in the
/// game's screen pixels.
class TouchButtons {
public:
    TouchButtons(std::vector<GameKey> keys, QSizeF screen)
        : m_keys(std::move(keys)), m_screen(screen) {}

    QRectF placeOf(GameKey key) const;
    /// Between two arrows, a thumb holds both.
    std::set<GameKey> keysAt(QPointF point) const;
    void draw(Sketch& sketch, const std::set<GameKey>& held) const;

private:
    bool has(GameKey key) const;

    std::vector<GameKey> m_keys;
    QSizeF m_screen;
};

} // namespace palanca
