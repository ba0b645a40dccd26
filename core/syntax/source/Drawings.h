#pragma once

#include "syntax/source/Grids.h"
#include "syntax/source/Inks.h"

namespace palanca {

/// A grid, and how the code draws it.
struct Drawing {
    std::string name;
    GridConstant grid;
    Inks inks{};          ///< empty for a map
    GridSize sheet{1, 1}; ///< how many frames it holds, across and down
    /// The grids that take turns with it, itself included: the items of its array, or its
    /// neighbours of the same size that have a like name or are drawn in the same place.
    std::vector<std::string> poses{};
    bool isSprite = false;

    GridSize frameSize() const {
        return {grid.width() / sheet.columns, grid.height() / sheet.rows};
    }
};

/// One for each of findGrids().
std::vector<Drawing> findDrawings(std::string_view source);

} // namespace palanca
