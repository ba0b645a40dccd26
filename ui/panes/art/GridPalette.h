#pragma once

#include "syntax/source/Drawings.h"

#include <QImage>

#include <map>

namespace palanca {

/// The colours that the symbols of one grid are shown in: a sprite's are those of the game, and
/// any other symbol gets one that is plainly unlike the rest, and keeps it.
class GridPalette {
public:
    GridPalette() = default;
    explicit GridPalette(const Drawing& drawing) { learn(drawing); }

    void learn(const Drawing& drawing);
    void learn(char symbol);
    bool isSprite() const { return m_isSprite; }
    /// Transparent for a dot or a space.
    QColor colorOf(char symbol) const;
    /// One image for each frame of the sheet, one pixel to a cell.
    std::vector<QImage> framesOf(const Drawing& drawing) const;

private:
    Inks m_inks;
    bool m_isSprite = false;
    std::map<char, std::size_t> m_order; ///< in which the symbols were met
};

} // namespace palanca
