#pragma once

#include "runtime/wire/DrawList.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>

namespace palanca::test {

namespace ink {
constexpr Rgba white{255, 255, 255};
constexpr Rgba red{255, 0, 0};
constexpr Rgba blue{0, 0, 255};
constexpr Rgba clear{0, 0, 0, 0};
} // namespace ink

/// Builds a draw list by hand, with no game behind it.
class Sketch {
public:
    explicit Sketch(Point screen = {100, 100}) { list.screen = screen; }

    static Fill flat(Rgba color) { return {Fill::Kind::Flat, color, color}; }
    static Fill gradient(Rgba top, Rgba bottom) { return {Fill::Kind::Gradient, top, bottom}; }
    static Fill glow(Point center, float radius, Rgba inner, Rgba outer) {
        return {Fill::Kind::Glow, inner, outer, center, radius};
    }

    /// Holds for the shapes added after it.
    Sketch& transform(Transform transform) {
        list.transforms.push_back(transform);
        return *this;
    }

    Sketch& turn(Point around, float degrees) {
        const float angle = degrees * std::numbers::pi_v<float> / 180;
        const float c = std::cos(angle), s = std::sin(angle);
        return transform({c, s, -s, c, around.x, around.y});
    }

    Sketch& add(Shape::Kind kind, Rect box, Fill fill = flat(ink::white), float size = 0) {
        const auto transform = std::uint32_t(list.transforms.size() - 1);
        list.shapes.push_back(
            {.kind = kind, .transform = transform, .fill = fill, .box = box, .size = size});
        return *this;
    }

    Sketch& line(Point from, Point to, float thickness, Rgba color = ink::white) {
        return add(Shape::Kind::Line, {}, flat(color), thickness)
            .attach(list.points, std::vector{from, to});
    }

    Sketch& polygon(const std::vector<Point>& corners, Fill fill = flat(ink::white)) {
        const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
        const Rect bounds{left.x, top.y, right.x - left.x, bottom.y - top.y};
        return add(Shape::Kind::Polygon, bounds, fill).attach(list.points, corners);
    }

    Sketch& text(std::string_view text, Point at, float size,
                 Shape::Anchor anchor = Shape::Anchor::Center, Rgba color = ink::white) {
        add(Shape::Kind::Text, {at.x, at.y}, flat(color), size).attach(list.text, text);
        list.shapes.back().anchor = anchor;
        return *this;
    }

    Sketch& bitmap(const std::vector<Rgba>& pixels, float columns, Rect box,
                   std::uint8_t alpha = 255) {
        return add(Shape::Kind::Bitmap, box, flat({255, 255, 255, alpha}), columns)
            .attach(list.pixels, pixels);
    }

    Sketch& picture(std::string_view name, Rect box) {
        return add(Shape::Kind::Picture, box).attach(list.text, name);
    }

    DrawList list;

private:
    Sketch& attach(auto& pool, const auto& items) {
        list.shapes.back().first = std::uint32_t(pool.size());
        list.shapes.back().count = std::uint32_t(items.size());
        pool.insert(pool.end(), items.begin(), items.end());
        return *this;
    }
};

/// Every kind of shape and fill, with numbers that no game should use and a learner's will.
inline Sketch absurdSketch() {
    std::mt19937 luck(1);
    constexpr std::array numbers{0.F,  1e-38F, 1e-9F, 0.3F, 1.F,   7.F,
                                 50.F, 3e3F,   4e4F,  3e9F, 1e20F, 1e38F};
    const auto size = [&] { return numbers[luck() % numbers.size()]; };
    const auto any = [&] { return luck() % 3 == 0 ? -size() : size(); };
    Sketch sketch;
    for (int i = 0; i < 1000; ++i) {
        sketch.transform(i % 3 != 0 ? Transform{}
                                    : Transform{any(), any(), any(), any(), any(), any()});
        if (i % 5 == 0) sketch.transform({any(), 0, 0, any(), any(), any()});
        const Fill fill{Fill::Kind(luck() % 3), ink::red, ink::clear, {any(), any()}, any()};
        const Rect box{any(), any(), size(), size()};
        sketch.add(Shape::Kind(luck() % 4), box, fill, any());
        sketch.line({box.x, box.y}, {any(), any()}, box.width);
        sketch.polygon({{any(), any()}, {any(), any()}, {any(), any()}, {any(), any()}}, fill);
        sketch.text("Añ\xff♥", {box.x, box.y}, any());
        sketch.bitmap({ink::red, ink::blue, ink::clear, ink::white}, i % 4 != 0 ? 2 : any(), box);
        sketch.picture("none.png", box);
    }
    return sketch.transform({});
}

} // namespace palanca::test
