#include "syntax/source/Grids.h"

#include "syntax/source/Braced.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

std::optional<GridConstant> readGrid(const BracedConstant& constant) {
    GridConstant grid{.name = constant.name, .line = constant.line};
    for (const TokenSpan part : constant.parts) {
        const std::optional<std::string_view> row = plainString(part);
        if (!row || !std::ranges::all_of(*row, isGridSymbol)) return std::nullopt;
        grid.rows.emplace_back(*row);
        grid.offsets.push_back(part[0].offset + 1);
    }
    return grid.width() > 0 ? std::optional(grid) : std::nullopt;
}

} // namespace

int GridConstant::width() const {
    std::size_t longest = 0;
    for (const std::string& row : rows) longest = std::max(longest, row.size());
    return int(longest);
}

char GridConstant::at(GridCell cell) const {
    const std::string& row = rows.at(std::size_t(cell.row));
    return cell.column < std::ssize(row) ? row.at(std::size_t(cell.column)) : blank();
}

char GridConstant::blank() const {
    const auto has = [this](char symbol) {
        return std::ranges::any_of(
            rows, [symbol](const std::string& row) { return row.find(symbol) != row.npos; });
    };
    return !has('.') && has(' ') ? ' ' : '.';
}

bool isGridSymbol(char32_t symbol) {
    return symbol >= ' ' && symbol <= '~' && symbol != '"' && symbol != '\\';
}

std::vector<GridConstant> findGrids(std::string_view source) {
    const SyntaxTree tree(source);
    std::vector<GridConstant> grids;
    for (const BracedConstant& constant : findBracedConstants(tree, "Grid"))
        if (auto grid = readGrid(constant)) grids.push_back(std::move(*grid));
    return grids;
}

std::string withCells(std::string_view source, const GridConstant& grid,
                      const std::vector<GridCell>& cells, char symbol) {
    std::string text(source);
    if (!isGridSymbol(char32_t(symbol))) return text;
    std::vector<std::string> rows = grid.rows;
    const int width = grid.width();
    for (const GridCell cell : cells) {
        if (cell.row < 0 || cell.row >= grid.height() || cell.column < 0 || cell.column >= width ||
            grid.at(cell) == symbol)
            continue;
        std::string& row = rows[std::size_t(cell.row)];
        if (cell.column >= std::ssize(row)) row.resize(std::size_t(cell.column) + 1, grid.blank());
        row[std::size_t(cell.column)] = symbol;
    }
    // From the end, so that a row that grows does not move those still to come.
    for (std::size_t i = rows.size(); i-- > 0;)
        text.replace(grid.offsets[i], grid.rows[i].size(), rows[i]);
    return text;
}

std::vector<GridCell> cellsBetween(GridCell from, GridCell to) {
    const int steps = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
    std::vector<GridCell> cells{from};
    for (int step = 1; step <= steps; step++) {
        const auto along = [share = double(step) / steps](double start, double end) {
            return int(std::lround(std::lerp(start, end, share)));
        };
        cells.push_back({along(from.column, to.column), along(from.row, to.row)});
    }
    return cells;
}

} // namespace palanca
