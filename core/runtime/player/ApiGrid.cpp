// A Grid's changed rows are on the game's heap, so a moment's copy holds them.

#include "palanca/grid.h"
#include "palanca/numbers.h"

#include <algorithm>
#include <cmath>

void Grid::set(int column, int row, char symbol) {
    if (row < 0 || row >= m_height || column < 0 || column >= m_width) return;
    if ((m_changedRows >> row & 1) == 0) ownRow(row);
    const_cast<char*>(m_rows[row])[column] = symbol;
    m_lengths[row] = max(m_lengths[row], column + 1);
}

int Grid::count(char symbol) const {
    int cells = 0;
    for (int row = 0; row < m_height; row++)
        cells += int(std::count(m_rows[row], m_rows[row] + m_lengths[row], symbol));
    return cells;
}

Vec Grid::find(char symbol) const {
    for (int row = 0; row < m_height; row++)
        for (int column = 0; column < m_lengths[row]; column++)
            if (m_rows[row][column] == symbol) return {float(column), float(row)};
    return {-1, -1};
}

bool Grid::touches(Box box, float tile, char symbol) const {
    if (!(tile > 0) || !std::isfinite(box.right() + box.bottom())) return false;
    const auto cellAt = [tile](float place, int cells) {
        return roundDown(clamp(place / tile, 0.0F, float(cells)));
    };
    const int lastRow = min(cellAt(box.bottom(), m_height), m_height - 1);
    for (int row = cellAt(box.y, m_height); row <= lastRow; row++) {
        const int lastColumn = min(cellAt(box.right(), m_width), m_lengths[row] - 1);
        for (int column = cellAt(box.x, m_width); column <= lastColumn; column++)
            if (m_rows[row][column] == symbol &&
                box.overlaps({float(column) * tile, float(row) * tile, tile, tile}))
                return true;
    }
    return false;
}

void Grid::ownRow(int row) {
    char* cells = new char[m_width + 1]{};
    std::fill(std::copy_n(m_rows[row], m_lengths[row], cells), cells + m_width, ' ');
    m_rows[row] = cells;
    m_changedRows |= 1ULL << row;
}

void Grid::dropChangedRows() {
    for (int row = 0; row < m_height; row++)
        if (m_changedRows >> row & 1) delete[] m_rows[row];
    m_changedRows = 0;
}
