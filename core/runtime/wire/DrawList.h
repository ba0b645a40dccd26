#pragma once

#include "runtime/wire/Music.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace palanca {

struct Point {
    float x = 0;
    float y = 0;
    bool operator==(const Point&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
    bool operator==(const Rect&) const = default;
};

/// Not premultiplied.
struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;
    bool operator==(const Rgba&) const = default;
};

/// From a shape's own coordinates to the game's screen, in QTransform's notation.
struct Transform {
    float m11 = 1, m12 = 0, m21 = 0, m22 = 1, dx = 0, dy = 0;
    bool operator==(const Transform&) const = default;
};

struct Fill {
    enum class Kind : std::uint32_t {
        Flat,     ///< `from` everywhere
        Gradient, ///< `from` at the top of the shape's `box`, `to` at its bottom
        Glow,     ///< `from` mixed towards `to` by min(1, (distance to center / radius)²)
    };
    Kind kind = Kind::Flat;
    Rgba from;
    Rgba to;
    Point center;
    float radius = 0;
    bool operator==(const Fill&) const = default;
};

/// One of a picture's equal frames, counted in reading order.
struct Sheet {
    static constexpr int mostSide = 255;

    std::uint16_t frame = 0;
    std::uint8_t columns = 1;
    std::uint8_t rows = 1;
    bool operator==(const Sheet&) const = default;
};

/// One draw call. Its numbers are finite, and its box has no negative side.
struct Shape {
    enum class Kind : std::uint16_t {
        Rectangle, ///< `box`, with corners of radius `size`
        Ellipse,   ///< inside `box`
        Outline,   ///< a frame `size` thick, just inside `box`
        Ring,      ///< a stroke `size` thick, centred on the circle inside `box`
        Line,      ///< two points, `size` thick, with round ends
        Polygon,   ///< three points or more, possibly concave; `box` is their bounds
        Text,      ///< UTF-8, `size` pixels to the em; box.x is its anchor and box.y its middle
        Bitmap,    ///< pixels, `size` to a row, stretched over `box`; fill.from.alpha fades them
        Picture,   ///< as Bitmap, from the file that its text names; fill.from tints it
    };
    enum class Anchor : std::uint16_t { Left, Center, Right };

    Kind kind = Kind::Rectangle;
    Anchor anchor = Anchor::Center;
    std::int32_t line = 0;       ///< of the game's source; 0 for what the IDE adds
    std::uint32_t transform = 0; ///< an index into DrawList::transforms
    Fill fill;
    Rect box;
    float size = 0;
    std::uint32_t first = 0; ///< its stretch of DrawList::points, ::text or ::pixels
    std::uint32_t count = 0;
    Sheet sheet{}; ///< of a Picture
    bool operator==(const Shape&) const = default;
};

/// One frame's picture, back to front, over black.
struct DrawList {
    Point screen{640, 360};
    std::vector<Shape> shapes;
    std::vector<Transform> transforms{Transform{}}; ///< the first is the identity
    std::vector<Point> points;
    std::string text;
    std::vector<Rgba> pixels;     ///< equal bitmaps in one frame share a stretch
    std::vector<Point> cameras{}; ///< each that `draw` gave to Canvas::camera
    std::int32_t lostLine = 0;    ///< of the first shape left out for a number that is not finite
    Music music{};

    std::span<const Point> pointsOf(const Shape& shape) const {
        return std::span(points).subspan(shape.first, shape.count);
    }
    std::string_view textOf(const Shape& shape) const {
        return std::string_view(text).substr(shape.first, shape.count);
    }
    std::span<const Rgba> pixelsOf(const Shape& shape) const {
        return std::span(pixels).subspan(shape.first, shape.count);
    }

    bool operator==(const DrawList&) const = default;
    auto fields(auto&& visit) {
        return visit(screen, shapes, transforms, points, text, pixels, cameras, lostLine, music);
    }
};

} // namespace palanca
