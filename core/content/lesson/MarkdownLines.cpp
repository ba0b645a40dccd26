#include "content/lesson/MarkdownLines.h"

#include <md4c.h>

#include <algorithm>

namespace palanca {
namespace {

/// md4c gives no line numbers, but the text that it hands over points into the source.
struct FenceFinder {
    void noteText(const char* text) {
        if (!inFence) return;
        const auto offset = std::size_t(text - source.constData());
        if (offset >= std::size_t(source.size())) {
            if (*text == '\n' && !hasText) blankLines++;
            return;
        }
        const auto line = std::ranges::upper_bound(lineStarts, offset) - lineStarts.begin();
        if (!std::exchange(hasText, true)) lastFence = int(line) - 1 - blankLines;
        codeLines.push_back(std::size_t(line - 1));
    }

    void noteBlock(MD_BLOCKTYPE type) {
        inFence = type == MD_BLOCK_CODE;
        hasText = false;
        blankLines = 0;
    }

    QByteArray source;
    std::vector<std::size_t> lineStarts{};
    std::vector<std::size_t> codeLines{};
    int lastFence = 0;
    bool inFence = false;
    bool hasText = false;
    int blankLines = 0;
};

} // namespace

MarkdownLines::MarkdownLines(const QString& markdown) {
    FenceFinder finder;
    for (const QString& line : markdown.split('\n')) {
        lines.push_back({line});
        finder.lineStarts.push_back(std::size_t(finder.source.size()));
        finder.source += line.toUtf8().replace("\u00a0", " ") + '\n';
    }
    finder.lineStarts.push_back(std::size_t(finder.source.size()));
    finder.source += "# This is code only if a fence is still open\n";

    const auto ignoreSpan = [](MD_SPANTYPE, void*, void*) { return 0; };
    const MD_PARSER parser{.flags = MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTML,
                           .enter_block =
                               [](MD_BLOCKTYPE type, void*, void* state) {
                                   static_cast<FenceFinder*>(state)->noteBlock(type);
                                   return 0;
                               },
                           .leave_block =
                               [](MD_BLOCKTYPE, void*, void* state) {
                                   static_cast<FenceFinder*>(state)->inFence = false;
                                   return 0;
                               },
                           .enter_span = ignoreSpan,
                           .leave_span = ignoreSpan,
                           .text =
                               [](MD_TEXTTYPE, const MD_CHAR* text, MD_SIZE, void* state) {
                                   static_cast<FenceFinder*>(state)->noteText(text);
                                   return 0;
                               }};
    md_parse(finder.source.constData(), MD_SIZE(finder.source.size()), &parser, &finder);

    for (const std::size_t line : finder.codeLines) {
        if (line < lines.size())
            lines[line].isCode = true;
        else
            unclosedFence = finder.lastFence;
    }
}

} // namespace palanca
