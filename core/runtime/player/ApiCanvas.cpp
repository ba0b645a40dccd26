// Turns a game's draw calls into a DrawList.

#include "palanca/numbers.h"
#include "runtime/player/GameCall.h"
#include "runtime/player/Heap.h"
#include "runtime/player/Shapes.h"

#include <algorithm>
#include <cmath>

using palanca::allFinite;
using palanca::Shape;

namespace {

constexpr std::size_t mostCameras = 32;
constexpr std::size_t longestTune = 4000; // bytes

void fillScreen(Canvas::State& state, Paint paint, int line) {
    const Box screen{0, 0, state.list.screen.x, state.list.screen.y};
    if (Shape* shape = palanca::addShape(state, Shape::Kind::Rectangle, screen, 0, paint, line))
        shape->transform = 0;
}

void addOutlined(Canvas::State& state, Shape::Kind kind, std::span<const Vec> corners, float size,
                 Paint paint, int line) {
    const palanca::UsingHeap own(nullptr);
    Vec low = corners.front();
    Vec high = low;
    for (const Vec corner : corners) {
        if (!allFinite(corner.x, corner.y)) return palanca::loseShape(state, line);
        low = {min(low.x, corner.x), min(low.y, corner.y)};
        high = {max(high.x, corner.x), max(high.y, corner.y)};
    }
    Shape* shape = palanca::addShape(state, kind, {low.x, low.y, high.x - low.x, high.y - low.y},
                                     size, paint, line);
    if (!shape) return;
    shape->first = std::uint32_t(state.list.points.size());
    shape->count = std::uint32_t(corners.size());
    for (const Vec corner : corners) state.list.points.push_back({corner.x, corner.y});
}

float withinZeroAndOne(float amount) { return amount > 0 ? min(amount, 1.0F) : 0; }

} // namespace

Color Color::faded(float opacity) const {
    return {red, green, blue, roundDown(double(alpha) * withinZeroAndOne(opacity) + 0.5)};
}

Color mix(Color from, Color to, float amount) {
    const auto channel = [amount](int a, int b) {
        return roundDown(mix(float(a), float(b), withinZeroAndOne(amount)) + 0.5);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

Paint gradient(Color top, Color bottom) {
    Paint paint(top);
    paint.kind = Paint::Kind::Gradient;
    paint.to = bottom;
    return paint;
}

Paint glow(Vec center, float radius, Color inner, Color outer) {
    Paint paint = gradient(inner, outer);
    paint.kind = Paint::Kind::Glow;
    paint.center = center;
    paint.radius = radius;
    return paint;
}

Paint glow(Vec center, float radius, Color color) {
    return glow(center, radius, color, color.faded(0));
}

void Canvas::clear(Paint paint, int line) { fillScreen(m_state, paint, line); }
void Canvas::box(Box box, Paint paint, int line) { roundBox(box, 0, paint, line); }

void Canvas::roundBox(Box box, float radius, Paint paint, int line) {
    palanca::addShape(m_state, Shape::Kind::Rectangle, box, radius, paint, line);
}

void Canvas::outline(Box box, float thickness, Color color, int line) {
    palanca::addShape(m_state, Shape::Kind::Outline, box, thickness, color, line);
}

void Canvas::circle(Vec center, float radius, Paint paint, int line) {
    if (radius > 0 || std::isnan(radius))
        oval(boxAround(center, 2 * radius, 2 * radius), paint, line);
}

void Canvas::oval(Box box, Paint paint, int line) {
    palanca::addShape(m_state, Shape::Kind::Ellipse, box, 0, paint, line);
}

void Canvas::ring(Vec center, float radius, float thickness, Color color, int line) {
    if (radius > 0 || std::isnan(radius))
        palanca::addShape(m_state, Shape::Kind::Ring, boxAround(center, 2 * radius, 2 * radius),
                          thickness, color, line);
}

void Canvas::line(Vec from, Vec to, float thickness, Color color, int line) {
    addOutlined(m_state, Shape::Kind::Line, std::array{from, to}, thickness, color, line);
}

void Canvas::fillPolygon(const Vec* corners, int count, Paint paint, int line) {
    if (count >= 3)
        addOutlined(m_state, Shape::Kind::Polygon, {corners, std::size_t(count)}, 0, paint, line);
}

void Canvas::camera(Vec topLeft) {
    if (!allFinite(topLeft.x, topLeft.y)) return;
    m_state.camera = topLeft;
    const palanca::UsingHeap own(nullptr);
    std::vector<palanca::Point>& cameras = m_state.list.cameras;
    const palanca::Point camera{topLeft.x, topLeft.y};
    if (cameras.size() < mostCameras && std::ranges::count(cameras, camera) == 0)
        cameras.push_back(camera);
}

void Canvas::shake(float pixels) {
    const Vec jolt{2 * noise(2 * m_state.tick) - 1, 2 * noise(2 * m_state.tick + 1) - 1};
    m_state.shake = calm() || !allFinite(pixels) ? Vec{} : jolt * pixels;
}

void Canvas::opacity(float amount) { m_state.opacity = amount; }

void Canvas::origin(Vec at, float degrees, Vec scale) {
    if (!allFinite(at.x, at.y, degrees, scale.x, scale.y)) return;
    const Vec turn = direction(degrees);
    m_state.origin = {
        turn.x * scale.x, turn.y * scale.x, -turn.y * scale.y, turn.x * scale.y, at.x, at.y};
}

void Canvas::flash(Color color, int line) {
    if (!calm()) fillScreen(m_state, color, line);
}

bool Canvas::calm() const { return m_state.view.calm; }
int Canvas::best(int place) const { return palanca::bestAt(m_state.view, place); }

void Canvas::music(const char* file, float volume, int line) {
    const palanca::UsingHeap own(nullptr);
    m_state.list.music = {
        .file = std::string(std::string_view(file).substr(0, palanca::longestFileName)),
        .volume = volume,
        .line = line};
}

void Canvas::tune(const char* notes, float notesPerMinute, Wave wave, float volume, int line) {
    const palanca::UsingHeap own(nullptr);
    m_state.list.music = {"",
                          std::string(std::string_view(notes).substr(0, longestTune)),
                          notesPerMinute,
                          palanca::SoundCue::Wave(wave),
                          volume,
                          line};
}
