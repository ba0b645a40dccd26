#include "engine/render/Letterbox.h"

namespace palanca {

QRectF letterbox(Point screen, QSizeF area) {
    if (!(screen.x > 0 && screen.y > 0) || area.isEmpty()) return {};
    const QSizeF size = QSizeF(screen.x, screen.y).scaled(area, Qt::KeepAspectRatio);
    const QSizeF bars = (area - size) / 2;
    return {QPointF(bars.width(), bars.height()), size};
}

} // namespace palanca
