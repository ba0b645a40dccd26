#include "kit/viewport/TouchButtons.h"

#include <algorithm>

namespace palanca {

bool TouchButtons::has(GameKey key) const { return std::ranges::find(m_keys, key) != m_keys.end(); }

QRectF TouchButtons::placeOf(GameKey key) const {
    const double side = std::min(m_screen.width(), m_screen.height()) / 7;
    const bool across = has(GameKey::Left) || has(GameKey::Right);
    const bool upright = has(GameKey::Up) || has(GameKey::Down);
    const double reach = across && upright ? side : side * 0.6;
    const double margin = side * 0.75;
    const QPointF pad(margin + (across ? reach : 0),
                      m_screen.height() - margin - (upright ? reach : 0));
    const QPointF action(m_screen.width() - side, m_screen.height() - side);

    QPointF center = action;
    if (key == GameKey::Left || key == GameKey::Right)
        center = pad + QPointF(key == GameKey::Left ? -reach : reach, 0);
    if (key == GameKey::Up || key == GameKey::Down)
        center = pad + QPointF(0, key == GameKey::Up ? -reach : reach);
    if (key == GameKey::Enter && has(GameKey::Space)) center -= QPointF(0, side * 1.5);
    QRectF place(QPointF(), QSizeF(side, side) * (key == GameKey::Space ? 1.4 : 1));
    place.moveCenter(center);
    return place;
}

std::set<GameKey> TouchButtons::keysAt(QPointF point) const {
    std::set<GameKey> keys;
    for (const GameKey key : m_keys) {
        const QRectF place = placeOf(key);
        const double little = place.width() * 0.08;
        const double much = place.width() * 0.9; // an arrow reaches into the corners beside it
        const bool isAcross = key == GameKey::Left || key == GameKey::Right;
        const bool isUpright = key == GameKey::Up || key == GameKey::Down;
        const double x = isUpright && has(GameKey::Left) ? much : little;
        const double y = isAcross && has(GameKey::Up) ? much : little;
        if (place.adjusted(-x, -y, x, y).contains(point)) keys.insert(key);
    }
    return keys;
}

void TouchButtons::draw(Sketch& sketch, const std::set<GameKey>& held) const {
    static const QStringList symbols = {"←", "→", "↑", "↓", "●", "⏎"};
    for (const GameKey key : m_keys) {
        const QRectF place = placeOf(key);
        const bool down = held.contains(key);
        const double rim = 1.5 * sketch.pixel();
        sketch.box(place, place.width() / 2, QColor(255, 255, 255, down ? 220 : 90));
        if (!down)
            sketch.box(place.adjusted(rim, rim, -rim, -rim), place.width() / 2,
                       QColor(16, 17, 22, 130));
        sketch.text(symbols.value(int(key)), place.center(), place.height() * 0.45,
                    down ? QColor(16, 17, 22) : QColor(255, 255, 255, 220));
    }
}

} // namespace palanca
