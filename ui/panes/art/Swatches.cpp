#include "panes/art/Swatches.h"

#include "kit/look/Theme.h"

#include <QPainter>

namespace palanca {
namespace {

constexpr int swatchSide = 64;
constexpr int smallestLetteredCell = 10;

bool isSeeThrough(char symbol) { return symbol == '.' || symbol == ' '; }

QColor tintOfSymbol(char symbol) {
    if (isSeeThrough(symbol)) return Theme::present().raised;
    if (symbol == '#') return Theme::present().muted;
    // Neighbours get hues far apart, and small letters are paler, since hues must repeat.
    return QColor::fromHsv(symbol * 137 % 360, symbol >= 'a' ? 80 : 170, 245);
}

template <class Paint> QIcon paintedIcon(Paint paint) {
    QPixmap pixmap(swatchSide, swatchSide);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paint(painter, pixmap.rect());
    painter.end();
    return pixmap;
}

} // namespace

QColor toQColor(Rgba color) { return {color.red, color.green, color.blue, color.alpha}; }

Rgba toRgba(const QColor& color) {
    return {std::uint8_t(color.red()), std::uint8_t(color.green()), std::uint8_t(color.blue()),
            std::uint8_t(color.alpha())};
}

void paintSymbol(QPainter& painter, const QRect& cell, char symbol) {
    painter.fillRect(cell, tintOfSymbol(symbol));
    if (cell.height() < smallestLetteredCell) return;
    QFont font = codeFont(13);
    font.setPixelSize(cell.height() * 3 / 4);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(isSeeThrough(symbol) ? Theme::present().muted
                   : symbol == '#'      ? Theme::present().pane
                                        : Theme::light().text);
    painter.drawText(cell, Qt::AlignCenter, QString(QLatin1Char(symbol)));
}

QIcon colorIcon(Rgba color) {
    return paintedIcon([color](QPainter& painter, const QRect& area) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::present().muted, 3));
        painter.setBrush(toQColor(color));
        painter.drawRoundedRect(area.adjusted(4, 4, -4, -4), 14, 14);
    });
}

QIcon symbolIcon(char symbol) {
    return paintedIcon(
        [symbol](QPainter& painter, const QRect& area) { paintSymbol(painter, area, symbol); });
}

QIcon gridIcon(const GridConstant& grid) {
    QImage cells(QSize(grid.width(), grid.height()).boundedTo({swatchSide, swatchSide}),
                 QImage::Format_ARGB32);
    cells.fill(Qt::transparent);
    for (int row = 0; row < cells.height(); row++)
        for (int column = 0; column < cells.width(); column++)
            if (const char symbol = grid.at({column, row}); !isSeeThrough(symbol))
                cells.setPixelColor(column, row, tintOfSymbol(symbol));
    return paintedIcon([&cells](QPainter& painter, const QRect& area) {
        QRect place({}, cells.size().scaled(area.size(), Qt::KeepAspectRatio));
        place.moveCenter(area.center());
        painter.drawImage(place, cells);
    });
}

} // namespace palanca
