#pragma once

#include <QString>

#include <vector>

namespace palanca {

/// A Markdown text line by line, with what md4c takes for fenced code. Qt shows Markdown through
/// md4c too, so what is code here is code on the page.
struct MarkdownLines {
    struct Line {
        QString text;
        bool isCode = false;
    };

    explicit MarkdownLines(const QString& markdown);

    std::vector<Line> lines;
    int unclosedFence = 0; ///< the line, from 1, of one that runs on to the end
};

} // namespace palanca
