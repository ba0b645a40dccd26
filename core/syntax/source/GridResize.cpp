#include "syntax/source/GridResize.h"

#include "syntax/tree/Tokens.h"

#include <algorithm>

namespace palanca {
namespace {

std::vector<std::string> resizedRows(const GridConstant& grid, GridSize frame, GridSize sheet) {
    const GridSize before{grid.width() / sheet.columns, grid.height() / sheet.rows};
    std::vector<std::string> rows(
        std::size_t(frame.rows) * std::size_t(sheet.rows),
        std::string(std::size_t(frame.columns) * std::size_t(sheet.columns), grid.blank()));
    for (int row = 0; row < std::ssize(rows); row++) {
        for (int column = 0; column < frame.columns * sheet.columns; column++) {
            const GridCell within{column % frame.columns, row % frame.rows};
            if (within.column < before.columns && within.row < before.rows)
                rows[std::size_t(row)][std::size_t(column)] =
                    grid.at({column / frame.columns * before.columns + within.column,
                             row / frame.rows * before.rows + within.row});
        }
    }
    return rows;
}

/// A line break, and what puts the next thing under the quote that opens the row at `offset`.
std::string breakUnderRow(std::string_view source, std::size_t offset) {
    const std::size_t start = source.rfind('\n', offset) + 1; // 0 on the first line
    std::string indent(source.substr(start, offset - 1 - start));
    std::ranges::replace_if(
        indent, [](char c) { return c != '\t'; }, ' ');
    return '\n' + indent;
}

std::string gapForNewRow(std::string_view source, const GridConstant& grid) {
    const std::size_t first = grid.offsets.front();
    const bool sharesOneLine = grid.height() > 1 && source.find('\n', first) > grid.offsets.back();
    return sharesOneLine ? " " : breakUnderRow(source, grid.offsets.back());
}

std::string commentsIn(std::string_view text, const std::string& lineBreak) {
    std::string comments;
    for (const Token& token : tokenize(text))
        if (token.kind == Token::Kind::Comment)
            comments.append(comments.empty() ? " " : "").append(token.text).append(lineBreak);
    return comments;
}

} // namespace

std::string withFrameSize(std::string_view source, const GridConstant& grid, GridSize frame,
                          GridSize sheet) {
    std::string text(source);
    if (frame.columns < 1 || frame.rows < 1) return text;
    const std::vector<std::string> rows = resizedRows(grid, frame, sheet);
    const std::size_t kept = std::min(rows.size(), grid.rows.size());
    const auto endOf = [&grid](std::size_t row) {
        return grid.offsets[row] + grid.rows[row].size() + 1;
    };

    const std::size_t cutLength = endOf(grid.rows.size() - 1) - endOf(kept - 1);
    std::string ending = commentsIn(source.substr(endOf(kept - 1), cutLength),
                                    breakUnderRow(source, grid.offsets[kept - 1]));
    for (std::size_t i = kept; i < rows.size(); i++)
        ending += ',' + gapForNewRow(source, grid) + '"' + rows[i] + '"';
    // From the end, so that a rewrite does not move the rows still to come.
    text.replace(endOf(kept - 1), cutLength, ending);
    for (std::size_t i = kept; i-- > 0;)
        text.replace(grid.offsets[i], grid.rows[i].size(), rows[i]);
    return text;
}

} // namespace palanca
