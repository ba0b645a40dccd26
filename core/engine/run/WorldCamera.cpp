#include "engine/run/WorldCamera.h"

#include <QRectF>
#include <QTransform>

#include <algorithm>

namespace palanca {

Point worldCameraOf(const Frame& frame) {
    const std::vector<Point>& cameras = frame.picture.cameras;
    if (frame.report.camera != Point() || cameras.empty()) return frame.report.camera;
    // The world is drawn after its backdrop, and before a score that needs no camera.
    const auto moved = std::find_if(cameras.rbegin(), cameras.rend(),
                                    [](Point camera) { return camera != Point(); });
    const Point likeliest = moved == cameras.rend() ? Point() : *moved;
    const Report::Boxes* players = frame.report.protagonists();
    if (!players || players->boxes.empty()) return likeliest;

    const auto showsPlayer = [&](Point camera) {
        return isDrawnThrough(frame.picture, players->boxes[0], camera);
    };
    if (showsPlayer(likeliest)) return likeliest;
    const auto other = std::find_if(cameras.rbegin(), cameras.rend(), showsPlayer);
    return other == cameras.rend() ? likeliest : *other;
}

bool isDrawnThrough(const DrawList& picture, Rect box, Point camera) {
    const QRectF place(box.x - camera.x, box.y - camera.y, box.width, box.height);
    return std::ranges::any_of(picture.shapes, [&](const Shape& shape) {
        const Transform& to = picture.transforms[shape.transform];
        const QRectF drawn =
            QTransform(to.m11, to.m12, to.m21, to.m22, to.dx, to.dy)
                .mapRect(QRectF(shape.box.x, shape.box.y, shape.box.width, shape.box.height));
        return drawn.intersects(place) && drawn.width() <= 3 * place.width() &&
               drawn.height() <= 3 * place.height();
    });
}

} // namespace palanca
