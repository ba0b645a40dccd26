// Turns a game's draw calls into a DrawList.

#include "palanca/numbers.h"
#include "runtime/player/ApiState.h"
#include "runtime/player/GameCall.h"
#include "runtime/player/Heap.h"
#include "runtime/player/Host.h"

#include <algorithm>
#include <cmath>

using palanca::Shape;

namespace {

constexpr int mostShapes = 50'000;
constexpr std::size_t mostDetail = 2'000'000; // corners, letters and pixels, all together
constexpr int mostScreensPainted = 1000;      // about a second of software OpenGL

constexpr std::size_t mostCameras = 32;
constexpr float lineSpacing = 1.25F;

bool allFinite(auto... numbers) { return (std::isfinite(numbers) && ...); }

palanca::Rgba toRgba(Color color, float opacity = 1) {
    const auto channel = [](int value) { return std::uint8_t(clamp(value, 0, 255)); };
    color = color.faded(opacity);
    return {channel(color.red), channel(color.green), channel(color.blue), channel(color.alpha)};
}

palanca::Rect toRect(Box box) {
    return {min(box.x, box.right()), min(box.y, box.bottom()), std::abs(box.width),
            std::abs(box.height)};
}

std::uint32_t presentTransform(Canvas::State& state) {
    palanca::Transform transform = state.origin;
    transform.dx += state.shake.x - state.camera.x;
    transform.dy += state.shake.y - state.camera.y;
    std::vector<palanca::Transform>& transforms = state.list.transforms;
    if (transform != transforms.back()) transforms.push_back(transform);
    return std::uint32_t(transforms.size() - 1);
}

/// How much of the screen a renderer has to fill for it, give or take a shape's corners.
double screensPaintedBy(const Shape& shape, const palanca::DrawList& list) {
    const palanca::Transform& to = list.transforms[shape.transform];
    Box box{shape.box.x, shape.box.y, shape.box.width, shape.box.height};
    double area = double(box.width) * box.height;
    if (shape.kind == Shape::Kind::Text) {
        const float width = shape.size * float(shape.count) / 2;
        box = boxAround({box.x, box.y}, 2 * width, shape.size); // wherever its anchor is
        area = double(width) * shape.size;
    } else if (shape.kind == Shape::Kind::Line || shape.kind == Shape::Kind::Ring ||
               shape.kind == Shape::Kind::Outline) {
        box = box.grown(shape.size / 2);
        area = 2.0 * (box.width + box.height) * shape.size;
    }
    const auto seen = [&box](double acrossX, double acrossY, double offset, double side) {
        const double middle = acrossX * box.center().x + acrossY * box.center().y + offset;
        const double reach = (std::abs(acrossX) * box.width + std::abs(acrossY) * box.height) / 2;
        return clamp(middle + reach, 0.0, side) - clamp(middle - reach, 0.0, side);
    };
    const double painted = std::fmin(area * std::abs(to.m11 * to.m22 - to.m12 * to.m21),
                                     seen(to.m11, to.m21, to.dx, list.screen.x) *
                                         seen(to.m12, to.m22, to.dy, list.screen.y));
    return std::fmin(painted / (list.screen.x * list.screen.y), 1);
}

void countPaint(Canvas::State& state, const Shape& shape) {
    state.screensPainted += screensPaintedBy(shape, state.list);
    if (state.screensPainted > mostScreensPainted)
        palanca::host::stop(palanca::Fault::Kind::TooMuchPainting, 0, mostScreensPainted);
}

void loseShape(Canvas::State& state, int line) {
    if (state.list.lostLine == 0) state.list.lostLine = line;
}

/// Null for a shape that cannot be seen, so that renderers never meet one.
Shape* addShape(Canvas::State& state, Shape::Kind kind, Box box, float size, Paint paint,
                int line) {
    const palanca::UsingHeap own(nullptr);
    palanca::DrawList& list = state.list;
    if (list.shapes.size() >= mostShapes ||
        list.points.size() + list.text.size() + list.pixels.size() > mostDetail)
        palanca::host::stop(palanca::Fault::Kind::TooMuchDrawing, 0, mostShapes);

    palanca::Fill fill{palanca::Fill::Kind(paint.kind),
                       toRgba(paint.from, state.opacity),
                       toRgba(paint.to, state.opacity),
                       {paint.center.x, paint.center.y},
                       paint.radius};
    if (fill.kind == palanca::Fill::Kind::Glow && !(fill.radius > 0))
        fill = {.from = fill.to, .to = fill.to};
    if (fill.from.alpha == 0 && fill.to.alpha == 0) return nullptr;
    if (!allFinite(box.right(), box.bottom(), size, fill.center.x, fill.center.y, fill.radius)) {
        loseShape(state, line);
        return nullptr;
    }
    Shape& shape = list.shapes.emplace_back(Shape{.kind = kind,
                                                  .line = line,
                                                  .transform = presentTransform(state),
                                                  .fill = fill,
                                                  .box = toRect(box),
                                                  .size = max(size, 0.0F)});
    countPaint(state, shape); // a text has no letters yet, and so counts for nothing
    return &shape;
}

void fillScreen(Canvas::State& state, Paint paint, int line) {
    const Box screen{0, 0, state.list.screen.x, state.list.screen.y};
    if (Shape* shape = addShape(state, Shape::Kind::Rectangle, screen, 0, paint, line))
        shape->transform = 0;
}

void addOutlined(Canvas::State& state, Shape::Kind kind, std::span<const Vec> corners, float size,
                 Paint paint, int line) {
    const palanca::UsingHeap own(nullptr);
    Vec low = corners.front();
    Vec high = low;
    for (const Vec corner : corners) {
        if (!allFinite(corner.x, corner.y)) return loseShape(state, line);
        low = {min(low.x, corner.x), min(low.y, corner.y)};
        high = {max(high.x, corner.x), max(high.y, corner.y)};
    }
    Shape* shape =
        addShape(state, kind, {low.x, low.y, high.x - low.x, high.y - low.y}, size, paint, line);
    if (!shape) return;
    shape->first = std::uint32_t(state.list.points.size());
    shape->count = std::uint32_t(corners.size());
    for (const Vec corner : corners) state.list.points.push_back({corner.x, corner.y});
}

void attachText(palanca::DrawList& list, Shape& shape, std::string_view text) {
    shape.first = std::uint32_t(list.text.size());
    shape.count = std::uint32_t(text.size());
    list.text += text;
}

void addSprite(Canvas::State& state, const Grid& rows, Box box, int line, auto colorOf) {
    const palanca::UsingHeap own(nullptr);
    if (rows.width() == 0) return;
    Shape* shape = addShape(state, Shape::Kind::Bitmap, box, float(rows.width()), WHITE, line);
    if (!shape) return;
    std::vector<palanca::Rgba> bitmap;
    bitmap.reserve(std::size_t(rows.width()) * rows.height());
    for (int row = 0; row < rows.height(); row++) {
        for (int column = 0; column < rows.width(); column++) {
            const char symbol = rows.at(column, row);
            bitmap.push_back(
                toRgba(symbol == '.' || symbol == ' ' ? Color{0, 0, 0, 0} : colorOf(symbol)));
        }
    }
    // A fleet of equal sprites sends its pixels once.
    palanca::DrawList& list = state.list;
    const auto recent = std::span(list.shapes).last(min(list.shapes.size(), std::size_t(32)));
    const auto twin = std::find_if(recent.rbegin(), recent.rend(), [&](const Shape& other) {
        return other.kind == Shape::Kind::Bitmap &&
               std::ranges::equal(list.pixelsOf(other), bitmap);
    });
    shape->first = twin != recent.rend() ? twin->first : std::uint32_t(list.pixels.size());
    shape->count = std::uint32_t(bitmap.size());
    if (twin == recent.rend()) list.pixels.insert(list.pixels.end(), bitmap.begin(), bitmap.end());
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
    addShape(m_state, Shape::Kind::Rectangle, box, radius, paint, line);
}

void Canvas::outline(Box box, float thickness, Color color, int line) {
    addShape(m_state, Shape::Kind::Outline, box, thickness, color, line);
}

void Canvas::circle(Vec center, float radius, Paint paint, int line) {
    if (radius > 0 || std::isnan(radius))
        oval(boxAround(center, 2 * radius, 2 * radius), paint, line);
}

void Canvas::oval(Box box, Paint paint, int line) {
    addShape(m_state, Shape::Kind::Ellipse, box, 0, paint, line);
}

void Canvas::ring(Vec center, float radius, float thickness, Color color, int line) {
    if (radius > 0 || std::isnan(radius))
        addShape(m_state, Shape::Kind::Ring, boxAround(center, 2 * radius, 2 * radius), thickness,
                 color, line);
}

void Canvas::line(Vec from, Vec to, float thickness, Color color, int line) {
    addOutlined(m_state, Shape::Kind::Line, std::array{from, to}, thickness, color, line);
}

void Canvas::fillPolygon(const Vec* corners, int count, Paint paint, int line) {
    if (count >= 3)
        addOutlined(m_state, Shape::Kind::Polygon, {corners, std::size_t(count)}, 0, paint, line);
}

void Canvas::text(const Text& text, Vec at, float size, Color color, Align align, int line) {
    const palanca::UsingHeap own(nullptr);
    const std::string words = palanca::spell(text, m_state.view.language);
    for (std::size_t start = 0; start <= words.size(); at.y += size * lineSpacing) {
        Shape* shape = addShape(m_state, Shape::Kind::Text, {at.x, at.y}, size, color, line);
        if (!shape) return;
        const std::size_t end = std::min(words.find('\n', start), words.size());
        shape->anchor = Shape::Anchor(align);
        attachText(m_state.list, *shape, std::string_view(words).substr(start, end - start));
        countPaint(m_state, *shape);
        start = end + 1;
    }
}

void Canvas::sprite(const Grid& rows, Box box, Color color, int line) {
    addSprite(m_state, rows, box, line, [color](char /*symbol*/) { return color; });
}

void Canvas::inkSprite(const Grid& rows, Box box, const Ink* inks, int count, int line) {
    addSprite(m_state, rows, box, line, [palette = std::span(inks, count)](char symbol) {
        const auto ink = std::ranges::find(palette, symbol, &Ink::symbol);
        return ink != palette.end() ? ink->color : palette.front().color;
    });
}

void Canvas::picture(const char* file, Box box, int line) {
    const palanca::UsingHeap own(nullptr);
    if (Shape* shape = addShape(m_state, Shape::Kind::Picture, box, 0, WHITE, line))
        attachText(m_state.list, *shape, std::string_view(file).substr(0, 255));
}

void Canvas::camera(Vec topLeft) {
    if (!allFinite(topLeft.x, topLeft.y)) return;
    m_state.camera = topLeft;
    if (m_state.camera.x != 0 || m_state.camera.y != 0) m_state.movedCamera = m_state.camera;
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
