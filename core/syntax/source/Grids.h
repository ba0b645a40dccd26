#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace palanca {

struct GridCell {
    int column = 0;
    int row = 0;
    bool operator==(const GridCell&) const = default;
};

struct GridSize {
    int columns = 0;
    int rows = 0;
    bool operator==(const GridSize&) const = default;
};

/// A top-level `const Grid`: a map or a sprite, written as one plain string a row.
struct GridConstant {
    std::string name;
    int line = 0;
    std::vector<std::string> rows;    ///< some may be shorter than others
    std::vector<std::size_t> offsets; ///< of each row's first character

    int width() const;
    int height() const { return int(rows.size()); }
    GridSize size() const { return {width(), height()}; }
    /// blank() past the end of a short row.
    char at(GridCell cell) const;
    /// What rubbing out leaves: a dot, unless this grid has spaces and no dots.
    char blank() const;
};

/// Whether it can stand in a row as one byte, with no escape.
bool isGridSymbol(char32_t symbol);

/// In the order of the source, which need not build.
std::vector<GridConstant> findGrids(std::string_view source);

/// `source` with that symbol in those cells. The grid must come from this very source. Cells
/// outside it are left out, and a short row grows as far as it has to.
std::string withCells(std::string_view source, const GridConstant& grid,
                      const std::vector<GridCell>& cells, char symbol);

/// A line with no gaps, both ends included.
std::vector<GridCell> cellsBetween(GridCell from, GridCell to);

} // namespace palanca
