#include "panes/art/GridPalette.h"

#include "kit/look/Theme.h"
#include "panes/art/Swatches.h"

#include <array>

namespace palanca {
namespace {

/// They differ in lightness as well as in hue, and those that come first differ most.
constexpr std::array<QRgb, 16> mapLetterColors{
    0xffd21f, 0x1f5fe0, 0xe02b20, 0x28b84a, 0x7fe6ff, 0xf062d8, 0x7a3f10, 0xff8a14,
    0x5c1a9c, 0xc4ff70, 0x00807a, 0xffb8b0, 0x0c1c66, 0xb49cff, 0x7d8400, 0x96004b};

bool showsNothing(char symbol) { return symbol == '.' || symbol == ' '; }

} // namespace

void GridPalette::learn(const Drawing& drawing) {
    m_inks = drawing.inks;
    m_isSprite = drawing.isSprite;
    for (const std::string& row : drawing.grid.rows)
        for (const char symbol : row) learn(symbol);
}

void GridPalette::learn(char symbol) {
    if (!showsNothing(symbol) && symbol != '#') m_order.try_emplace(symbol, m_order.size());
}

QColor GridPalette::colorOf(char symbol) const {
    if (showsNothing(symbol)) return Qt::transparent;
    if (const std::optional<Rgba> ink = m_inks.of(symbol)) return toQColor(*ink);
    if (!m_order.contains(symbol)) return Theme::present().muted;
    const std::size_t order = m_order.at(symbol);
    const QColor color(mapLetterColors.at(order % mapLetterColors.size()));
    return color.darker(100 + 45 * int(order / mapLetterColors.size()));
}

std::vector<QImage> GridPalette::framesOf(const Drawing& drawing) const {
    const auto [width, height] = drawing.frameSize();
    QImage cells(drawing.grid.width(), drawing.grid.height(), QImage::Format_ARGB32);
    for (int row = 0; row < cells.height(); row++)
        for (int column = 0; column < cells.width(); column++)
            cells.setPixelColor(column, row, colorOf(drawing.grid.at({column, row})));
    std::vector<QImage> frames;
    for (int row = 0; row < drawing.sheet.rows; row++)
        for (int column = 0; column < drawing.sheet.columns; column++)
            frames.push_back(cells.copy(column * width, row * height, width, height));
    return frames;
}

} // namespace palanca
