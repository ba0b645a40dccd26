// The canvas's sprites and pictures.

#include "palanca/numbers.h"
#include "runtime/player/Heap.h"
#include "runtime/player/Shapes.h"

#include <algorithm>
#include <array>

using palanca::Shape;
using palanca::Sheet;

namespace {

Sheet sheetOf(const Canvas::Look& look, int mostColumns, int mostRows) {
    const int columns = clamp(look.columns, 1, min(mostColumns, Sheet::mostSide));
    const int rows = clamp(look.rows, 1, min(mostRows, Sheet::mostSide));
    const int frames = columns * rows;
    return {std::uint16_t((look.frame % frames + frames) % frames), std::uint8_t(columns),
            std::uint8_t(rows)};
}

Color tinted(Color color, Color tint) {
    const palanca::Rgba a = palanca::toRgba(color);
    const palanca::Rgba b = palanca::toRgba(tint);
    return {a.red * b.red / 255, a.green * b.green / 255, a.blue * b.blue / 255,
            a.alpha * b.alpha / 255};
}

/// A fleet of equal sprites sends its pixels once.
void attachPixels(palanca::DrawList& list, Shape& shape, const std::vector<palanca::Rgba>& bitmap) {
    const auto recent = std::span(list.shapes).last(min(list.shapes.size(), std::size_t(32)));
    const auto twin = std::find_if(recent.rbegin(), recent.rend(), [&](const Shape& other) {
        return other.kind == Shape::Kind::Bitmap &&
               std::ranges::equal(list.pixelsOf(other), bitmap);
    });
    shape.first = twin != recent.rend() ? twin->first : std::uint32_t(list.pixels.size());
    shape.count = std::uint32_t(bitmap.size());
    if (twin == recent.rend()) list.pixels.insert(list.pixels.end(), bitmap.begin(), bitmap.end());
}

} // namespace

void Canvas::sprite(const Grid& rows, Box box, Color color, Look look, int line) {
    const Ink ink{'#', color};
    inkSprite(rows, box, &ink, 1, look, line);
}

void Canvas::inkSprite(const Grid& rows, Box box, const Ink* inks, int count, Look look, int line) {
    const palanca::UsingHeap own(nullptr);
    if (rows.width() == 0) return;
    const Sheet sheet = sheetOf(look, rows.width(), rows.height());
    const int width = rows.width() / sheet.columns;
    const int height = rows.height() / sheet.rows;
    Shape* shape = palanca::addShape(m_state, Shape::Kind::Bitmap, box, float(width), WHITE, line);
    if (!shape) return;

    std::array<palanca::Rgba, 256> palette;
    const auto use = [&look](const Ink& ink) {
        return palanca::toRgba(tinted(ink.color, look.tint));
    };
    palette.fill(use(inks[0]));
    for (int i = count - 1; i >= 0; i--) palette.at(std::uint8_t(inks[i].symbol)) = use(inks[i]);
    palette['.'] = palette[' '] = {0, 0, 0, 0};

    const int left = sheet.frame % sheet.columns * width;
    const int top = sheet.frame / sheet.columns * height;
    std::vector<palanca::Rgba> bitmap;
    bitmap.reserve(std::size_t(width) * height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            bitmap.push_back(palette.at(
                std::uint8_t(rows.at(left + (look.mirrored ? width - 1 - x : x), top + y))));
    attachPixels(m_state.list, *shape, bitmap);
}

void Canvas::picture(const char* file, Box box, Look look, int line) {
    const palanca::UsingHeap own(nullptr);
    const palanca::Transform upright = m_state.origin;
    if (const float across = 2 * box.center().x; look.mirrored && palanca::allFinite(across))
        m_state.origin = {-upright.m11,
                          -upright.m12,
                          upright.m21,
                          upright.m22,
                          upright.dx + upright.m11 * across,
                          upright.dy + upright.m12 * across};
    Shape* shape = palanca::addShape(m_state, Shape::Kind::Picture, box, 0, look.tint, line);
    m_state.origin = upright;
    if (!shape) return;
    shape->sheet = sheetOf(look, Sheet::mostSide, Sheet::mostSide);
    palanca::attachText(m_state.list, *shape,
                        std::string_view(file).substr(0, palanca::longestFileName));
}
