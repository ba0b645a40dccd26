#pragma once

#include "syntax/source/Grids.h"

namespace palanca {

constexpr GridSize largestGrid{500, 64}; ///< a Grid has room for no more rows

/// `source` with each frame of the grid made that size, by blanks at its right and its bottom or by
/// cutting there. The grid must come from this very source. No comment is lost.
std::string withFrameSize(std::string_view source, const GridConstant& grid, GridSize frame,
                          GridSize sheet = {1, 1});

} // namespace palanca
