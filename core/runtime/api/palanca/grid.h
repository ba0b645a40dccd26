// Rows of text, for a map or a sprite.
#pragma once

#include "geometry.h"

// Up to 64 rows: const Grid FACE = {"#.#", "...", "###"};
// A copy in Game can change during play. Only the rows that have changed take memory.
class Grid {
public:
    constexpr Grid() = default;
    template <class... Rows>
    constexpr Grid(const char* first, Rows... rest)
        : m_height(1 + sizeof...(rest)), m_rows{first, rest...} {
        for (int row = 0; row < m_height; row++) {
            m_lengths[row] = int(__builtin_strlen(m_rows[row]));
            if (m_lengths[row] > m_width) m_width = m_lengths[row];
        }
    }
    constexpr Grid(const Grid& other) { *this = other; }
    constexpr Grid& operator=(const Grid& other) {
        if (this == &other) return *this;
        if (m_changedRows) dropChangedRows();
        m_width = other.m_width;
        m_height = other.m_height;
        for (int row = 0; row < m_height; row++) {
            m_rows[row] = other.m_rows[row];
            m_lengths[row] = other.m_lengths[row];
            if (other.m_changedRows >> row & 1) ownRow(row);
        }
        return *this;
    }
    constexpr ~Grid() {
        if (m_changedRows) dropChangedRows();
    }

    constexpr int width() const { return m_width; }
    constexpr int height() const { return m_height; }

    // The character in a cell, counting from 0, or `outside` where there is none.
    constexpr char at(int column, int row, char outside = ' ') const {
        if (row < 0 || row >= m_height || column < 0 || column >= m_lengths[row]) return outside;
        return m_rows[row][column];
    }
    void set(int column, int row, char symbol); // nothing happens off the grid

    int count(char symbol) const;
    Vec find(char symbol) const; // its first cell, or {-1, -1}
    // Whether the box overlaps a cell with that symbol, where each cell is `tile` pixels wide.
    bool touches(Box box, float tile, char symbol) const;

private:
    void ownRow(int row);
    void dropChangedRows();

    int m_width = 0;
    int m_height = 0;
    const char* m_rows[64] = {};
    int m_lengths[64] = {};
    unsigned long long m_changedRows = 0; // one bit a row
};
