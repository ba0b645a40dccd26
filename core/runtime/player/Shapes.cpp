#include "runtime/player/Shapes.h"

#include "palanca/numbers.h"
#include "runtime/player/Heap.h"
#include "runtime/player/Host.h"

namespace palanca {
namespace {

constexpr int mostShapes = 50'000;
constexpr std::size_t mostDetail = 2'000'000; // corners, letters and pixels, all together
constexpr int mostScreensPainted = 1000;      // about a second of software OpenGL

Rect toRect(Box box) {
    return {min(box.x, box.right()), min(box.y, box.bottom()), std::abs(box.width),
            std::abs(box.height)};
}

std::uint32_t presentTransform(Canvas::State& state) {
    Transform transform = state.origin;
    transform.dx += state.shake.x - state.camera.x;
    transform.dy += state.shake.y - state.camera.y;
    std::vector<Transform>& transforms = state.list.transforms;
    if (transform != transforms.back()) transforms.push_back(transform);
    return std::uint32_t(transforms.size() - 1);
}

/// How much of the screen a renderer has to fill for it, give or take a shape's corners.
double screensPaintedBy(const Shape& shape, const DrawList& list) {
    const Transform& to = list.transforms[shape.transform];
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

} // namespace

Rgba toRgba(Color color, float opacity) {
    const auto channel = [](int value) { return std::uint8_t(clamp(value, 0, 255)); };
    color = color.faded(opacity);
    return {channel(color.red), channel(color.green), channel(color.blue), channel(color.alpha)};
}

void countPaint(Canvas::State& state, const Shape& shape) {
    state.screensPainted += screensPaintedBy(shape, state.list);
    if (state.screensPainted > mostScreensPainted)
        host::stop(Fault::Kind::TooMuchPainting, 0, mostScreensPainted);
}

void loseShape(Canvas::State& state, int line) {
    if (state.list.lostLine == 0) state.list.lostLine = line;
}

Shape* addShape(Canvas::State& state, Shape::Kind kind, Box box, float size, Paint paint,
                int line) {
    const UsingHeap own(nullptr);
    DrawList& list = state.list;
    if (list.shapes.size() >= mostShapes ||
        list.points.size() + list.text.size() + list.pixels.size() > mostDetail)
        host::stop(Fault::Kind::TooMuchDrawing, 0, mostShapes);

    Fill fill{Fill::Kind(paint.kind),
              toRgba(paint.from, state.opacity),
              toRgba(paint.to, state.opacity),
              {paint.center.x, paint.center.y},
              paint.radius};
    if (fill.kind == Fill::Kind::Glow && !(fill.radius > 0))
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

void attachText(DrawList& list, Shape& shape, std::string_view text) {
    shape.first = std::uint32_t(list.text.size());
    shape.count = std::uint32_t(text.size());
    list.text += text;
}

} // namespace palanca
